"""File operations that survive a kill or a power cut. What they make is its owner's alone."""

import os
import shutil
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

PRIVATE_FILE = 0o600
_PRIVATE_FOLDER = 0o700
_WINDOWS_RETRIES = 20


def make_folder(folder: Path) -> None:
    """With any missing parents, to which `Path.mkdir` would not give the mode."""
    for each in (*reversed(folder.parents), folder):
        if not os.path.isdir(each):
            each.mkdir(_PRIVATE_FOLDER, exist_ok=True)


def write_new(path: Path, data: bytes) -> None:
    with _create(path) as file:
        file.write(data)
        sync(file)


def sync(file: IO[bytes]) -> None:
    file.flush()
    _sync_descriptor(file.fileno())


@contextmanager
def replacing(target: Path) -> Iterator[IO[bytes]]:
    """A file that takes `target`'s place and permissions once it is whole, and not before."""
    unfinished = target.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        with _create(unfinished) as file:
            # There may be no old file, and some file systems have no permissions.
            with suppress(OSError):
                shutil.copymode(target, unfinished)
            yield file
            sync(file)
        move(unfinished, target)
        sync_folder(target.parent)
    finally:
        unfinished.unlink(missing_ok=True)


def move(source: Path, target: Path) -> None:
    # Windows refuses to replace a file while a reader or a virus scanner has it open.
    for _ in range(_WINDOWS_RETRIES if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(0.01)
    source.replace(target)


def sync_folder(folder: Path) -> None:
    # Windows and some file systems cannot sync a folder. The rename has happened either way,
    # so reporting a failure here would wrongly say that nothing changed.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync_descriptor(descriptor)
        finally:
            os.close(descriptor)


def _create(path: Path) -> IO[bytes]:
    return open(path, "xb", opener=lambda name, flags: os.open(name, flags, PRIVATE_FILE))


def _sync_descriptor(descriptor: int) -> None:
    os.fsync(descriptor)
    # On macOS and iOS that only reaches the drive's cache. Network drives refuse to do more.
    with suppress(ImportError, OSError):
        import fcntl

        if full_sync := getattr(fcntl, "F_FULLFSYNC", None):
            fcntl.fcntl(descriptor, full_sync)
