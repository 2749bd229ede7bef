"""What a match's places are worth: league points, or a club's own points for each place."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from companion.app.index.summary import Summary
from companion.core.fields import Score

# League points for finishing ahead of every opponent.
MOST_POINTS = 10


class Award(NamedTuple):
    # Among players or teams. Those who tied have several.
    places: range
    side_count: int
    points: float


def awards(
    summary: Summary, sides: Iterable[int], by_place: tuple[Score, ...] = ()
) -> Mapping[int, Award]:
    """By rank. `sides` has a seat of each player or team. No `by_place` means league points."""
    return _awards(tuple(sorted(summary.ranks[seat] for seat in sides)), by_place)


@lru_cache(maxsize=512)
def _awards(ranks: tuple[int, ...], by_place: tuple[Score, ...]) -> Mapping[int, Award]:
    count, first, found = len(ranks), 1, {}
    league = [MOST_POINTS * behind / (count - 1) for behind in reversed(range(count))]
    worth = [*map(float, by_place), *[0.0] * count] if by_place else league
    for rank, tied in groupby(ranks):
        places = range(first, first + len([*tied]))
        found[rank] = Award(places, count, fmean(worth[place - 1] for place in places))
        first = places.stop
    return found
