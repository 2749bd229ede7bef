"""Who has played enough to be ranked by a rating or a rate, which a few lucky matches can lift."""

from collections.abc import Iterable
from typing import NamedTuple

from companion.app.statistics.careers import Career

# So many matches make anyone a regular, however much the others play.
ENOUGH_MATCHES = 20


class Regulars(NamedTuple):
    least_matches: int
    # Both with the most matches first.
    ranked: list[Career]
    others: list[Career]


def regulars(careers: Iterable[Career]) -> Regulars:
    """A regular has half as many matches as the second busiest player.

    The busiest is no measure: whoever keeps the log is in nearly every match.
    """
    busiest = sorted((each for each in careers if each.matches), key=lambda each: -each.matches)
    second = min((each.matches for each in busiest[:2]), default=0)
    least = min((second + 1) // 2, ENOUGH_MATCHES)
    count = sum(each.matches >= least for each in busiest)
    return Regulars(least, busiest[:count], busiest[count:])
