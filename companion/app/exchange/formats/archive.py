"""Reads a zip file, refusing one that would take too much memory."""

import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import IO

from companion.app.exchange.formats.limits import (
    MOST_FILES,
    MOST_MATCHES,
    MOST_UNPACKED,
    check_size,
)
from companion.app.exchange.formats.sources import HIDDEN, SUFFIXES
from companion.core.refusal import BadInput, Code

_LARGEST_LISTING = 64 * 2**20
_BROKEN = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    NotImplementedError,
    ValueError,
    OSError,
    OverflowError,
    struct.error,
)


@contextmanager
def _errors_as_bad_input() -> Iterator[None]:
    try:
        yield
    except _BROKEN as error:
        raise BadInput(Code.MALFORMED, "broken-zip") from error


def open_archive(file: IO[bytes]) -> zipfile.ZipFile:
    with _errors_as_bad_input():
        _check_listing(file)
        return zipfile.ZipFile(file)


def members_to_import(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    members = [member for member in archive.infolist() if _is_imported(member.filename)]
    if len(members) > MOST_MATCHES + 1:
        raise BadInput(Code.TOO_LARGE, "matches", most=MOST_MATCHES)
    if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
        raise BadInput(Code.TOO_LARGE, "unpacked", megabytes=MOST_UNPACKED // 2**20)
    if not members:
        raise BadInput(Code.MALFORMED, "empty-zip")
    return members


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    check_size(member.file_size)
    return b"".join(member_chunks(archive, member, member.file_size + 1))


def member_chunks(archive: zipfile.ZipFile, member: zipfile.ZipInfo, size: int) -> Iterator[bytes]:
    # Python unpacks the other methods without regard to the size that was declared.
    if member.flag_bits & 1 or member.compress_type not in (
        zipfile.ZIP_STORED,
        zipfile.ZIP_DEFLATED,
    ):
        raise BadInput(Code.MALFORMED, "locked-zip")
    with _errors_as_bad_input(), archive.open(member) as unpacked:
        while chunk := unpacked.read(size):
            yield chunk


def _is_imported(name: str) -> bool:
    path = PurePosixPath(name.replace("\\", "/"))
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(HIDDEN)


def _check_listing(file: IO[bytes]) -> None:
    """Checks the zip's end record first, as `ZipFile` would load a listing of any length."""
    file.seek(max(0, file.seek(0, 2) - 2**16 - 100))
    tail = file.read()
    end = tail.rfind(b"PK\x05\x06")
    if end < 0:
        raise zipfile.BadZipFile
    if end >= 76 and tail[end - 76 : end - 72] == b"PK\x06\x06":
        members, size = struct.unpack_from("<QQ", tail, end - 76 + 32)
    else:
        members, size = struct.unpack_from("<HL", tail, end + 10)
    if members > MOST_FILES or size > _LARGEST_LISTING:
        raise BadInput(Code.TOO_LARGE, "matches", most=MOST_MATCHES)
