"""A screen's connection to one stored match."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from companion.app.basics.clock import night_of
from companion.app.catalogue.known_titles import forget_unplayed
from companion.app.catalogue.starting import (
    remembered_view,
    seat_newcomers,
    with_last_players,
    with_recent_setup,
)
from companion.app.library.game_list import GameList
from companion.app.library.library import Author, Library, MatchChanged
from companion.app.library.sharing import Role
from companion.app.match.journal import NO_VIEW, Journal, Position, View
from companion.app.players.roster import Roster, SeatedPlayer
from companion.app.statistics.bests import Honour, honours_of
from companion.core.match import Match
from companion.core.refusal import Code, Refusal
from companion.core.rules import Cell, Entry
from storage.errors import StorageError

Change = Callable[[Journal], Journal]


class MatchSession:
    journal: Journal
    seated: tuple[SeatedPlayer, ...]
    # The records and personal bests of a finished match.
    honours: tuple[Honour, ...] = ()
    may_write = True
    author: Author = "host"

    def __init__(self, library: Library, match_id: str) -> None:
        self._library = library
        self.roster, self.games = Roster(), GameList()
        self.match_id = match_id
        # The match before each move of another screen that is too new to have been seen.
        self.unseen: list[Journal] = []
        # The revision that this screen's last tap on a counter made.
        self._counted = -1

    async def refresh(self) -> None:
        journal = await self._library.load(self.match_id)
        self.roster = await self._library.roster_on(night_of(journal.started))
        self.games = await self._library.games.read()
        self._show(journal)
        await self._check_records()

    def adopt(self, journal: Journal | None) -> bool:
        """Takes another screen's move without reading storage. False if a reload is needed."""
        ours = self.journal
        if journal is None or (journal.id, journal.seats, journal.notes) != (
            ours.id,
            ours.seats,
            ours.notes,
        ):
            return False
        if "finished" in (journal.status, ours.status):
            return False
        if journal.revision >= ours.revision:
            self.journal = journal
        return True

    @property
    def still_showing(self) -> Journal | None:
        """The older revision that the user is still looking at."""
        return self.unseen[0] if self.unseen else None

    @property
    def seen(self) -> Journal:
        return self.still_showing or self.journal

    async def move(self, change: Change) -> None:
        """Refused if anything was entered or typed that this screen has not shown."""
        seen = self.seen.revision
        await self._change(change, lambda stored: stored.revision == seen)

    async def pick(self, seat: int, value: str, row: str = "", view: View = NO_VIEW) -> None:
        """Refused if the match or this cell changed, but not if another cell did."""
        seen, cell = self.seen, Cell(seat, row)

        def current(stored: Journal) -> bool:
            same_cell = stored.cells.get(cell) == seen.cells.get(cell)
            return same_cell and stored.position.same_except_picks(seen.position)

        await self._change(lambda journal: journal.picking(seat, value, row, view), current)
        self.unseen = [
            each
            if each.match.standing.over
            else replace(each.picking(seat, value, row), revision=each.revision)
            for each in self.unseen
        ]

    async def count(self, entry: Entry, *, gather: bool) -> None:
        """For a counter's tap, which means the same whatever other screens have counted meanwhile.

        With `gather`, it joins this screen's last tap, unless anything has happened since.
        """
        seen = self.journal

        def change(stored: Journal) -> Journal:
            joins = gather and stored.revision == self._counted
            return stored.gathering(entry) if joins else stored.entering(entry)

        await self._change(change, lambda stored: stored.position.same_table(seen.position))
        self._counted = self.journal.revision

    async def amend(self, label: str, match: Match[Any]) -> None:
        """Replaces the match by one with another set-up, or with players who join late."""
        players = await seat_newcomers(self._library, self.journal, match)
        old_title = self.journal.match.title
        await self.move(lambda journal: journal.amending(label, match, players))
        if match.title != old_title:
            await forget_unplayed(self._library, match.rules.id, old_title)
        elif self.journal.status == "running":
            await self._remember_setup()
        if label == "join":
            await self._library.settings.change(lambda s: with_last_players(s, self.journal))
        await self.refresh()

    async def correct(self, change: Change, seen: Position) -> None:
        """Refused if the match has moved on from `seen`, ignoring picks."""
        await self._change(change, lambda stored: stored.position.same_except_picks(seen))

    async def annotate(self, change: Change) -> None:
        """For notes and views, which are saved even if the match has moved on."""
        before = remembered_view(self.journal.view)
        await self._change(change, lambda stored: True)
        if remembered_view(self.journal.view) != before:
            await self._remember_setup()

    async def change_games(self, change: Callable[[GameList], GameList]) -> None:
        self.games = await self._library.games.change(change)

    async def _remember_setup(self) -> None:
        await self._library.settings.change(
            lambda settings: with_recent_setup(settings, self.journal)
        )

    async def _change(self, change: Change, current: Callable[[Journal], bool]) -> None:
        undone = False

        def checked(stored: Journal) -> Journal:
            nonlocal undone
            if not current(stored):
                self._show(stored)
                raise Refusal(Code.STALE)
            after = change(stored)
            if after.notes.deleted and after.revision != stored.revision:
                raise Refusal(Code.MATCH_DELETED)
            undone = after.cursor < stored.cursor
            return after

        self._show(await self._library.change(self.match_id, checked))
        self._library.announce(MatchChanged(self.match_id, self.journal, self.author, undone))
        await self._check_records()

    async def _check_records(self) -> None:
        self.honours = ()
        if self.journal.status == "finished":
            # The result stands without them.
            with suppress(StorageError):
                found = await honours_of(self._library, [self.match_id], self.roster, self.games)
                self.honours = tuple(found)

    def _show(self, journal: Journal) -> None:
        self.journal = journal
        self.seated = self.roster.seated(journal.seats)


class GuestSession(MatchSession):
    """Checks the link's secret again for everything that it reads or writes."""

    author: Author = "guest"

    def __init__(self, library: Library, key: str, match_id: str, role: Role) -> None:
        super().__init__(library, match_id)
        self._key = key
        self.may_write = role == "play"

    async def refresh(self) -> None:
        await self._role()
        await super().refresh()

    async def amend(self, label: str, match: Match[Any]) -> None:
        """Leaves the host's roster and settings alone."""
        await self.move(lambda journal: journal.amending(label, match))

    async def change_games(self, change: Callable[[GameList], GameList]) -> None:
        """The pads are the host's."""

    async def _remember_setup(self) -> None:
        """The settings are the host's."""

    async def _change(self, change: Change, current: Callable[[Journal], bool]) -> None:
        if await self._role() != "play":
            raise Refusal(Code.ONLY_WATCHING)

        def unless_deleted_or_abandoned(journal: Journal) -> Journal:
            if journal.notes.deleted or (
                journal.notes.abandoned and not journal.match.standing.over
            ):
                raise Refusal(Code.MATCH_OVER)
            return change(journal)

        await super()._change(unless_deleted_or_abandoned, current)

    async def _role(self) -> Role:
        admitted = (await self._library.sharing.read()).admit(self._key)
        if admitted is None or admitted[0].match_id != self.match_id:
            raise Refusal(Code.NOT_SHARED)
        return admitted[1]
