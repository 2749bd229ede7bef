"""The base of a screen that lists or counts matches, and keeps up with other windows."""

from collections.abc import Collection

from companion.app.library.library import MatchChanged
from companion.ui.runtime.broadcaster import ANY_MATCH
from companion.ui.screens.library_screen import LibraryScreen


class ManyMatchesScreen(LibraryScreen):
    # The running matches whose moves change nothing here.
    unscored: Collection[str] = ()

    @property
    def followed_match(self) -> str:
        return ANY_MATCH

    async def load(self) -> None:
        self.unscored = frozenset(await self.library.running_ids())

    def already_shows(self, change: MatchChanged) -> bool:
        journal = change.journal
        return journal is not None and journal.id in self.unscored and journal.status == "running"
