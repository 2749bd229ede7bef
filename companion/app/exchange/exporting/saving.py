"""Writes an export into a folder that the user chose."""

import os
from pathlib import Path

from companion.core.refusal import Code, Refusal
from storage import durable


def free_path(wanted: Path) -> Path:
    """Numbers the name if it is taken, as a browser does."""
    path, number = wanted, 1
    while os.path.exists(path):
        number += 1
        path = wanted.with_stem(f"{wanted.stem} ({number})")
    return path


def write_without_replacing(wanted: Path, data: bytes) -> str:
    path = free_path(wanted)
    try:
        with durable.replacing(path) as file:
            file.write(data)
    except OSError as error:
        raise Refusal(Code.CANNOT_WRITE, path=path, detail=error.strerror) from error
    return path.name
