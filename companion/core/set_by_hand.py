"""Which values of an `adjust` were set by hand, and so stay when an earlier entry is corrected.

They are those that differ from the table before it, and those that it names in `fixed`. A value's
name is its key, such as `cat`, or for one of a list the key and its position, such as `scores.1`.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from companion.core.fields import Fields
from companion.core.rules import ADJUSTED, Event

# By key of `adjust`: a number, a list of numbers, or None.
Values = Mapping[str, Any]


def value_name(key: str, position: int | None = None) -> str:
    return key if position is None else f"{key}.{position}"


def by_name(values: Values) -> dict[str, int]:
    named: dict[str, int] = {}
    for key, value in values.items():
        if isinstance(value, Sequence):
            named |= {value_name(key, position): each for position, each in enumerate(value)}
        elif value is not None:
            named[key] = value
    return named


def read_fixed(fields: Fields, given: Values) -> tuple[str, ...] | None:
    """It may name only values that the entry gives."""
    names = by_name(given)
    fixed = {item.word(names) for item in fields.get("fixed", []).items()}
    return tuple(name for name in names if name in fixed) or None


def after_correction(
    given: Values, fixed: Collection[str] | None, then: Values, now: Values
) -> dict[str, Any]:
    """The fields of an `adjust`, once a correction has changed the table before it to `now`."""
    before, corrected, still_fixed = by_name(then), by_name(now), []

    def restated(name: str, value: int) -> int:
        is_fixed = name in (fixed or ())
        if not is_fixed and value == before.get(name):
            return corrected.get(name, value)
        if is_fixed or value == corrected.get(name):
            still_fixed.append(name)
        return value

    fields: dict[str, Any] = {}
    for key, value in given.items():
        if isinstance(value, Sequence):
            fields[key] = tuple(restated(value_name(key, n), each) for n, each in enumerate(value))
        elif value is not None:
            fields[key] = restated(key, value)
    return fields | {"fixed": tuple(still_fixed) or None}


def scores_set(
    before: Sequence[int], after: Sequence[int], fixed: Collection[str] | None
) -> tuple[Event, ...]:
    return tuple(
        Event(ADJUSTED, seat, new - old, {"score": new})
        for seat, (old, new) in enumerate(zip(before, after, strict=True))
        if new != old or value_name("scores", seat) in (fixed or ())
    )
