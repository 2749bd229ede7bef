"""Branch names, which identify a match's diverged copies. Unlike ids, all devices agree on them.

A match that never diverged has the empty name. When it diverges, each copy appends the digest of
its state. Copies that are merged again keep all their names, separated by spaces.
"""

from collections.abc import Sequence
from itertools import permutations


def merge_names(one: str, other: str) -> str:
    names = {*one.split(), *other.split()}
    return " ".join(sorted(n for n in names if not any(m.startswith(n) for m in names - {n})))


def covers(one: str, other: str) -> bool:
    """Whether each name in `other` is an ancestor or a descendant of a name in `one`."""
    return all(
        any(ours.startswith(theirs) or theirs.startswith(ours) for ours in one.split() or [""])
        for theirs in other.split()
    )


def distinct_names(branches: Sequence[str], states: Sequence[str]) -> list[str]:
    """A branch name for each copy, such that none `covers` another. `states` must all differ."""
    names = [branch or state for branch, state in zip(branches, states, strict=True)]
    pairs = list(permutations(range(len(names)), 2))
    while alike := {n for a, b in pairs if covers(names[a], names[b]) for n in (a, b)}:
        for n in alike:
            names[n] = " ".join(name + states[n] for name in names[n].split())
    return names
