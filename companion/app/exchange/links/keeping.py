"""Merges what a link holds into the library, or finds out what that would do."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from companion.app.catalogue.own_pads import with_imported_pad
from companion.app.catalogue.starting import with_other_setups
from companion.app.exchange.formats.club_part import ClubPart
from companion.app.exchange.formats.received_table import ReceivedTable
from companion.app.exchange.importing.receipts import changed_files, keep_receipt, settle
from companion.app.exchange.importing.unsaved import unsaved_transaction
from companion.app.exchange.links.reading import Contents
from companion.app.index.index_files import IndexEdit
from companion.app.library.club import Club
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.app.library.settings import Settings
from companion.app.match.copies import copies_of
from companion.app.match.journal import Journal
from companion.app.merging.merger import Merger, Outcome
from companion.app.merging.positions import Positions
from companion.app.players.newcomer import Newcomer
from companion.app.players.roster import PLAYERS, Roster
from companion.app.players.roster_merger import RosterMerger
from storage.store import Transaction


class Kept(NamedTuple):
    # For each match, or for the pad.
    outcomes: tuple[Outcome, ...]
    # Each match as it is here afterwards.
    matches: tuple[Journal, ...]
    roster: Roster
    newcomers: Sequence[Newcomer] = ()
    # For each match, the copies that were here before, where they differ from the link's. After an
    # update, only those that it replaced.
    differing: tuple[Sequence[Journal], ...] = ()
    renames: Sequence[tuple[str, str]] = ()
    # What else the user should know of a link's one match. Each is a key under `link.would`.
    remarks: tuple[str, ...] = ()
    # For taking it back. Empty if nothing was stored.
    receipt: str = ""
    # Whether anything is stored.
    is_news: bool = False
    # For a link that says something of the club: ours, before and afterwards.
    clubs: tuple[ClubPart, ClubPart] | None = None


# By a newcomer's key, the id of the player who is meant; empty for a new one.
Chosen = Mapping[str, str] | None


async def preview(library: Library, contents: Contents, chosen: Chosen = None) -> Kept:
    """Writes nothing."""
    return await _merge(library, contents, chosen, unsaved_transaction(library.store), None)


async def keep(library: Library, contents: Contents, name: str, chosen: Chosen = None) -> Kept:
    """`name` is what Settings lists it under, among the imports that can be taken back."""

    async def edit(transaction: Transaction, summaries: IndexEdit) -> Kept:
        kept = await _merge(library, contents, chosen, transaction, summaries)
        changed = [outcome for outcome in kept.outcomes if outcome != "skipped"]
        if not (kept.is_news and changed_files(transaction)):
            return kept
        count = len(changed) if contents.matches else 0
        return kept._replace(receipt=await keep_receipt(library.store, transaction, name, count))

    kept = await library.edit(edit)
    await settle(library)
    return kept


async def _merge(
    library: Library,
    contents: Contents,
    chosen: Chosen,
    transaction: Transaction,
    summaries: IndexEdit | None,
) -> Kept:
    before = await library.roster.read_within(transaction)
    if pad := contents.pad:
        await library.games.change_within(transaction, lambda games: with_imported_pad(games, pad))
        is_news = bool(changed_files(transaction))
        return Kept(("added" if is_news else "skipped",), (), before, is_news=is_news)
    players, settings = RosterMerger(before, chosen), await library.settings.read()
    if contents.club:
        players.add(contents.club.roster, is_hosts=not contents.matches)
    if contents.table:
        players.sit_together(each.id for each in contents.table.players)
    club = await library.club.read()
    # A link's own screen is the offer to bring back a match that was deleted for good.
    merger = Merger(
        transaction, summaries, players, (), {**settings.former_ids}, club.at_the_hosts_place
    )
    outcomes: list[Outcome] = []
    matches, differing, positions = [], [], Positions(players.person)
    for seat, seen in contents.names_seen:
        players.add_name(seat, seen)
    renamed = dict(players.renames())
    remarks: tuple[str, ...] = ()
    for link in contents.matches:
        ours = await merger.stored(link.id)
        outcome, match = await merger.merge_into(ours, link)
        has_new_name = any(before.at(seat).name in renamed for seat in match.seats)
        outcomes.append("updated" if outcome == "skipped" and has_new_name else outcome)
        same = [link, *(copies_of(match) if outcome == "updated" else ())]
        others = [
            copy
            for copy in (copies_of(ours) if ours else ())
            if not any(positions.are_equal(copy, each) for each in same)
            and not (link.match.standing.over and positions.same_result(copy, link))
        ]
        matches.append(match)
        differing.append(others)
        # Only a link with one match shows these.
        is_same = positions.are_equal(match, link)
        holding = {
            "bring-back": ours is None and link.id in settings.erased,
            "other-copy": outcome == "updated" and match.other_copies and not is_same,
            "fill-in": ours and positions.are_equal(ours, link) and _typed_differently(ours, link),
        }
        remarks = tuple(key for key, holds in holding.items() if holds)
    if (after := settings.after_merging(merger.former_ids, merger.added)) != settings:
        await library.settings.change_within(transaction, lambda _: after)
    roster, is_news, clubs = players.roster(), bool({*outcomes} - {"skipped"}), None
    if (is_news or contents.club) and roster != before:
        transaction.put(PLAYERS, roster.to_tables())
    if contents.club:
        old = ClubPart(before, await library.games.read_within(transaction), club, settings)
        new = await _merge_club(library, transaction, contents.club, contents.table, roster)
        clubs, is_news = (old, ClubPart(roster, *new)), bool(changed_files(transaction))
    return Kept(
        tuple(outcomes),
        tuple(matches),
        roster,
        # On a new device everyone is new, and can be nobody else.
        players.newcomers() if is_news and before.players else (),
        tuple(differing),
        players.renames(),
        remarks,
        is_news=is_news,
        clubs=clubs,
    )


async def _merge_club(
    library: Library,
    transaction: Transaction,
    part: ClubPart,
    table: ReceivedTable | None,
    roster: Roster,
) -> tuple[GameList, Club, Settings]:
    games = await library.games.change_within(transaction, lambda ours: ours.merged(part.games))
    await library.settings.change_within(
        transaction, lambda ours: with_other_setups(ours, part.settings)
    )
    club = await library.club.change_within(transaction, lambda c: part.merged_into(c, roster))
    if table:
        club = await table.seat_within(library, transaction, roster)
    return games, club, await library.settings.read_within(transaction)


def _typed_differently(ours: Journal, link: Journal) -> bool:
    return any(
        text and ours.cells.get(cell) not in (None, "", text) for cell, text in link.cells.items()
    )
