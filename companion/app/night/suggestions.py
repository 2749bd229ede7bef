"""Which of the club's games a number of people could play."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, get_args

from companion.app.catalogue.shelf_games import ShelfGame

Reason = Literal["favourite", "not-lately", "short"]


def fitting(shelf: Sequence[ShelfGame], count: int, night: date) -> list[ShelfGame]:
    """What is at hand comes first, and of that what has not been played on that night."""
    found = (each for each in shelf if count in each.seats)
    return sorted(found, key=lambda each: (not each.is_at_hand, each.last_night == night))


def suggestions(
    shelf: Sequence[ShelfGame], count: int, night: date, minutes: int | None = None
) -> list[tuple[ShelfGame, Reason]]:
    """One game for each reason, and other games where a reason has none.

    With a limit of `minutes`, a game whose length is unknown is left out.
    """
    if minutes:
        shelf = [each for each in shelf if each.minutes and each.minutes <= minutes]
    left, found = fitting(shelf, count, night), list[tuple[ShelfGame, Reason]]()

    def take(reason: Reason, best_first: Sequence[ShelfGame]) -> None:
        for game in [each for each in best_first if each.is_at_hand][:1]:
            left.remove(game)
            found.append((game, reason))

    take("favourite", [each for each in left if _is_favourite(each)])
    earlier = (each for each in left if each.last_night != night)
    take("not-lately", sorted(earlier, key=lambda each: each.last_night or date.max))
    timed = (each for each in left if each.minutes)
    take("short", sorted(timed, key=lambda each: each.minutes or 0))
    found += [(each, "favourite" if _is_favourite(each) else "not-lately") for each in left]
    return found[: len(get_args(Reason))]


def _is_favourite(game: ShelfGame) -> bool:
    return game.game.plays > 1
