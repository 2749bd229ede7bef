"""Which of two versions came later, from what each has seen. No clock is asked.

A *run* is a series of edits, each made on top of the one before. A version stores, for each run
that went into it, how many of that run's edits it has seen. This is a version vector:

>>> compare({"kx3": 2}, {"kx3": 1})
'ahead'
>>> compare({"kx3": 2}, {"kx3": 1, "p9q": 1})
'diverged'
"""

from collections.abc import Mapping
from typing import Literal

Seen = Mapping[str, int]
Order = Literal["same", "ahead", "behind", "diverged"]


def compare(one: Seen, other: Seen) -> Order:
    """How `one` stands to `other`."""
    if has_seen(one, other):
        return "same" if has_seen(other, one) else "ahead"
    return "behind" if has_seen(other, one) else "diverged"


def has_seen(one: Seen, other: Seen) -> bool:
    return all(one.get(run, 0) >= count for run, count in other.items())


def joined(*versions: Seen) -> Seen:
    """All that any of them has seen."""
    return dict(sorted(pair for each in versions for pair in each.items()))


def common(one: Seen, other: Seen) -> Seen:
    """What both have seen, which is the version at which they parted."""
    return {run: min(count, other[run]) for run, count in one.items() if run in other}
