"""Between a JSON document and the text after `#/open/`."""

import base64
import json
import re
import unicodedata
import zlib
from typing import Any
from urllib.parse import unquote

from companion.app.exchange.links import short_form
from companion.core.json_text import parse_json
from companion.core.refusal import BadInput, Code

Document = dict[str, Any]

OPEN = "#/open/"
# Of the text after `OPEN`. Safari takes addresses of about 80,000 characters.
LONGEST_DATA = 32_000
LARGEST_DOCUMENT = 2**20
# What a QR code of version 22 holds.
LONGEST_IN_A_CODE = 1003

# The number rises with each addition to its dictionary. 0 and 1 were never written.
_SHORT_FORM = 4
_RAW_DEFLATE = -zlib.MAX_WBITS
_DATA = re.compile(r"(?:([0-9]{1,4})\.)?([A-Za-z0-9_-]*)")
# Mail programs break and quote long lines, and chat apps add invisible places to break them.
_BETWEEN_LETTERS = re.compile(r"[>\s\u00ad\u200b-\u200f\u2060\ufeff]+")
_LONGEST_PASTE = 4 * LONGEST_DATA


def link_to(address: str, document: Document) -> str:
    """In the short form only where the plain one is too long for a QR code."""
    text = as_json_bytes(document)
    if len(text) > LARGEST_DOCUMENT:
        raise _too_large()
    data = _deflated(text, b"")
    if not fits_a_code(address + OPEN + data):
        short = _deflated(as_json_bytes(short_form.packed(document)), short_form.DICTIONARY)
        data = min(data, f"{_SHORT_FORM}.{short}", key=len)
    if len(data) > LONGEST_DATA:
        raise _too_large()
    return address + OPEN + data


def fits_a_code(link: str) -> bool:
    return len(link.encode()) <= LONGEST_IN_A_CODE


def data_in(pasted: str) -> str:
    """The last link's data, from a text that may hold a whole message, or an earlier paste."""
    if len(pasted) > _LONGEST_PASTE:
        raise _too_large()
    text = unquote(unicodedata.normalize("NFKC", pasted))
    _, found, after = _BETWEEN_LETTERS.sub("", text).rpartition(OPEN)
    if not found:
        reason = "empty" if not after else "table" if "/?key=" in after else "none"
        raise BadInput(Code.BAD_LINK, reason)
    form, letters = _parts(after)
    # The words after a link have run into it, so only inflating shows where it ends.
    length = _inflated(form, letters[:LONGEST_DATA], len(letters) > LONGEST_DATA)[1]
    data = _ending_in_a_letter(letters[:length])
    return f"{form}.{data}" if form else data


def document_in(data: str) -> Document:
    if len(data) > LONGEST_DATA:
        raise _too_large()
    form, letters = _parts(unquote(data))
    try:
        document = parse_json(_inflated(form, letters)[0])
    except BadInput as problem:
        if problem.code == Code.MALFORMED:
            raise BadInput(Code.BAD_LINK, "damaged") from None
        raise
    if not isinstance(document, dict):
        raise BadInput(Code.BAD_LINK, "damaged")
    return short_form.unpacked(document, LARGEST_DOCUMENT) if form else document


def _parts(data: str) -> tuple[int, str]:
    """The form's number, which is 0 for the plain one, and the letters up to any other sign."""
    found = _DATA.match(data)
    assert found, "It also matches an empty text."
    form = int(found[1] or 0)
    if form > _SHORT_FORM:
        raise BadInput(Code.NEWER_VERSION, "link")
    if found[1] and form < 2:
        raise BadInput(Code.BAD_LINK, "damaged")
    return form, found[2]


def _inflated(form: int, letters: str, was_cut: bool = False) -> tuple[bytes, int]:
    """The document, and how many of the letters it took."""
    # One letter over a group of four holds no whole byte.
    whole = letters[:-1] if len(letters) % 4 == 1 else letters
    packed = base64.urlsafe_b64decode(whole + "==")
    inflater = zlib.decompressobj(_RAW_DEFLATE, short_form.DICTIONARY if form else b"")
    try:
        text = inflater.decompress(packed, LARGEST_DOCUMENT + 1)
    except zlib.error:
        raise BadInput(Code.BAD_LINK, "damaged") from None
    if len(text) > LARGEST_DOCUMENT or (was_cut and not inflater.eof):
        raise _too_large()
    if not inflater.eof:
        raise BadInput(Code.BAD_LINK, "cut-short")
    return text, -(-4 * (len(packed) - len(inflater.unused_data)) // 3)


def _deflated(text: bytes, dictionary: bytes) -> str:
    deflater = zlib.compressobj(9, zlib.DEFLATED, _RAW_DEFLATE, 9, zdict=dictionary)
    packed = deflater.compress(text) + deflater.flush()
    return _ending_in_a_letter(base64.urlsafe_b64encode(packed).decode().rstrip("="))


def _ending_in_a_letter(data: str) -> str:
    """Chat apps take a last `_` or `-` for punctuation. Inflating ignores the extra letter."""
    return f"{data}A" if data.endswith(("_", "-")) else data


def as_json_bytes(document: Document) -> bytes:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()


def _too_large() -> BadInput:
    return BadInput(Code.TOO_LARGE, "link", most=LONGEST_DATA, megabytes=LARGEST_DOCUMENT // 2**20)
