"""A match's outcome in words."""

from collections.abc import Sequence

from companion.core.sheet import Column
from companion.messages.words import Words


def verdict(say: Words, over: bool, winners: Sequence[int]) -> str:
    if not over:
        return say("result.unfinished")
    if not winners:
        return say("result.nobody")
    return say("result.wins" if len(winners) == 1 else "result.shared", seats=winners)


def column_name(say: Words, each: Column) -> str:
    return say("result.by-hand") if each.by_hand else say("match.round-short", round=each.round)
