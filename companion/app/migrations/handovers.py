"""Format 2 numbered the positions at which a match was sent as a link, its hand-overs."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Any

from companion.app.basics.derived_id import digest
from companion.app.basics.versions import Seen, joined

# The rest of a hand-over's key was for typed numbers.
_DIGITS = 8


def seen_by_handovers(handovers: Mapping[str, int], position: str | None) -> Seen:
    """Empty unless the match still stands at the latest one. A link, with None, always does."""
    latest = max(handovers, key=lambda key: (handovers[key], key), default="")
    if position not in (None, latest[:_DIGITS]):
        return {}
    return joined(*({key[:_DIGITS]: number} for key, number in handovers.items()))


def handover_key(game: str, players: Sequence[str], setup: Any, entries: Sequence[Any]) -> str:
    return reduce(digest, entries, digest(game, players, setup))[:_DIGITS]
