"""What can be imported: a file, or a folder of them."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from companion.app.exchange.formats.limits import MOST_FILES, MOST_MATCHES
from companion.core.refusal import BadInput, Code

# In a folder or a zip, only these are looked at. The last few are told that they cannot be read.
LOG_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xml", ".xls", ".ods", ".numbers")
SUFFIXES = (".json", ".bgsplay", ".toml", *LOG_SUFFIXES)
# Hidden files, and the lock that Excel keeps beside an open workbook.
HIDDEN = (".", "~$")


class Source(NamedTuple):
    name: str
    open: Callable[[], IO[bytes]]


class Folder(NamedTuple):
    path: Path

    @property
    def name(self) -> str:
        return str(self.path)

    def files(self) -> list[Source]:
        """At any depth, without hidden files and folders."""
        found: list[Source] = []
        with readable():
            for parent, folders, names in os.walk(self.path, onerror=_raise):
                folders[:] = sorted(name for name in folders if not name.startswith("."))
                paths = (
                    Path(parent, name) for name in sorted(names) if not name.startswith(HIDDEN)
                )
                found += [
                    _file(path) for path in paths if path.suffix.lower() in (*SUFFIXES, ".zip")
                ]
                if len(found) > MOST_FILES:
                    raise BadInput(Code.TOO_LARGE, "matches", most=MOST_MATCHES)
        if not found:
            raise BadInput(Code.MALFORMED, "empty-folder")
        return found


def source_at(path: Path) -> Source | Folder:
    return Folder(path) if os.path.isdir(path) else _file(path)


@contextmanager
def readable() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(Code.MALFORMED, "unreadable", detail=error.strerror) from error


def _file(path: Path) -> Source:
    return Source(str(path), partial(_opened, path))


def _opened(path: Path) -> IO[bytes]:
    return path.open("rb")


def _raise(error: OSError) -> None:
    raise error
