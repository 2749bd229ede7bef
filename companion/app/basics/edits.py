"""The edits of single values, such as a match's place or a player's name.

Each value keeps the edits that no other came after. That is one, unless two devices edited it
without seeing each other. A value that was never edited has none.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from companion.app.basics.derived_id import digest
from companion.app.basics.runs import after_edit
from companion.app.basics.stored import AtMostAFew, check_few, read
from companion.app.basics.versions import Seen, compare, joined


class Edit(NamedTuple):
    value: Any
    seen: Seen


# By the value's name.
Edits = Mapping[str, tuple[Edit, ...]]
# Each hides a match, or leaves it out of the statistics.
FLAGS = ("abandoned", "deleted", "ignored")
# The value of a flag that was set on one copy of a match. It sorts before False, so it gives way to
# any copy that lacks the flag.
ONE_COPY = "copy"
# The same where the other copies may have no edits. It only outdates that copy's earlier edits.
NO_SAY = "no say"


def latest(edits: Iterable[Edit]) -> tuple[Edit, ...]:
    """In the same order on every device."""
    different = {json.dumps(each, sort_keys=True): each for each in edits}
    left = tuple(
        edit
        for _, edit in sorted(different.items())
        if not any(compare(edit.seen, other.seen) == "behind" for other in different.values())
    )
    check_few(left)
    return left


def merged_edits(ours: Edits, theirs: Edits) -> Edits:
    keys = sorted({*ours, *theirs})
    return {key: latest((*ours.get(key, ()), *theirs.get(key, ()))) for key in keys}


def edited(edits: Edits, changes: Mapping[str, Any], *, by_user: bool = True) -> Edits:
    """An edit that is not `by_user` comes out the same on every device that makes it."""

    def edit(key: str, value: Any) -> Edit:
        seen = joined(*(each.seen for each in edits.get(key, ())))
        return Edit(value, after_edit(seen) if by_user else joined(seen, {digest(value, seen): 1}))

    return {**edits, **{key: (edit(key, value),) for key, value in changes.items()}}


def shown(edits: Edits, key: str) -> Any:
    """Where only one of several values can stand, it is the one that sorts last."""
    return max((each.value for each in edits[key]), key=json.dumps)


def read_edits(raw: object, readers: Mapping[str, Callable[[Any], Any]]) -> Edits:
    """`readers` check each value, by its name. Other names are left out."""
    stored = read(dict[str, AtMostAFew[Edit]], raw)
    return {
        key: tuple(Edit(readers[key](value), seen) for value, seen in edits)
        for key, edits in stored.items()
        if edits and key in readers
    }
