"""Finds the newer of two names for a player who was renamed in format 1, which has no stamps.

Each match keeps the names that its players had then, so the matches show which name came last.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from companion.app.basics import clock
from companion.app.match.journal import Seat
from companion.app.players.player import Player
from companion.app.players.roster import Roster, RosterMerger


class OldRenames:
    """Decides only after all matches are imported, so that both devices use the same evidence."""

    def __init__(self, roster: Roster) -> None:
        self._here = {player.id: player for player in roster.everyone}
        self._conflicting: list[Player] = []
        self._first_seen: dict[Seat, datetime] = {}

    def see_seats(self, seats: Iterable[Seat], started: str) -> None:
        time = clock.wall_clock(started)
        for seat in seats:
            self._first_seen[seat] = min(time, self._first_seen.get(seat, time))

    def see_players(self, players: Iterable[Player]) -> None:
        for theirs in players:
            ours = self._here.get(theirs.id)
            if ours and ours.name != theirs.name and not theirs.unstamped:
                self._conflicting.append(theirs)

    def resolve(self, merger: RosterMerger) -> None:
        """Gives each such player the name that came into use last, stamped as an edit."""
        stamped = {p.id for p in (*self._here.values(), *self._conflicting) if p.stamps.get("name")}
        for theirs in self._conflicting:
            if theirs.id not in stamped:
                newer = max(self._here[theirs.id], theirs, key=self._in_use_from)
                merger.add(replace(theirs, name=newer.name, stamps={"name": 1}))
                # `RosterMerger` takes the last version added as the other device's own.
                merger.add(theirs)

    def _in_use_from(self, player: Player) -> tuple[datetime, str]:
        return self._first_seen.get(Seat(player.id, player.name), datetime.max), player.name
