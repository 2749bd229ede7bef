"""Stray Cat's implementation of `Rules`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from types import MappingProxyType
from typing import Any

from companion.core.fields import Fields
from companion.core.refusal import Code, IllegalEntry
from companion.core.rules import Cell, Entry, Event, Moment, Rules, Setup, Standing, Step
from companion.core.set_by_hand import Values, after_correction, scores_set
from companion.games.stray_cat import entries, turn
from companion.games.stray_cat.entries import (
    Adjust,
    Catch,
    Chase,
    End,
    Feed,
    First,
    Hold,
    Land,
    Lay,
    Move,
)
from companion.games.stray_cat.highlights import highlights
from companion.games.stray_cat.layouts import certain_feed
from companion.games.stray_cat.state import PLACES, Phase, Table

# The owner of a Hold is stored as a pick with this value, to be saved and undone like any tap.
HOLD_PICK = "Hold"


class StrayCat(Rules[Table]):
    id = "stray-cat"
    spellings = ("Stray Cat", "ストレイキャット")
    seats = range(2, 5)
    merges_picks = False
    figure_kinds = MappingProxyType({"caught": "sum", "food": "sum", "catch": "most"})

    def read_setup(self, fields: Fields, seats: int) -> Setup:
        return {
            "first": fields.get("first", 0).index(seats),
            "cat": fields.get("cat", 0).index(PLACES),
        }

    def read_entry(self, fields: Fields, seats: int) -> Entry:
        return entries.read_entry(fields, seats)

    def start(self, seats: int, setup: Setup) -> Table:
        return Table((0,) * seats, setup["cat"], setup["first"])

    def apply(self, state: Table, entry: Entry) -> Step[Table]:
        if isinstance(entry, Adjust):
            return _adjust(state, entry)
        if state.over:
            raise IllegalEntry(Code.MATCH_OVER)
        match entry:
            case Lay(seat, place):
                return turn.lay(state, seat, place)
            case Move(seat, by):
                return turn.move(state, seat, by)
            case Land(place):
                return turn.land(state, place)
            case Chase():
                return turn.chase(state)
            case Hold(seat):
                return turn.hold(state, seat)
            case Feed(place):
                return turn.feed(state, place)
            case Catch(seats, food):
                return turn.catch(state, seats, food)
            case End():
                return turn.end(state)
            case First(seat):
                return _choose_first(state, seat)
        raise TypeError(entry)

    def candidates(self, state: Table) -> Iterator[Entry]:
        for place in range(PLACES):
            yield from (Lay(state.to_act, place), Land(place), Feed(place))
        for seat in range(state.seats):
            yield from (Hold(seat), First(seat))
        yield from (Move(state.to_act, 1), Move(state.to_act, -1), Chase(), End())

    def forced(self, state: Table) -> Entry | None:
        opened = (len(state.chased), state.holds)
        if state.outcomes is None:
            return End() if state.on_six and len(state.holds) == state.seats else None
        showing = [Chase(), *map(Hold, range(state.seats))]
        possible = [entry for entry in showing if self.allows(state, entry)]
        if possible:
            may_stop = any((each.chases, each.holds) == opened for each in state.outcomes)
            return possible[0] if len(possible) == 1 and not may_stop else None
        if state.on_six:
            return End()
        place = certain_feed(state.outcomes, state.feeds)
        return None if place is None else Feed(place)

    def adjustment(self, state: Table, changes: Mapping[str, Any]) -> tuple[Entry, ...]:
        # Without `first`, an `adjust` gives the start to a leader, even if no score changes.
        kept = "scores" not in changes and state.first not in state.leaders
        return super().adjustment(state, {"first": state.first, **changes} if kept else changes)

    def restatements(
        self, now: Table, then: Table, entries: tuple[Entry, ...]
    ) -> Iterator[tuple[Entry, ...]]:
        if isinstance(entry := entries[0], Adjust):
            fields = after_correction(entry.values, entry.fixed, _known(then), _known(now))
            yield (replace(entry, **fields),)
        elif isinstance(entry, Catch):
            yield entries
        elif isinstance(entry, First):
            yield from (entries, (Adjust(first=entry.seat),))
        else:
            yield from _turn_restatements(now, then, entries)

    def closing(
        self, now: Table, round: Sequence[Moment[Table]], lost: Sequence[Moment[Table]]
    ) -> tuple[Entry, ...]:
        feeds = [moment.entry for moment in lost if isinstance(moment.entry, Feed)]
        return (End(),) if now.on_six else tuple(feeds[: now.seats - len(now.feeds)])

    def rest_of_round(self, now: Table, round: Sequence[Moment[Table]]) -> tuple[Entry, ...]:
        """The old turn's other Feeds, unless a Feed entered again is none of them."""
        if now.on_six:
            return (End(),)
        old = Counter(moment.entry.place for moment in round if isinstance(moment.entry, Feed))
        entered = Counter(now.feeds)
        return tuple(map(Feed, (old - entered).elements())) if entered <= old else ()

    def standing(self, state: Table) -> Standing:
        if state.over:
            return Standing(state.scores, True, state.on_six, max(state.turns_done, 1), state.first)
        return Standing(state.scores, False, (), state.turns_done + 1, state.first)

    def between_rounds(self, state: Table) -> bool:
        return state.phase is Phase.READY

    def has_rounds(self, state: Table) -> bool:
        return state.turns_counted

    def missed_rounds(self, state: Table) -> bool:
        return not state.turns_counted

    def can_be_typed(self, state: Table, cell: Cell, value: str) -> bool:
        return not cell.row and value in ("", HOLD_PICK)

    def typed_event(self, state: Table, cell: Cell, value: str) -> Event:
        return Event("hold-chosen" if value else "hold-taken-out", cell.seat)

    def lowest_wins(self, setup: Setup) -> bool:
        return False

    def figures(self, rounds: Sequence[Sequence[Event]], seats: int) -> dict[str, tuple[int, ...]]:
        food = [
            [e.facts["food"] for turn in rounds for e in turn if e.seat == s] for s in range(seats)
        ]
        return {
            "caught": tuple(map(len, food)),
            "food": tuple(map(sum, food)),
            "catch": tuple(1 + max(each) if each else 0 for each in food),
        }

    def highlights(self, rounds: Sequence[Sequence[Moment[Table]]]) -> Iterable[Event]:
        return highlights(rounds)

    def table(self, state: Table) -> dict[str, Any]:
        if not state.followed:
            return {"cat": None, "food": None}
        return {"cat": state.cat, "food": list(state.food)}


def _known(table: Table) -> Values:
    followed = Adjust(table.scores, table.cat, table.food)
    return (followed if table.followed else Adjust(table.scores)).values


def _turn_restatements(
    now: Table, then: Table, entries: tuple[Entry, ...]
) -> Iterator[tuple[Entry, ...]]:
    if not now.followed:
        # A catch was put in before this turn, which was played on the table as it was then.
        for first in (now.first, then.first):
            yield (Adjust(cat=then.cat, food=then.food, first=first), *entries)
        return
    # A step is legal from any place, so a turn with steps must start where the cat really was.
    cats = [then.cat] if any(isinstance(entry, Move) for entry in entries) else [now.cat, then.cat]
    for cat, first in product(cats, (now.first, then.first)):
        bridge = Adjust(cat=None if cat == now.cat else cat, first=first)
        yield entries if (cat, first) == (now.cat, now.first) else (bridge, *entries)


def _choose_first(table: Table, seat: int) -> Step[Table]:
    turn.require_phase(table, Phase.READY)
    if seat not in table.leaders:
        raise IllegalEntry(Code.WRONG_FIRST, "not-leading", seat=seat)
    return Step(replace(table, first=seat), (Event("starts", seat),))


def _adjust(table: Table, entry: Adjust) -> Step[Table]:
    turn.require_phase(table, Phase.READY)
    after = replace(table, scores=entry.scores or table.scores)
    if table.followed or (entry.cat is not None and entry.food):
        cat = table.cat if entry.cat is None else entry.cat
        after = replace(after, cat=cat, food=entry.food or table.food, followed=True)
    after = replace(after, first=turn.next_first(after) if entry.first is None else entry.first)
    # Points and food come only from turns, so any before the first one mean that it was not.
    joined = not table.turns_done and (any(after.scores) or any(after.food))
    if joined or entry.missed:
        after = replace(after, turns_counted=False)
    events = [Event("table-matched"), *scores_set(table.scores, after.scores, entry.fixed)]
    if (after.cat, after.followed) != (table.cat, table.followed):
        events.append(Event("cat-set", facts={"place": after.cat}))
    events += [
        Event("fed", facts={"place": place, "food": food})
        for place, food in enumerate(after.food)
        if food != table.food[place]
    ]
    if after.first != table.first:
        events.append(Event("starts", after.first))
    return Step(after, tuple(events))
