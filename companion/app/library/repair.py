"""Repairs a data folder after a sync conflict or a lost file."""

import re
import uuid
from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple

from companion.app.index.index_files import Indexed, IndexEdit
from companion.app.library.club import CLUB, Club, read_club
from companion.app.library.game_list import GAMES_FILE, GameList, read_game_list
from companion.app.library.set_aside import former_name, is_missing_note, missing_note
from companion.app.library.settings import SETTINGS, Settings, read_settings
from companion.app.match.copies import copies_digest
from companion.app.match.journal import Seat
from companion.app.match.journal_file import MATCHES, file_of, from_tables, id_of
from companion.app.migrations.folder import follow_merged_copy
from companion.app.players.roster import PLAYERS, Roster, read_roster
from companion.app.players.roster_merger import RosterMerger
from storage.errors import StorageError
from storage.store import DAMAGED, Store, Tables, Transaction

# Where a copy goes, unchanged, once what it held has been merged.
MERGED = "merged"
_DOCUMENT_COPY = re.compile(r"(players|games|club)[ .(_-].*\.json")
# The files whose contents merge by themselves: how each is read, and what a missing one holds.
_MERGING: dict[str, tuple[Callable[[Tables], Any], Any]] = {
    GAMES_FILE: (read_game_list, GameList()),
    CLUB: (read_club, Club()),
}


class Repair(NamedTuple):
    kind: Literal["players", "merged", "not-merged"]
    file: str


def with_seated_players(roster: Roster, seats: Iterable[Seat]) -> Roster:
    merger = RosterMerger(roster)
    for seat in seats:
        merger.seat(seat)
    return merger.roster()


async def restore_players(transaction: Transaction, seats: Iterable[Seat]) -> bool:
    """Adds whoever the roster lacks. Returns whether it had been lost altogether."""
    try:
        before = await transaction.read_or_set_aside(PLAYERS, read_roster) or Roster()
    except StorageError as error:
        if error.kind != "newer":
            raise
        return False
    after = with_seated_players(before, seats)
    if after != before:
        transaction.put(PLAYERS, after.to_tables())
    return bool(after.everyone) and not before.everyone


async def document_copies(store: Store) -> list[str]:
    return [name for name in await store.backend.names("") if _DOCUMENT_COPY.fullmatch(name)]


async def merge_copy(
    store: Store, file: str, transaction: Transaction, summaries: IndexEdit
) -> None:
    """Merges a conflicted copy of a match or of another stored file, as an import would."""
    if document := next((d for d in _MERGING if file.startswith(d.removesuffix(".json"))), None):
        read, blank = _MERGING[document]
        ours = await transaction.read_or_set_aside(document, read) or blank
        if theirs := await transaction.read_or_set_aside(file, read):
            transaction.put(document, ours.merged(theirs).to_tables())
    else:
        before = await transaction.read_or_set_aside(PLAYERS, read_roster) or Roster()
        players = RosterMerger(before)
        if file.startswith(f"{MATCHES}/"):
            await _merge_match(store, file, transaction, summaries, players)
        elif roster := await transaction.read_or_set_aside(file, read_roster):
            players.add(roster)
        if (after := players.roster()) != before:
            transaction.put(PLAYERS, after.to_tables())
    # A damaged one has been set aside by now, so nothing is left to move.
    await transaction.move_to(MERGED, file)


async def _merge_match(
    store: Store, file: str, transaction: Transaction, summaries: IndexEdit, players: RosterMerger
) -> None:
    # Only here, to keep a phone's start quick.
    from companion.app.merging.merger import Merger

    if not (journal := await transaction.read_or_set_aside(file, from_tables)):
        return
    settings = await transaction.read_or_set_aside(SETTINGS, read_settings) or Settings()
    merger = Merger(transaction, summaries, players, settings.erased, {**settings.former_ids})
    _, match = await merger.merge_into(await merger.stored(journal.id), journal)
    if journal.origin.former_id == id_of(file):
        transaction.put(SETTINGS, settings.after_merging(merger.former_ids, ()).to_tables())
        await follow_merged_copy(store, transaction, file, file_of(match.id), copies_digest(match))


def note_missing(
    transaction: Transaction, rows: Iterable[Indexed], reported: Iterable[str]
) -> None:
    """Leaves a note in `damaged/` for each match, unless one of the `reported` files held it."""
    known = set(map(former_name, reported))
    for row in rows:
        if file_of(row.summary.id) not in known:
            name = missing_note(row.summary.id, uuid.uuid4().hex[:6])
            transaction.put(name, {"missing": [row.to_row()]})


async def remove_outdated_notes(store: Store) -> None:
    """Those of matches that are here again."""
    notes = filter(is_missing_note, await store.backend.names(DAMAGED))
    if outdated := [note for note in notes if await store.backend.read(former_name(note))]:
        async with store.transaction() as transaction:
            for note in outdated:
                transaction.remove(note)
