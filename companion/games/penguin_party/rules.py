"""Penguin Party's implementation of `Rules`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from companion.core.fields import Fields
from companion.core.refusal import Code, IllegalEntry
from companion.core.rules import Cell, Entry, Event, Moment, Rules, Setup, Standing, Step
from companion.games.penguin_party import corrections, entries, joining, plays, rounds
from companion.games.penguin_party.entries import (
    Adjust,
    Drop,
    End,
    First,
    Play,
    PlayOn,
    Starter,
    Tally,
)
from companion.games.penguin_party.highlights import highlights
from companion.games.penguin_party.pyramid import COLOURS, Pyramid, Spot
from companion.games.penguin_party.state import HAND_SIZES, Table, bottom_width


class PenguinParty(Rules[Table]):
    id = "penguin-party"
    seats = range(2, 7)
    spellings = ("Penguin Party", "ペンギンパーティー", "ペンギンパーティ", "Pingu-Party")
    bgg_id = 56933
    figure_kinds = MappingProxyType({"clean": "sum", "lost": "a round"})

    def read_setup(self, fields: Fields, seats: int) -> Setup:
        return {
            "first": fields.get("first", 0).index(seats),
            "eight": fields.get("eight", "green").word(COLOURS),
        }

    def read_entry(self, fields: Fields, seats: int) -> Entry:
        return entries.read_entry(fields, seats)

    def start(self, seats: int, setup: Setup) -> Table:
        return Table(
            scores=(0,) * seats,
            opening_scores=(0,) * seats,
            pyramid=Pyramid(bottom_width(seats), setup["eight"]),
            left=(HAND_SIZES[seats],) * seats,
            first=setup["first"],
            next=setup["first"],
            rounds=seats,
        )

    def apply(self, state: Table, entry: Entry) -> Step[Table]:
        if state.over and not isinstance(entry, Adjust | PlayOn):
            raise IllegalEntry(Code.MATCH_OVER)
        match entry:
            case Starter(colour):
                return plays.lay_starter(state, colour)
            case Play(seat, row, col, colour):
                return plays.play(state, seat, Spot(row, col), colour)
            case Drop(seat):
                return plays.drop(state, seat)
            case Tally(left):
                return plays.tally(state, left)
            case End():
                return rounds.stop_early(state)
            case PlayOn():
                return rounds.play_on(state)
            case First(seat):
                return rounds.choose_first(state, seat)
            case Adjust():
                return rounds.adjust(state, entry)
        raise TypeError(entry)

    def can_be_typed(self, state: Table, cell: Cell, value: str) -> bool:
        return not cell.row and value in ("", *map(str, range(state.hand_size + 1)))

    def candidates(self, state: Table) -> Iterator[Entry]:
        yield from map(Starter, COLOURS)
        for spot, colours in state.pyramid.open.items():
            yield from (Play(state.next, *spot, colour) for colour in colours)
        yield from map(First, range(state.seats))
        yield from (Drop(state.next), End(), PlayOn())

    def forced(self, state: Table) -> Entry | None:
        return None if state.pyramid.open else Drop(state.next)

    def adjustment(self, state: Table, changes: Mapping[str, Any]) -> tuple[Entry, ...]:
        return joining.preparation(state, [entries.read_adjust(Fields(changes), state.seats)])

    def preparation(self, state: Table, entries: Sequence[Entry]) -> tuple[Entry, ...]:
        return joining.preparation(state, entries)

    def restatements(
        self, now: Table, then: Table, entries: tuple[Entry, ...]
    ) -> Iterator[tuple[Entry, ...]]:
        return corrections.restatements(now, then, entries)

    def entry_restatements(self, now: Table, then: Table, entry: Entry) -> list[Entry]:
        return corrections.entry_restatements(now, then, entry)

    def closing(
        self, now: Table, round: Sequence[Moment[Table]], lost: Sequence[Moment[Table]]
    ) -> tuple[Entry, ...]:
        return corrections.closing(now, round)

    def standing(self, state: Table) -> Standing:
        winners = state.leaders if state.over and state.has_result else ()
        return Standing(state.scores, state.over, winners, state.round, state.first)

    def missed_rounds(self, state: Table) -> bool:
        return bool(state.rounds_skipped)

    def is_complete(self, state: Table) -> bool:
        return state.rounds_done >= state.seats

    def has_result(self, state: Table) -> bool:
        return state.has_result

    def between_rounds(self, state: Table) -> bool:
        return not state.pyramid.cards

    def lowest_wins(self, setup: Setup) -> bool:
        return True

    def figures(self, rounds: Sequence[Sequence[Event]], seats: int) -> dict[str, tuple[int, ...]]:
        left = [
            [e.facts["left"] for each in rounds for e in each if e.seat == s] for s in range(seats)
        ]
        return {
            "clean": tuple(each.count(0) for each in left),
            "lost": tuple(map(sum, left)),
            "rounds": tuple(map(len, left)),
        }

    def highlights(self, rounds: Sequence[Sequence[Moment[Table]]]) -> Iterable[Event]:
        return highlights(rounds)

    def table(self, state: Table) -> dict[str, Any]:
        spots = [[*spot, list(colours)] for spot, colours in state.pyramid.open.items()]
        return {"next": state.next, "left": list(state.left), "open": spots}
