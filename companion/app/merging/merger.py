"""Merges imported matches into the library's files."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import Literal

from companion.app.index.index_files import IndexEdit, read_listable
from companion.app.match.copies import copies_of, is_undecided
from companion.app.match.journal import Journal, Seat
from companion.app.match.journal_file import file_of, to_tables
from companion.app.merging.positions import Positions
from companion.app.merging.union import union
from companion.app.players.roster_merger import RosterMerger
from storage.store import Transaction

Outcome = Literal["added", "updated", "both", "skipped", "erased", "deleted-there"]


@dataclass
class Merger:
    transaction: Transaction
    # None in a preview, which must not fail on an index that has yet to be rebuilt.
    summaries: IndexEdit | None
    players: RosterMerger
    # The ids of matches that were deleted for good, and stay gone.
    erased: Collection[str]
    # For an id that a copy once had for itself, the id of its match. Merging adds to it.
    former_ids: dict[str, str]
    # Gives a match that is new here any place that the club knows for it.
    placed: Callable[[Journal, RosterMerger], Journal] | None = None
    added: set[str] = field(default_factory=set, init=False)

    async def merge(self, incoming: Journal) -> Outcome:
        return (await self.merge_into(await self.stored(incoming.id), incoming))[0]

    async def merge_into(self, ours: Journal | None, incoming: Journal) -> tuple[Outcome, Journal]:
        """`ours` is what `stored` gives. Also returns the match as it is here afterwards."""
        if incoming.origin.former_id:
            self.former_ids[incoming.origin.former_id] = incoming.id
        if ours is None and self.former_ids.get(incoming.id, incoming.id) in self.erased:
            return "erased", incoming
        if ours is None and self.placed and incoming.origin.kind not in ("log", "play"):
            incoming = self.placed(incoming, self.players)
        incoming = self._with_our_players(incoming, ours)
        if ours is None:
            await self._put(incoming)
            self.added.add(incoming.id)
            return "added", incoming
        positions = Positions(self.players.person)
        is_play = incoming.origin.kind == "play" and incoming.is_untouched_import
        plays_of = (each for each in copies_of(ours) if is_play and each.origin.kind != "play")
        if any(positions.was_exported_from(incoming, each) for each in plays_of):
            return "skipped", ours
        match = union(ours, incoming, positions)
        if to_tables(_comparable(match)) == to_tables(_comparable(ours)):
            return "skipped", ours
        if match.started != ours.started and self.summaries:
            await self.summaries.remove(ours.id, ours.started)
        await self._put(match)
        if len(match.other_copies) > len(ours.other_copies):
            return "both", match
        return "skipped" if self._visible(match) == self._visible(ours) else "updated", match

    async def delete_play(self, match_id: str) -> Literal["deleted", "edited", "absent"]:
        """For one that was deleted in BG Stats. What was edited here stays, as does our own."""
        ours = await self.stored(match_id)
        if ours is None or ours.notes.deleted or ours.origin.kind != "play":
            return "absent"
        if ours.has_history or ours.notes.edits or ours.other_copies:
            return "edited"
        await self._put(ours.noting(deleted=True))
        return "deleted"

    async def stored(self, match_id: str) -> Journal | None:
        """Raises for a match that cannot be replayed and listed, so that it is never replaced."""
        file = file_of(self.former_ids.get(match_id, match_id))
        return await self.transaction.read_or_set_aside(file, read_listable)

    async def _put(self, journal: Journal) -> None:
        if self.summaries:
            await self.summaries.put_match(journal)
        else:
            self.transaction.put(file_of(journal.id), to_tables(journal))

    def _visible(self, journal: Journal) -> object:
        def table(copy: Journal) -> object:
            people, facts = [*map(self.players.person, copy.seats)], copy.origin.facts
            roles = [(seat.get("role"), seat.get("teamRole")) for seat in facts.seats]
            said = facts.play.get("board"), facts.expansions, [*filter(any, roles)]
            typed = {cell: text for cell, text in copy.cells.items() if text}
            return people, copy.position.setup, copy.position.entries, typed, said

        notes = replace(journal.notes, edits={}, choice=None)
        return journal.started, notes, is_undecided(journal), [*map(table, copies_of(journal))]

    def _with_our_players(self, journal: Journal, ours: Journal | None) -> Journal:
        """Gives each seat a roster id. One with only a name gets the id stored under that name."""
        ids = {seat.name: seat.player for seat in ours.seats} if ours else {}

        def known(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
            named = (Seat(seat.player or ids.get(seat.name, ""), seat.name) for seat in seats)
            found = tuple(map(self.players.seat, named))
            self.players.sit_together(seat.player for seat in found)
            return found

        return replace(
            journal,
            opening=journal.opening._replace(seats=known(journal.opening.seats)),
            position=journal.position._replace(seats=known(journal.seats)),
            actions=tuple(
                replace(a, seats=known(a.seats)) if a.seats else a for a in journal.actions
            ),
            other_copies=tuple(self._with_our_players(c, ours) for c in journal.other_copies),
        )


def _comparable(journal: Journal) -> Journal:
    """The log of visits is not worth a write of its own."""
    return replace(journal, ancestry=replace(journal.ancestry, visited=""))
