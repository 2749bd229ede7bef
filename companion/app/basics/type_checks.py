"""Shape checks for our own stored files. The store turns their errors into "damaged"."""

from collections.abc import Iterable
from typing import TypeVar

from companion.core.names import clean_name
from companion.core.refusal import Refusal

T = TypeVar("T")


def expect(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}")
    return value


def expect_all(kind: type[T], values: Iterable[object]) -> tuple[T, ...]:
    return tuple(expect(kind, value) for value in expect(list, values))


def expect_name(value: object) -> str:
    try:
        return clean_name(expect(str, value))
    except Refusal as refusal:
        raise ValueError("name") from refusal
