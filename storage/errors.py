"""What can go wrong with stored data."""

from typing import Literal

ErrorKind = Literal[
    "full", "read-only", "busy", "refused", "failed", "damaged", "newer", "unreplayable", "missing"
]
# These kinds concern one file's contents, so work on other files can go on.
FILE_ERROR_KINDS: tuple[ErrorKind, ...] = ("damaged", "newer", "unreplayable")

# What decoding raises when a file does not have the shape that was written.
SHAPE_ERRORS = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


class StorageError(Exception):
    """Nothing was changed. `name` is the file or folder concerned."""

    def __init__(self, kind: ErrorKind, name: str = "", detail: str = "") -> None:
        super().__init__(kind, name, detail)
        self.kind = kind
        self.name = name
        self.detail = detail
