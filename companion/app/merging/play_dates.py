"""When a play was last changed, by which BG Stats and Tableside order its versions."""

from collections.abc import Iterator
from contextlib import suppress

from companion.app.basics import clock
from companion.app.match.journal import Journal
from companion.core.refusal import Refusal


def changed_at(journal: Journal) -> str:
    """Never the time of export, which would put an old export ahead of later edits."""
    modified = journal.notes.modified
    if modified and not journal.revision:
        return _date(modified)
    times = (journal.timed_from, modified, *(action.at for action in journal.actions))
    return max(_date(time) for time in times if time)


def versions_dated(journal: Journal, date: str) -> Iterator[Journal]:
    """The present and earlier versions of the match whose export would have this date."""
    if date == changed_at(journal):
        yield journal
    for cursor, action in enumerate(journal.actions, 1):
        if date == _date(action.at):
            # Actions beyond the undo cursor have not been replayed yet.
            with suppress(Refusal):
                yield journal.at(cursor)


def _date(moment: str) -> str:
    return clock.wall_clock(moment).isoformat(timespec="seconds")
