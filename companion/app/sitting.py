"""One screen's hold on one match."""

from collections.abc import Callable

from companion.app.journal import Journal
from companion.app.library import Library, Stale
from companion.app.roster import Roster, Sitter

Change = Callable[[Journal], Journal]


class Sitting:
    journal: Journal
    sitters: tuple[Sitter, ...]
    may_write = True

    def __init__(self, library: Library, match_id: str) -> None:
        self._library = library
        self.roster = Roster()
        self.match_id = match_id

    async def refresh(self) -> None:
        self.roster = await self._library.roster.read()
        self._show(await self._library.load(self.match_id))

    async def move(self, change: Change, seen: int | None = None) -> None:
        """Refused if the match has gone past revision `seen`, by default the one on this screen."""
        seen = self.journal.revision if seen is None else seen
        try:
            self._show(await self._library.change(self.match_id, change, seen))
        except Stale as stale:
            self._show(stale.current)
            raise

    async def annotate(self, change: Change) -> None:
        """For notes and views, which hold whatever has been entered meanwhile."""
        self._show(await self._library.change(self.match_id, change))

    def _show(self, journal: Journal) -> None:
        self.journal = journal
        self.sitters = self.roster.sitters(journal.seats)
