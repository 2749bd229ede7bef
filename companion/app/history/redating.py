"""Changing when a stored match was played, and for how long."""

from dataclasses import replace

from companion.app.basics import clock
from companion.app.history.copies import copies_of
from companion.app.history.queries import after_its_equals
from companion.app.library.library import EVERY_MATCH, Library, MatchChanged
from companion.app.match.journal import Journal
from companion.app.match.timing import Redating, StatedLength


async def redate(
    library: Library, match_id: str, started: str | None = None, minutes: int | None = None
) -> None:
    """None leaves a value as it is. Diverged copies change too, as they share an index file."""
    journal = await library.load(match_id)
    ids = {match_id, *(copy.id for copy in await copies_of(library, journal))}
    started = started and await after_its_equals(library, started)

    def change(copy: Journal) -> Journal:
        notes = copy.notes
        if started is not None:
            stamp = notes.redating.stamp + 1
            notes = replace(notes, redating=Redating(stamp, _timed_from(journal, started)))
        if minutes is not None:
            notes = replace(notes, length=StatedLength(notes.length.stamp + 1, minutes))
        return replace(copy, started=started or copy.started, notes=notes)

    await library.change_together(sorted(ids), change)
    library.announce(MatchChanged(EVERY_MATCH))


def _timed_from(journal: Journal, started: str) -> str:
    """The length stays, unless tonight's running match turns out to have begun earlier or later."""
    nights = {clock.night_of(each) for each in (started, journal.timed_from, clock.now())}
    follows = journal.status == "running" and len(nights) == 1 and clock.has_time(started)
    return started if follows else journal.timed_from
