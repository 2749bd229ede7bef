"""Which changes in other windows make a screen that lists or counts matches load again."""

from collections.abc import Collection
from typing import NamedTuple

from companion.app.library.library import Library, MatchChanged


class MatchWatch(NamedTuple):
    """Watches every change to any match, except moves that would change nothing on the screen."""

    # The ids of the running matches whose scores the screen does not show.
    scores_hidden: Collection[str] = ()

    def ignores(self, change: MatchChanged) -> bool:
        journal = change.journal
        return bool(journal and journal.id in self.scores_hidden and journal.status == "running")


async def watch_results(library: Library) -> MatchWatch:
    """For a screen that shows the scores of no running match."""
    return MatchWatch(frozenset(await library.running_ids()))
