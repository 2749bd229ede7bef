"""Takes matches and players from elsewhere into the library, and never wipes anything."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from companion.app.exchange.records import derived_id
from companion.app.index import IndexEdit
from companion.app.journal import Journal, Position, Seat
from companion.app.journal_file import file_of, from_tables, to_tables
from companion.app.roster import Arrivals
from companion.app.summary import summarise
from storage.store import Transaction

Outcome = Literal["added", "updated", "both", "skipped"]


@dataclass
class Merger:
    transaction: Transaction
    summaries: IndexEdit
    players: Arrivals

    async def merge(self, incoming: Journal, *, only_a_result: bool = False) -> Outcome:
        """Diverged copies of a match take the ids of a fixed series, so each is found again.

        With `only_a_result`, any copy with the same scores and winners is the same match.
        """
        incoming = self._with_our_players(incoming)
        original = incoming.notes.copy_of or incoming.id
        number = 0
        while True:
            match_id = derived_id(original, number) if number else original
            local = await self.transaction.read_or_set_aside(file_of(match_id), from_tables)
            if local is None:
                copy = incoming.noting(copy_of=original if number else "")
                await self._put(replace(copy, id=match_id))
                return "both" if number else "added"
            same_result = local.match.standing[:3] == incoming.match.standing[:3]
            merged = local if only_a_result and same_result else self._combined(local, incoming)
            if merged is not None:
                merged = _with_notes_of(merged, incoming)
                if merged is local:
                    return "skipped"
                await self._put(merged)
                return "updated"
            number += 1

    async def _put(self, journal: Journal) -> None:
        self.transaction.put(file_of(journal.id), to_tables(journal))
        await self.summaries.put(summarise(journal))

    def _combined(self, local: Journal, incoming: Journal) -> Journal | None:
        """Whichever went on from the other; None when they have diverged."""
        if local.match.rules is not incoming.match.rules:
            return None
        carried_on = (
            incoming.cursor > len(local.actions)
            and incoming.actions[: len(local.actions)] == local.actions
        )
        if carried_on and self._leads_to(local.opening, incoming.opening):
            moved = replace(local, actions=incoming.actions, revision=local.revision + 1)
            return moved.at(incoming.cursor)
        if any(self._leads_to(incoming.position, each) for each in _furthest(local)):
            return local
        if any(self._leads_to(local.position, each) for each in _furthest(incoming)):
            return local.amending(
                "import", incoming.match, [seat.player for seat in incoming.seats]
            )
        return None

    def _leads_to(self, earlier: Position, later: Position) -> bool:
        people = [[self.players.person(seat) for seat in each.seats] for each in (earlier, later)]
        same_table = people[0] == people[1] and earlier.setup == later.setup
        return same_table and later.entries[: len(earlier.entries)] == earlier.entries

    def _with_our_players(self, journal: Journal) -> Journal:
        def known(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
            return tuple(map(self.players.seat, seats))

        return replace(
            journal,
            opening=journal.opening._replace(seats=known(journal.opening.seats)),
            position=journal.position._replace(seats=known(journal.seats)),
            actions=tuple(
                replace(a, seats=known(a.seats)) if a.seats else a for a in journal.actions
            ),
        )


def _furthest(journal: Journal) -> Iterator[Position]:
    """How far the match had come before each amendment, and after its last action."""
    position, start = journal.opening, 0
    for index, action in enumerate(journal.actions):
        if action.keep is not None:
            position, start = position.after(journal.actions[start:index]), index
            yield position
    yield position.after(journal.actions[start:])


def _with_notes_of(journal: Journal, other: Journal) -> Journal:
    ours, theirs = journal.notes, other.notes
    if ours.note in theirs.note:
        note = theirs.note
    else:
        note = ours.note if theirs.note in ours.note else f"{ours.note}\n{theirs.note}"
    place = ours.place or theirs.place
    return (
        journal
        if (note, place) == (ours.note, ours.place)
        else journal.noting(note=note, place=place)
    )
