"""Changing when a stored match was played, and for how long."""

from dataclasses import replace

from companion.app.basics import clock
from companion.app.history.queries import after_its_equals
from companion.app.library.library import EVERY_MATCH, Library, MatchChanged
from companion.app.match.journal import Journal
from companion.app.match.notes import Date


async def redate(
    library: Library, match_id: str, started: str | None = None, minutes: int | None = None
) -> None:
    """None leaves a value as it is."""
    started = started and await after_its_equals(library, started)

    def change(journal: Journal) -> Journal:
        if started:
            date = Date(started, _timed_from(journal, started))
            journal = replace(journal.noting(date=date), started=started)
        return journal if minutes is None else journal.noting(minutes=minutes)

    await library.change(match_id, change)
    library.announce(MatchChanged(EVERY_MATCH))


def _timed_from(journal: Journal, started: str) -> str:
    """The length stays, unless tonight's running match turns out to have begun earlier or later."""
    nights = {clock.night_of(each) for each in (started, journal.timed_from, clock.now())}
    follows = journal.status == "running" and len(nights) == 1 and clock.has_time(started)
    return started if follows else journal.timed_from
