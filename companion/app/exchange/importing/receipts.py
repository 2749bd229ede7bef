"""What the latest imports changed, so that each can be taken back."""

import re
import uuid
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar

from companion.app.basics import clock
from companion.app.basics.document import Document
from companion.app.basics.stored import Time, read
from companion.app.exchange.exporting.export import Progress
from companion.app.exchange.formats.kept_logs import LOGS, KeptLogs, kept_logs_of
from companion.app.exchange.importing.unsaved import unsaved_transaction
from companion.app.history.digests import load_digest
from companion.app.index.game_plays import GamePlays
from companion.app.index.index_files import IndexEdit
from companion.app.index.summary import Summary, summarise
from companion.app.library.club import CLUB, Club
from companion.app.library.game_list import GAMES_FILE, GameList
from companion.app.library.library import EVERY_MATCH, Library, MatchChanged
from companion.app.library.settings import SETTINGS, Settings
from companion.app.match.copies import copies_digest
from companion.app.match.journal_file import MATCHES, from_tables, id_of
from companion.app.migrations.folder import unedited_checksums
from companion.app.players.roster import PLAYERS, Roster
from companion.app.statistics.bests import load_bests
from companion.core.refusal import Code, Refusal
from storage.errors import StorageError
from storage.store import Store, Tables, Transaction, decode

K = TypeVar("K")
T = TypeVar("T")

RECEIPTS = "imports.json"
_DOCUMENTS = (PLAYERS, GAMES_FILE, CLUB, SETTINGS, LOGS)
_MOST_KEPT = 5


class Receipt(NamedTuple):
    id: str
    at: Time
    # The first file's name.
    name: str
    matches: int


@dataclass(frozen=True)
class Receipts:
    newest_first: tuple[Receipt, ...] = ()

    def to_tables(self) -> Tables:
        return {"imports": [each._asdict() for each in self.newest_first]}


class _Change(NamedTuple):
    """To one file. None stands for no file."""

    file: str
    before: str | None
    # A match is only compared with what the import made of it, so its checksum is enough.
    after: str | int | None
    # For one that was left with diverged copies: `_copies_in` of its file.
    copies: str = ""


class TakenBack(NamedTuple):
    matches: int
    # Those that were played or edited since.
    kept: int


class WhatGoes(NamedTuple):
    """How many of each are removed by taking an import back."""

    matches: int
    players: int
    pads: int
    # Matches that were here before the import, and go back to how they were.
    reverted: int
    # Matches that stay, as they were played or edited since.
    kept: int


def receipts_of(store: Store) -> Document[Receipts]:
    return Document(store, RECEIPTS, _read_receipts, Receipts())


def changed_files(transaction: Transaction) -> list[str]:
    names = {*transaction.checksums, *transaction.removed}
    return sorted(name for name in names if name in _DOCUMENTS or name.startswith(f"{MATCHES}/"))


async def keep_receipt(store: Store, transaction: Transaction, name: str, matches: int) -> str:
    """For what the transaction has changed so far. Returns the receipt's id."""
    changes = []
    for file in changed_files(transaction):
        before, data = _as_text(await store.backend.read(file)), await transaction.read_bytes(file)
        if file in _DOCUMENTS:
            changes.append(_Change(file, before, _as_text(data)))
        else:
            checksum = None if data is None else zlib.crc32(data)
            changes.append(_Change(file, before, checksum, _copies_in(data)))
    receipt = Receipt(uuid.uuid4().hex, clock.now(), name, matches)
    transaction.put(_file_of(receipt.id), {"changes": [each._asdict() for each in changes]})

    def added(old: Receipts) -> Receipts:
        for each in old.newest_first[_MOST_KEPT - 1 :]:
            transaction.remove(_file_of(each.id))
        return Receipts((receipt, *old.newest_first[: _MOST_KEPT - 1]))

    await receipts_of(store).change_within(transaction, added)
    return receipt.id


async def take_back(library: Library, receipt_id: str, progress: Progress) -> TakenBack:
    """Restores whatever is still as the import left it.

    Only the newest import can go back, as a later one may hold or have changed the same matches.
    """
    await library.check_files()
    gone = await library.edit(partial(_take_back, library, receipt_id, progress))
    if gone is None:
        raise Refusal(Code.NO_SUCH_IMPORT)
    if library.unreadable:
        await library.check_files_if_possible()
    await settle(library)
    return TakenBack(gone.matches + gone.reverted, gone.kept)


async def preview_take_back(
    library: Library, receipt_id: str, progress: Progress
) -> WhatGoes | None:
    """What `take_back` would do. None if the receipt is lost, so that nothing would go."""
    await library.check_files()
    transaction = unsaved_transaction(library.store)
    summaries = IndexEdit(library.store, transaction)
    return await _take_back(library, receipt_id, progress, transaction, summaries)


async def _take_back(
    library: Library,
    receipt_id: str,
    progress: Progress,
    transaction: Transaction,
    summaries: IndexEdit,
) -> WhatGoes | None:
    def without_it(old: Receipts) -> Receipts:
        if receipt_id in (each.id for each in old.newest_first[1:]):
            raise Refusal(Code.LATER_IMPORT)
        return Receipts(tuple(each for each in old.newest_first if each.id != receipt_id))

    await receipts_of(library.store).change_within(transaction, without_it)
    changes = await transaction.read_or_set_aside(_file_of(receipt_id), _read_changes)
    if changes is None:
        # It still leaves the list, or it would block the imports before it.
        return None
    listed = {each.id: each async for each in library.summaries()}
    matches = [change for change in changes if change.file not in _DOCUMENTS]
    removed = reverted = kept = 0
    for done, change in enumerate(matches):
        await progress(done, len(matches))
        data = await transaction.read_bytes(change.file)
        if _is_as_left(change, data):
            await _restore_match(change, transaction, summaries, listed)
            removed += change.before is None
            reverted += change.before is not None
        else:
            kept += data is not None
    seated = {seat.player for each in listed.values() for seat in each.seats}
    roster, pads = await _players_and_pads(library, transaction, changes)
    documents: dict[str, tuple[Document[Any], Callable[..., Any]]] = {
        PLAYERS: (library.roster, partial(_roster, seated=seated)),
        GAMES_FILE: (library.games, _games),
        CLUB: (library.club, _club),
        SETTINGS: (library.settings, _settings),
        LOGS: (kept_logs_of(library.store), _logs),
    }
    # The roster comes last, as it keeps whoever a season or a night still names.
    for change in sorted(changes, key=lambda each: each.file == PLAYERS):
        if change.file == PLAYERS:
            with suppress(StorageError):
                seated |= (await library.club.read_within(transaction)).player_ids
        if change.file in documents:
            document, revert = documents[change.file]
            versions = map(document.in_text, (change.before, change.after))
            await document.change_within(transaction, partial(revert, *versions))
    left, pads_left = await _players_and_pads(library, transaction, changes)
    # A namesake from the import may have been the one whose id was on show.
    staying = {roster.find(player.id) for player in left.everyone}
    players = sum(player not in staying for player in roster.players)
    transaction.remove(_file_of(receipt_id))
    return WhatGoes(removed, players, len(pads - pads_left), reverted, kept)


async def _players_and_pads(
    library: Library, transaction: Transaction, changes: Iterable[_Change]
) -> tuple[Roster, set[str]]:
    """A file that the import did not change is not read, as it may be a newer one."""
    files = {change.file for change in changes}
    roster = await library.roster.read_within(transaction) if PLAYERS in files else Roster()
    games = await library.games.read_within(transaction) if GAMES_FILE in files else GameList()
    return roster, {pad_id for pad_id, own in games.pads.items() if own.pad}


async def settle(library: Library) -> None:
    """After many matches have changed. Spares the next screens from reading the whole index."""
    library.announce(MatchChanged(EVERY_MATCH))
    with suppress(StorageError):
        await load_bests(library)
        await load_digest(library, GamePlays)


def _is_as_left(change: _Change, data: bytes | None) -> bool:
    if change.after == (data and zlib.crc32(data)):
        return True
    is_only_answered = bool(change.copies) and change.copies == _copies_in(data)
    return is_only_answered or change.after in unedited_checksums(data or b"")


def _copies_in(data: bytes | None) -> str:
    with suppress(StorageError):
        if data and b'"other_copies"' in data:
            return copies_digest(decode("", data, from_tables))
    return ""


async def _restore_match(
    change: _Change, transaction: Transaction, summaries: IndexEdit, listed: dict[str, Summary]
) -> None:
    if now := listed.pop(id_of(change.file), None):
        await summaries.remove(now.id, now.started)
    transaction.remove(change.file)
    data = (change.before or "").encode()
    try:
        before = summarise(decode(change.file, data, from_tables))
    except StorageError:
        # There was no file, or a damaged one, which is in `damaged/` by now.
        return
    transaction.put_bytes(change.file, data)
    # A file under another name is merged into its match by the next check of the files.
    if before.id == id_of(change.file):
        listed[before.id] = before
        await summaries.put(before)


def _games(before: GameList, after: GameList, now: GameList) -> GameList:
    return GameList(
        _reverted(before.namings, after.namings, now.namings),
        _reverted(before.pads, after.pads, now.pads),
        _reverted(before.facts, after.facts, now.facts),
    )


def _club(before: Club, after: Club, now: Club) -> Club:
    return Club(
        _reverted(before.seasons, after.seasons, now.seasons),
        _reverted(before.nights, after.nights, now.nights),
        _reverted(before.details, after.details, now.details),
    )


def _settings(before: Settings, after: Settings, now: Settings) -> Settings:
    return Settings(**_reverted(vars(before), vars(after), vars(now)))


def _logs(before: KeptLogs, after: KeptLogs, now: KeptLogs) -> KeptLogs:
    return KeptLogs(_reverted(before.by_id, after.by_id, now.by_id))


def _roster(before: Roster, after: Roster, now: Roster, seated: Iterable[str]) -> Roster:
    """A player who came with the import stays if they are `seated`, or another needs them."""
    old, new, present = ({p.id: p for p in each.everyone} for each in (before, after, now))
    players = _reverted(old, new, present)
    needed = [*seated, *(each.merged_into for each in players.values())]
    while needed:
        if (player := present.get(needed.pop())) and player.id not in players:
            players[player.id] = player
            needed.append(player.merged_into)
    return Roster(tuple(players.values()))


def _reverted(before: Mapping[K, T], after: Mapping[K, T], now: Mapping[K, T]) -> dict[K, T]:
    """`now`, with the value from before wherever it still has the import's."""
    edited = {key: value for key, value in now.items() if after.get(key) != value}
    return {key: value for key, value in before.items() if key in now} | edited


def _file_of(receipt_id: str) -> str:
    return f"imports/{receipt_id}.json"


def _as_text(data: bytes | None) -> str | None:
    return None if data is None else data.decode(errors="replace")


def _read_receipts(tables: Tables) -> Receipts:
    receipts = read(tuple[Receipt, ...], tables["imports"])
    return Receipts(tuple(each._replace(id=uuid.UUID(each.id).hex) for each in receipts))


def _read_changes(tables: Tables) -> list[_Change]:
    changes = [_Change(**row) for row in tables["changes"]]
    for file, before, *_ in changes:
        read(str, before or "")
        if file not in _DOCUMENTS and not re.fullmatch(rf"{MATCHES}/[\w-]+\.json", file):
            raise ValueError(file)
    return changes
