"""Merges what a link holds into the library, or finds out what that would do."""

from dataclasses import replace
from typing import NamedTuple

from companion.app.catalogue.own_pads import with_imported_pad
from companion.app.exchange.importing.receipts import changed_files, keep_receipt, settle
from companion.app.exchange.importing.unsaved import unsaved_transaction
from companion.app.exchange.links.reading import Contents
from companion.app.index.index_files import IndexEdit
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.app.match.journal import Journal
from companion.app.match.notes import Answer
from companion.app.merging.handovers import goes_on_from, replaces
from companion.app.merging.merger import Merger, Outcome
from companion.app.players.roster import PLAYERS, Roster, RosterMerger, read_roster
from companion.games.pads.pad import Pad
from storage.store import Transaction


class Kept(NamedTuple):
    # For each match, or for the pad.
    outcomes: tuple[Outcome, ...]
    # Each match as it is here afterwards.
    matches: tuple[Journal, ...]
    roster: Roster
    # The names that are new to the roster.
    newcomers: tuple[str, ...] = ()
    # The copies that were here before, where they differ from the link's. After an update, only
    # those that it replaced.
    differing: tuple[Journal, ...] = ()
    # For taking it back. Empty if nothing was stored.
    receipt: str = ""


async def preview(library: Library, contents: Contents) -> Kept:
    """Writes nothing."""
    transaction = unsaved_transaction(library.store)
    return await _merge(library, contents, transaction, _NoIndex(library.store, transaction))


async def keep(library: Library, contents: Contents, name: str) -> Kept:
    """`name` is what Settings lists it under, among the imports that can be taken back."""

    async def edit(transaction: Transaction, summaries: IndexEdit) -> Kept:
        kept = await _merge(library, contents, transaction, summaries)
        changed = [outcome for outcome in kept.outcomes if outcome != "skipped"]
        if not (changed and changed_files(transaction)):
            return kept
        count = len(changed) if contents.matches else 0
        return kept._replace(receipt=await keep_receipt(library.store, transaction, name, count))

    kept = await library.edit(edit)
    await settle(library)
    return kept


class _NoIndex(IndexEdit):
    """A preview needs no index, and so does not fail on one that has yet to be rebuilt."""

    async def put(self, summary: object) -> None:
        return

    async def remove(self, match_id: str, started: str) -> None:
        return


async def _merge(
    library: Library, contents: Contents, transaction: Transaction, summaries: IndexEdit
) -> Kept:
    before = await transaction.read_or_set_aside(PLAYERS, read_roster) or Roster()
    if contents.pad:
        return Kept((await _merge_pad(library, contents.pad, transaction),), (), before)
    players = RosterMerger(before)
    merger = Merger(transaction, summaries, players)
    outcomes: list[Outcome] = []
    matches, differing = [], []
    for link in contents.matches:
        ours = await merger.copies_of(link)
        outcomes.append(await _merge_match(merger, link, ours))
        copies = await merger.copies_of(link)
        if outcomes[-1] == "updated":
            ours = [old for old in ours if not any(_same_moves(old, new) for new in copies)]
        differing += [c for c in ours if not (_same_moves(c, link) or _same_scores(c, link))]
        matches.append(next((each for each in copies if _same_moves(each, link)), copies[0]))
    roster, is_news = players.roster(), {*outcomes} != {"skipped"}
    if is_news and roster != before:
        transaction.put(PLAYERS, roster.to_tables())
    newcomers = (each.name for each in roster.players if is_news and not before.named(each.name))
    return Kept(tuple(outcomes), tuple(matches), roster, tuple(newcomers), tuple(differing))


async def _merge_match(merger: Merger, link: Journal, copies: list[Journal]) -> Outcome:
    """Totals stand beside a copy that has the moves. If they went on from it, they count."""
    outdated = [each for each in copies if goes_on_from(link, each) and not replaces(link, each)]
    if not outdated or any(_same_scores(each, link) for each in copies):
        return await merger.merge(link)
    for each in outdated:
        # It was finished on the other phone, so home should not offer to continue it. The mark has
        # no stamp, as it is no edit, and must not stop that phone's copy if they play on.
        if each.status == "running":
            await merger.put(replace(each, notes=replace(each.notes, abandoned=True)))
    stamp = 1 + max(each.notes.answer.stamp for each in copies)
    return await merger.merge(link.noting(answer=Answer(stamp, max(2, len(copies)))))


def _same_moves(one: Journal, other: Journal) -> bool:
    these, those = one.position, other.position
    return (these.setup, these.entries) == (those.setup, those.entries)


def _same_scores(one: Journal, other: Journal) -> bool:
    these, those = one.match.standing, other.match.standing
    return these.over and (these.scores, these.winners) == (those.scores, those.winners)


async def _merge_pad(library: Library, pad: Pad, transaction: Transaction) -> Outcome:
    is_new = False

    def added(games: GameList) -> GameList:
        nonlocal is_new
        after = with_imported_pad(games, pad)
        is_new = after is not games
        return after

    await library.games.change_within(transaction, added)
    return "added" if is_new else "skipped"
