"""How much each player has played, to tell the regulars from those who came once."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from companion.app.index.summary import Summary
from companion.app.players.roster import Roster


class Activity(NamedTuple):
    matches: int = 0
    last_night: date | None = None


def activity_of(newest_first: Iterable[Summary], roster: Roster) -> dict[str, Activity]:
    """By player id."""
    found: dict[str, Activity] = {}
    for match in newest_first:
        for person in {roster.person(seat) for seat in match.seats}:
            matches, last = found.get(person, Activity())
            found[person] = Activity(matches + 1, last or match.night)
    return found
