"""A link's data as the frames of a moving code, and back. docs/links.md has the format."""

import base64
import binascii
import hashlib
import re
import zlib
from typing import NamedTuple

from companion.app.exchange.links.encoding import LONGEST_DATA, OPEN, data_in
from companion.app.exchange.links.erasure_code import PARTS, part_at
from companion.core.refusal import BadInput, Code

FRAMES_A_SECOND = 5
# With its heading, such a part fills a QR code of version 15.
_PART_BYTES = 450
# The longest data takes 54.
_MOST_PARTS = 64
_MOST_TRANSFERS = 4
_VERSION = 1
# Only characters of a QR code's alphanumeric mode, which is its densest for text.
_HEADING = re.compile(r"TABLESIDE([0-9]{1,4})/")
_FRAME = re.compile(r"([0-9A-F]{16})/([1-9][0-9]{0,5})/([0-9]{1,3})/([A-Z2-7]{2,4296})")


class MovingCode:
    def __init__(self, data: str) -> None:
        # This wins back the quarter that base64 added.
        packed = zlib.compress(data.encode(), 9)
        # How many different frames a reader needs.
        self.needed = -(-len(packed) // _PART_BYTES)
        size = -(-len(packed) // self.needed)
        packed = packed.ljust(size * self.needed, b"\0")
        self._checksum = _checksum(packed)
        self._parts = {n: packed[n * size : (n + 1) * size] for n in range(self.needed)}

    def frame(self, position: int) -> str:
        number = position % PARTS
        letters = base64.b32encode(part_at(number, self._parts)).decode().rstrip("=")
        return f"TABLESIDE{_VERSION}/{self._checksum}/{self.needed}/{number}/{letters}"


class _Transfer(NamedTuple):
    checksum: str
    needed: int
    part_bytes: int


class CodeReader:
    """Takes the text of each code that is seen, whether still or one frame of a moving one."""

    def __init__(self) -> None:
        # The transfer that was seen last comes last.
        self._parts: dict[_Transfer, dict[int, bytes]] = {}

    @property
    def progress(self) -> tuple[int, int] | None:
        """How many parts of the latest transfer are read, and how many it needs."""
        for transfer, parts in reversed(self._parts.items()):
            return len(parts), transfer.needed
        return None

    @property
    def transfers(self) -> int:
        """How many are partly read. Their frames are never mixed."""
        return len(self._parts)

    def read(self, text: str) -> str | None:
        """The link's data, or None while frames are missing."""
        if not (heading := _HEADING.match(text)):
            return _still_code(text)
        if int(heading[1]) > _VERSION:
            raise BadInput(Code.NEWER_VERSION, "link")
        transfer, number, part = _frame(text[heading.end() :])
        parts = self._parts.pop(transfer, {}) | {number: part}
        if len(parts) == transfer.needed:
            return _joined(transfer, parts)
        self._parts = dict([*self._parts.items(), (transfer, parts)][-_MOST_TRANSFERS:])
        return None


def _still_code(text: str) -> str:
    if OPEN not in text:
        raise BadInput(Code.BAD_LINK, "table" if "/?key=" in text else "other-code")
    return data_in(text)


def _frame(text: str) -> tuple[_Transfer, int, bytes]:
    if not (found := _FRAME.fullmatch(text)) or int(found[3]) >= PARTS:
        raise _damaged()
    checksum, needed, number, letters = found.groups()
    if int(needed) > _MOST_PARTS:
        raise _too_large()
    try:
        part = base64.b32decode(letters + "=" * (-len(letters) % 8))
    except binascii.Error:
        raise _damaged() from None
    return _Transfer(checksum, int(needed), len(part)), int(number), part


def _joined(transfer: _Transfer, parts: dict[int, bytes]) -> str:
    packed = b"".join(part_at(number, parts) for number in range(transfer.needed))
    if _checksum(packed) != transfer.checksum:
        raise _damaged()
    try:
        data = zlib.decompressobj().decompress(packed, LONGEST_DATA + 1).decode("ascii")
    except (zlib.error, UnicodeDecodeError):
        raise _damaged() from None
    if len(data) > LONGEST_DATA:
        raise _too_large()
    return data_in(OPEN + data)


def _checksum(packed: bytes) -> str:
    return hashlib.sha256(packed).hexdigest()[:16].upper()


def _damaged() -> BadInput:
    return BadInput(Code.BAD_LINK, "damaged-code")


def _too_large() -> BadInput:
    return BadInput(Code.TOO_LARGE, "code", most=LONGEST_DATA)
