"""File operations that survive a kill or a power cut."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

_WINDOWS_RETRIES = 20


def write_new(path: Path, data: bytes) -> None:
    with path.open("xb") as file:
        file.write(data)
        sync(file)


def sync(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())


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
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
