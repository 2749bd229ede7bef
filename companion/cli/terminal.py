"""What the subcommands share."""

import argparse
import locale
import os
import sys
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from companion.app.library.library import Library
from companion.core.names import DIRECTION_CONTROLS
from companion.core.refusal import Code, Refusal
from companion.text.import_report import repair_line
from companion.text.translator import Translator, language_of

AddParser = Callable[..., argparse.ArgumentParser]


def terminal_translator() -> Translator:
    chosen = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # `normalize` knows aliases such as "japanese".
    return Translator(language_of([locale.normalize(next(filter(None, chosen), ""))]))


def printable(text: str) -> str:
    """Spells out what a terminal would obey rather than show, as a file's name may hold it."""
    return "".join(
        ascii(letter)[1:-1]
        if unicodedata.category(letter) in ("Cc", "Zl", "Zp") or letter in DIRECTION_CONTROLS
        else letter
        for letter in text
    )


def show(line: str, file: TextIO | None = None) -> None:
    print(printable(line), file=file)


def show_repairs(say: Translator, library: Library) -> None:
    for repair in library.repairs:
        show(repair_line(say, repair), file=sys.stderr)


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """A table's lines, with each column to the right."""
    widths = [max(map(_width, cells)) for cells in zip(*rows, strict=True)]
    return [
        "  ".join(
            " " * (wide - _width(cell)) + cell for cell, wide in zip(row, widths, strict=True)
        )
        for row in rows
    ]


def _width(text: str) -> int:
    letters = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)


def add_data_dir(parser: argparse.ArgumentParser, default: object = None) -> None:
    parser.add_argument(
        "--data-dir", type=Path, default=default, metavar="DIR", help="keep matches in this folder"
    )


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(Code.CANNOT_WRITE, path=path, detail=error.strerror) from error
