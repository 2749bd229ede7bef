"""Between typed values and the JSON that they are stored as, by their annotations alone.

A value of the wrong shape raises one of `storage.errors.SHAPE_ERRORS`, which the store reports as
damage. `Annotated[str, check]` also passes the value through `check`.
"""

from collections.abc import Callable, Mapping, Sized
from dataclasses import MISSING, fields, is_dataclass
from decimal import Decimal
from functools import cache, partial
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from companion.app.basics.clock import checked_time
from companion.core.fields import Score
from companion.core.names import clean_name, short_line
from companion.core.refusal import Code, Refusal

T = TypeVar("T")
Reader = Callable[[Any], Any]

# Of one value, or copies of one match. Comparing them takes time by the square of their number.
_MOST_VERSIONS = 20


def checked_name(text: str) -> str:
    try:
        return clean_name(text)
    except Refusal as refusal:
        raise ValueError("name") from refusal


def check_few(versions: Sized) -> None:
    """For the result of a merge, which could otherwise not be read again."""
    if len(versions) > _MOST_VERSIONS:
        raise Refusal(Code.TOO_LARGE, "versions", most=_MOST_VERSIONS)


def _few(values: Sized) -> Sized:
    _count(len(values), _MOST_VERSIONS)
    return values


def _count(number: int, most: int = 2**53) -> int:
    if not 0 <= number <= most:
        raise ValueError("count")
    return number


Count = Annotated[int, _count]
Time = Annotated[str, checked_time]
Name = Annotated[str, checked_name]
AtMostAFew = Annotated[tuple[T, ...], _few]


def read(kind: type[T], raw: object) -> T:
    """A dataclass or a named tuple is read from a mapping, and the latter also from a list."""
    value: T = reader_of(kind)(raw)  # type: ignore[arg-type]
    return value


def row_of(value: Any) -> dict[str, Any]:
    """A dataclass's fields, without those that have their default."""
    row = {}
    for field in fields(value):
        held = getattr(value, field.name)
        if held != (field.default if field.default_factory is MISSING else field.default_factory()):
            row[field.name] = row_of(held) if is_dataclass(held) else held
    return row


@cache
def field_readers(kind: type) -> dict[str, Reader]:
    return {key: reader_of(hint) for key, hint in get_type_hints(kind, include_extras=True).items()}


@cache
def reader_of(kind: Any) -> Reader:
    origin, parts = get_origin(kind), get_args(kind)
    if kind is Any:
        return lambda raw: raw
    if kind == Score:
        return lambda raw: Decimal(repr(raw)) if isinstance(raw, float) else _plain(int, raw)
    if origin is None:
        is_record = is_dataclass(kind) or issubclass(kind, tuple)
        return partial(_record, kind, field_readers(kind)) if is_record else partial(_plain, kind)
    if origin is Literal:
        return dict(zip(parts, parts, strict=True)).__getitem__
    first = reader_of(Score if kind == Score | None else parts[0])
    if origin is Annotated:
        return lambda raw: parts[1](first(raw))
    if type(None) in parts:
        return lambda raw: None if raw is None else first(raw)
    if origin in (dict, Mapping):
        second = reader_of(parts[1])
        return lambda raw: {first(key): second(value) for key, value in raw.items()}
    return lambda raw: origin(map(first, _plain((list, tuple), raw)))


def _plain(kind: type | tuple[type, ...], raw: Any) -> Any:
    if not isinstance(raw, kind):
        raise TypeError(f"expected {kind}")
    return raw


def _record(kind: Any, readers: dict[str, Reader], raw: Any) -> Any:
    if isinstance(raw, list | tuple) and len(raw) <= len(readers):
        return kind(*[reader(each) for reader, each in zip(readers.values(), raw, strict=False)])
    return kind(**{key: readers[key](value) for key, value in raw.items() if key in readers})


def read_line(raw: object) -> str:
    return short_line(read(str, raw))
