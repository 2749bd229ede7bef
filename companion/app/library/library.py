"""Every stored match. All changes go through here: check, then save, then tell the screens."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from companion.app.basics.document import Document
from companion.app.index import index_files
from companion.app.index.index_files import IndexEdit
from companion.app.index.scan import Scan, scan_matches
from companion.app.index.summary import Summary, summarise
from companion.app.library import repair
from companion.app.library.club import CLUB, Club, read_club
from companion.app.library.game_list import GAMES_FILE, GameList, read_game_list
from companion.app.library.set_aside import former_name, is_missing_note, missing_note, part_in
from companion.app.library.settings import SETTINGS, Settings, read_settings
from companion.app.library.sharing import SHARING, Sharing, read_sharing
from companion.app.match.editing import with_edit_noted
from companion.app.match.journal import Journal
from companion.app.match.journal_file import (
    MATCH_ID,
    MATCHES,
    MatchWriter,
    file_of,
    id_of,
    parse_match,
    replay_match,
)
from companion.app.match.turn_clock import with_clock_following_match
from companion.app.migrations.folder import restore_set_aside_matches
from companion.app.players.roster import PLAYERS, Roster, read_roster
from companion.core.refusal import Code, Refusal
from storage.backend import Backend
from storage.database import Database
from storage.errors import FILE_ERROR_KINDS, StorageError
from storage.store import DAMAGED, Store, Transaction, decode

T = TypeVar("T")

_CACHED_MATCHES = 32
# In place of a match's id, for what concerns them all: the roster has changed, or an import came.
EVERY_MATCH = "*"


# Who made a change. A guest who has claimed a seat is given as that seat's number.
Author = Literal["host", "guest"] | int


class MatchChanged(NamedTuple):
    """Sent to the other windows on a match. With no journal, they reload it from storage."""

    match_id: str
    journal: Journal | None = None
    author: Author = "host"
    undone: bool = False


class Library:
    def __init__(self, backend: Backend) -> None:
        self.store = Store(backend)
        self.roster = Document(self.store, PLAYERS, read_roster, Roster())
        self.settings = Document(self.store, SETTINGS, read_settings, Settings())
        self.games = Document(self.store, GAMES_FILE, read_game_list, GameList())
        self.club = Document(self.store, CLUB, read_club, Club())
        self.sharing = Document(self.store, SHARING, read_sharing, Sharing())
        self.announce: Callable[[MatchChanged], None] = lambda _: None
        self.roster.on_change = self.games.on_change = self.club.on_change = lambda: self.announce(
            MatchChanged(EVERY_MATCH)
        )
        # Files that could be neither read nor set aside, such as those of a newer version.
        self.unreadable: dict[str, StorageError] = {}
        # Automatic repairs that the user has yet to be told about.
        self.repairs: list[repair.Repair] = []
        # Used in place of the index when that could not be written, as on a full or read-only disk.
        self._unsaved_index: Scan | None = None
        self._checking = asyncio.Lock()
        self._cache: dict[str, tuple[bytes, Journal]] = {}
        self._writers: dict[str, MatchWriter] = {}

    async def roster_on(self, night: date) -> Roster:
        """With the colours that its players had on that night."""
        return (await self.club.read()).attendance(night).coloured(await self.roster.read())

    async def load(self, match_id: str) -> Journal:
        try:
            journal = await self.peek(match_id)
        except StorageError as error:
            if error.kind in FILE_ERROR_KINDS:
                self.unreadable[error.name] = error
                await self.check_files_if_possible()
            raise
        if file_of(match_id) in self.unreadable:
            await self.check_files_if_possible()
        return journal

    async def peek(self, match_id: str) -> Journal:
        """Like `load`, but writes nothing, even about a damaged file.

        It always reads the file, as another copy of the app may have written it.
        """
        file = file_of(match_id)
        data = await self.store.backend.read(file) if MATCH_ID.fullmatch(match_id) else None
        if data is None:
            raise Refusal(Code.NO_SUCH_MATCH)
        return self.journal_in(match_id, data)

    async def change(self, match_id: str, change: Callable[[Journal], Journal]) -> Journal:
        async def edit(transaction: Transaction, summaries: IndexEdit) -> Journal:
            before = await self.peek(match_id)
            after = with_edit_noted(before, with_clock_following_match(change(before)))
            data = self._writers.setdefault(match_id, MatchWriter()).to_bytes(after)
            transaction.put_bytes(file_of(match_id), data)
            self._add_to_cache(after, data)
            if after.started != before.started:
                await summaries.remove(match_id, before.started)
            if not _only_a_move(before, after):
                await summaries.put(summarise(after))
            if after.status == "finished" and before.status == "running":
                await self.count_finished(transaction)
            return after

        return await self.edit(edit)

    async def erase(self, match_id: str) -> None:
        """Only its id is remembered, so that an older backup does not bring it back."""

        async def edit(transaction: Transaction, summaries: IndexEdit) -> None:
            await summaries.remove(match_id, (await self.peek(match_id)).started)
            transaction.remove(file_of(match_id))
            await self.settings.change_within(transaction, lambda s: s.with_erased([match_id]))

        await self.edit(edit)
        self.announce(MatchChanged(match_id))

    async def edit(self, edit: Callable[[Transaction, IndexEdit], Awaitable[T]]) -> T:
        """Runs `edit` in one transaction; again, if the index had to be rebuilt first."""
        if self._unsaved_index is None:
            try:
                return await self._edit_once(edit)
            except StorageError as error:
                if not _concerns_index(error):
                    raise
        await self.check_files()
        return await self._edit_once(edit)

    async def read_index(self, file: str, parse: Callable[[Database], T]) -> T:
        """Rebuilds the index first, if `parse` finds that file damaged."""
        if self._unsaved_index is None:
            try:
                return await index_files.read_file(self.store, file, parse)
            except StorageError as error:
                if not _concerns_index(error):
                    raise
            await self.check_files_if_possible()
        if self._unsaved_index:
            data = index_files.encode_file(file, self._unsaved_index.tables(file))
            return decode(file, data, parse)
        return await index_files.read_file(self.store, file, parse)

    async def running_ids(self) -> list[str]:
        """Newest first."""
        return list(reversed((await self._running()).started))

    async def month(self, file: str) -> list[Summary]:
        return [
            row.summary for row in (await self.read_index(file, index_files.read_month)).values()
        ]

    async def month_files(self) -> list[str]:
        """Newest first. The index folder itself may hold stray copies, or be out of date."""
        # Any rebuild must come before the months are listed, as it may add one.
        files = (await self._running()).months
        if self._unsaved_index is None:
            files = files.union(await index_files.month_files(self.store))
        return sorted(files, reverse=True)

    async def summaries(self) -> AsyncGenerator[Summary]:
        """Newest first, reading a month only when it is reached."""
        for file in await self.month_files():
            for summary in reversed(await self.month(file)):
                yield summary

    async def set_aside_files(self) -> list[str]:
        """With the notes of missing matches, also those that could not be written."""
        unsaved = self._unsaved_index.missing() if self._unsaved_index else []
        notes = [missing_note(row.summary.id, "unsaved") for row in unsaved]
        return [*await self.store.backend.names(DAMAGED), *notes]

    async def unseen_set_aside_files(self) -> list[str]:
        """Those that the user has not yet acknowledged."""
        seen = (await self.settings.read()).damage_seen
        return [name for name in await self.set_aside_files() if name not in seen]

    async def acknowledge(self, *files: str) -> None:
        """The user knows that these are damaged or cannot be replayed."""
        await self.settings.change(lambda s: replace(s, damage_seen=(*s.damage_seen, *files)))

    async def losses(self) -> list[StorageError]:
        """The user's data that cannot be read, apart from the matches in `unreadable`.

        A file that was set aside counts until it is acknowledged, or its match is here again.
        """
        documents = (self.roster, self.games, self.club, self.settings)
        errors = [await each.error() for each in documents]
        for file in await self.unseen_set_aside_files():
            part = part_in(file)
            if part and not (
                part == "matches" and await self.store.backend.read(former_name(file))
            ):
                errors.append(
                    StorageError("missing", file, former_name(file))
                    if is_missing_note(file)
                    else StorageError("damaged", file)
                )
        return [error for error in errors if error]

    async def is_unused(self) -> bool:
        """Whether Tableside has never stored anything here."""
        backend = self.store.backend
        return not await backend.names(MATCHES) and await backend.read(PLAYERS) is None

    async def check_files(self) -> bool:
        """Checks the index and the roster against every match file, and mends them.

        Also sets damaged matches aside and merges conflicted copies. Returns whether there is
        anything new to show.
        """
        async with self._checking:
            with suppress(StorageError):
                await restore_set_aside_matches(self.store, lambda t: file_of(parse_match(t).id))
            known = self._unsaved_index.rows if self._unsaved_index else {}
            found = await scan_matches(self.store, known, [*self.unreadable])
            self._unsaved_index, self.unreadable = None, dict(found.unreadable)
            roster = await self.roster.read()
            needs_repair = any(error.kind == "damaged" for error in found.unreadable.values())
            needs_repair |= not all(roster.find(seat.player) for seat in found.seats())
            if needs_repair or not found.index_is_right:
                try:
                    await self._rebuild(found)
                except StorageError:
                    self._unsaved_index = found
                    raise
            copies = [*await repair.document_copies(self.store), *found.copies]
            for file in copies:
                await self._merge_copy(file)
            with suppress(StorageError):
                await repair.remove_outdated_notes(self.store)
            # An index that could not be read was never shown, so no screen needs to reload for it.
            index_was_wrong = not (found.index_is_right or found.index_was_refused)
            return needs_repair or index_was_wrong or bool(copies or self.unreadable)

    async def check_files_if_possible(self) -> None:
        """For readers, which must also work on a full or read-only disk."""
        with suppress(StorageError):
            await self.check_files()

    async def _running(self) -> index_files.Running:
        running = await self.read_index(index_files.RUNNING, index_files.read_running)
        self.unreadable |= running.errors()
        return running

    async def _rebuild(self, earlier: Scan) -> None:
        """Scans again, now under the lock. That is quick, as only changed files are replayed."""
        async with self.store.transaction() as transaction:
            found = await scan_matches(self.store, earlier.rows, [*earlier.unreadable])
            repair.note_missing(transaction, found.missing(), await self.unseen_set_aside_files())
            for file, error in list(found.unreadable.items()):
                if error.kind == "damaged":
                    await transaction.move_to(DAMAGED, file)
                    del found.unreadable[file]
            found.write_index(transaction)
            await index_files.remove_digests(self.store, transaction)
            restored = await repair.restore_players(transaction, found.seats())
        self.unreadable = found.unreadable
        if restored:
            self.repairs.append(repair.Repair("players", PLAYERS))

    async def _merge_copy(self, file: str) -> None:
        try:
            await self._edit_once(partial(repair.merge_copy, self.store, file))
        except (StorageError, Refusal):
            self.repairs.append(repair.Repair("not-merged", file))
        else:
            # A copy that Tableside itself once kept in a file of its own is no news.
            if not MATCH_ID.fullmatch(id_of(file)):
                self.repairs.append(repair.Repair("merged", file))
        self.repairs = list(dict.fromkeys(self.repairs))

    async def _edit_once(self, edit: Callable[[Transaction, IndexEdit], Awaitable[T]]) -> T:
        async with self.store.transaction() as transaction:
            summaries = IndexEdit(self.store, transaction)
            result = await edit(transaction, summaries)
            summaries.write()
        return result

    def journal_in(self, match_id: str, data: bytes) -> Journal:
        """The match in these bytes of its file. It is replayed only if they are new."""
        known, journal = self._cache.get(match_id, (None, None))
        if journal is None or known != data:
            stored = decode(file_of(match_id), data, parse_match)
            if stored.id != match_id:
                raise Refusal(Code.NO_SUCH_MATCH)
            journal = replay_match(stored)
            self._add_to_cache(journal, data)
        return journal

    def _add_to_cache(self, journal: Journal, data: bytes) -> None:
        self._cache.pop(journal.id, None)
        self._cache[journal.id] = (data, journal)
        if len(self._cache) > _CACHED_MATCHES:
            oldest = next(iter(self._cache))
            del self._cache[oldest]
            self._writers.pop(oldest, None)

    async def count_finished(self, transaction: Transaction) -> None:
        """Towards the reminder to back up."""
        with suppress(StorageError):
            await self.settings.change_within(
                transaction, lambda s: replace(s, finished_since_backup=s.finished_since_backup + 1)
            )


def _only_a_move(before: Journal, after: Journal) -> bool:
    """Whether the index can be left alone. It does not follow a running match's scores."""
    unchanged = before.position.same_table(after.position) and before.notes == after.notes
    was_gone, is_gone = (j.match.rules.left_early(j.match.state) for j in (before, after))
    return unchanged and was_gone == is_gone and before.status == after.status == "running"


def _concerns_index(error: StorageError) -> bool:
    return error.kind in FILE_ERROR_KINDS and index_files.is_index_file(error.name)
