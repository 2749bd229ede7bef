"""Compares what two copies of a match show, whichever ids their devices have for the players."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from companion.app.basics import clock
from companion.app.match.journal import Journal, Position, Seat
from companion.core.refusal import Refusal


@dataclass(frozen=True)
class Positions:
    # Gives the id of the person in a seat, following any merges of players.
    person: Callable[[Seat], str]

    def are_equal(self, one: Journal, other: Journal) -> bool:
        """What is typed does not count."""
        same_length = len(one.position.entries) == len(other.position.entries)
        return same_length and self._leads_to(one, other, other.position)

    def passed_through(self, journal: Journal, earlier: Journal) -> bool:
        """Whether the undo history of `journal` holds the position of `earlier`, even undone."""
        position, start, reached = journal.opening, 0, []
        for index, action in enumerate(journal.actions):
            if action.keep is not None:
                position, start = position.after(journal.actions[start:index]), index
                reached.append(position)
        reached.append(position.after(journal.actions[start:]))
        return any(self._leads_to(earlier, journal, each) for each in reached)

    def same_result(self, one: Journal, other: Journal) -> bool:
        """The same people have the same scores and wins, in whatever order they are seated."""
        return self._result(one) == self._result(other)

    def was_exported_from(self, play: Journal, match: Journal) -> bool:
        """Whether the play is as Tableside wrote it, then or now. BG Stats dates every change."""
        date = play.origin.modified
        return any(self.same_result(each, play) for each in _versions_dated(match, date))

    def _result(self, journal: Journal) -> object:
        standing = journal.match.standing
        return standing.over, sorted(
            (self.person(seat), standing.scores[n], n in standing.winners)
            for n, seat in enumerate(journal.seats)
        )

    def _leads_to(self, earlier: Journal, later: Journal, reached: Position) -> bool:
        start = earlier.position
        return (
            earlier.match.rules is later.match.rules
            and start.setup == reached.setup
            and reached.entries[: len(start.entries)] == start.entries
            and [*map(self.person, start.seats)] == [*map(self.person, reached.seats)]
        )


def changed_at(journal: Journal) -> str:
    """The date of its play in an export. The time of export would outdate later edits."""
    modified = journal.origin.modified
    if modified and journal.is_untouched_import:
        return _date(modified)
    times = (journal.timed_from, modified, *(action.at for action in journal.actions))
    return max(_date(time) for time in times if time)


def _versions_dated(journal: Journal, date: str | None) -> Iterator[Journal]:
    if date == changed_at(journal):
        yield journal
    for cursor, action in enumerate(journal.actions, 1):
        if date == _date(action.at):
            # Actions beyond the undo cursor have not been replayed yet.
            with suppress(Refusal):
                yield journal.at(cursor)


def _date(moment: str) -> str:
    return clock.wall_clock(moment).isoformat(timespec="seconds")
