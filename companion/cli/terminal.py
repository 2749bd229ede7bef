"""What the subcommands share."""

import argparse
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.core.refusal import Refusal
from companion.messages.words import Words, language_of

AddParser = Callable[..., argparse.ArgumentParser]


def terminal_words() -> Words:
    chosen = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return Words(language_of([next(filter(None, chosen), "")]))


def add_data_dir(parser: argparse.ArgumentParser, default: object = None) -> None:
    parser.add_argument(
        "--data-dir", type=Path, default=default, metavar="DIR", help="keep matches in this folder"
    )


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal("cannot-write", path=path, detail=error.strerror) from error
