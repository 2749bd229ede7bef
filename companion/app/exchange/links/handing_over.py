"""Fetches the matches that are to be sent, and notes where they stood."""

from collections.abc import Sequence
from contextlib import suppress

from companion.app.basics.period import Period
from companion.app.history.queries import Filter, matching
from companion.app.library.library import Library
from companion.app.match.journal import Journal
from companion.app.merging.handovers import handed_over
from storage.errors import StorageError


async def results_of(library: Library, night: Period) -> list[str]:
    """The ids of its finished matches, oldest first."""
    found = reversed(await matching(library, Filter(period=night)))
    return [each.id for each in found if each.status == "finished" and not each.spare]


async def hand_over(library: Library, match_ids: Sequence[str]) -> list[Journal]:
    """The matches, having noted where they stand."""
    stored = [await library.load(each) for each in match_ids]
    sent = [handed_over(each) for each in stored]
    changed = [old.id for old, new in zip(stored, sent, strict=True) if old is not new]
    if changed:
        # A link is a way off a full disk. Without the note, it may come back as a second copy.
        with suppress(StorageError):
            await library.change_together(changed, handed_over)
    return sent
