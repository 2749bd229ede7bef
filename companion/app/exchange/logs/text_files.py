"""From bytes to text, in the encodings that spreadsheets save."""

import re
from contextlib import suppress

from companion.core.json_text import decode_text
from companion.core.refusal import BadInput

_NOT_ASCII = re.compile(r"([A-Za-z]?)([^\x00-\x7f]+)([A-Za-z]?)")


def decoded(data: bytes) -> str:
    """A file's text, whether it is in Unicode, Shift_JIS or Windows-1252."""
    try:
        return decode_text(data).rstrip("\x1a\0")
    except BadInput:
        if data.startswith((b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")):
            raise
        with suppress(UnicodeDecodeError):
            if _is_japanese(text := data.decode("cp932")):
                return text
        with suppress(UnicodeDecodeError):
            return data.decode("cp1252")
        raise


def _is_japanese(text: str) -> bool:
    """Whether it is real Japanese. Western text read as Shift_JIS has lone kanji in its words."""
    runs = _NOT_ASCII.findall(text[:200_000])
    apart = sum(len(run) > 2 or not (before or after) for before, run, after in runs)
    return 2 * apart >= len(runs)
