"""What happens between rounds: choosing who starts, stopping early, playing on, and `adjust`."""

from dataclasses import replace

from companion.core.refusal import BadInput, Code, IllegalEntry
from companion.core.rules import NO_RESULT, Event, Step, clockwise
from companion.core.set_by_hand import scores_set
from companion.games.penguin_party.entries import Adjust
from companion.games.penguin_party.refusals import PenguinCode
from companion.games.penguin_party.state import Table


def finish_round(table: Table, *events: Event) -> Step[Table]:
    after = _next_round(table)
    if after.over:
        return Step(after, (*events, _verdict(after)))
    return Step(after, (*events, Event("starts", after.first)))


def choose_first(table: Table, seat: int) -> Step[Table]:
    _require_between_rounds(table)
    if seat not in table.may_start:
        raise IllegalEntry(Code.WRONG_FIRST, "has-started", seat=seat)
    return Step(replace(table, first=seat, next=seat), (Event("starts", seat),))


def stop_early(table: Table) -> Step[Table]:
    _require_between_rounds(table)
    after = replace(table, rounds=table.rounds_done)
    return Step(after, (Event("stopped"), _verdict(after)))


def play_on(table: Table) -> Step[Table]:
    if not table.over:
        raise IllegalEntry(Code.WRONG_PHASE, "not-over")
    if len(table.leaders) == 1:
        raise IllegalEntry(PenguinCode.NO_TIE, seat=table.leaders[0])
    first = (table.starters[-1] + 1) % table.seats if table.starters else table.first
    after = replace(table, rounds=table.rounds + 1, playing_on=True, first=first, next=first)
    return Step(after, (Event("played-on"), Event("starts", first)))


def adjust(table: Table, entry: Adjust) -> Step[Table]:
    _require_between_rounds(table)
    after = replace(table, scores=entry.scores or table.scores)
    events = [Event("table-matched"), *scores_set(table.scores, after.scores, entry.fixed)]
    current, last = table.round, max(table.rounds, 1)
    if entry.round is not None and entry.round != current:
        if not current < entry.round <= last:
            facts = {"key": "round", "value": entry.round, "low": current, "high": last}
            raise BadInput(Code.MALFORMED, "out-of-range", **facts)
        for _ in range(entry.round - current):
            after = replace(_next_round(after), rounds_skipped=after.rounds_skipped + 1)
        events.append(Event("round-set", facts={"round": entry.round}))
    first = after.first if entry.first is None else entry.first
    if first != table.first:
        events.append(Event("starts", first))
    return Step(replace(after, opening_scores=after.scores, first=first, next=first), tuple(events))


def _require_between_rounds(table: Table) -> None:
    if table.pyramid.cards:
        raise IllegalEntry(Code.WRONG_PHASE, "mid-round")


def _next_round(table: Table) -> Table:
    starters = (*table.starters, table.first)
    order = clockwise(table.first + 1, table.seats)
    first = next((seat for seat in order if seat not in starters), order[0])
    return replace(
        table,
        opening_scores=table.scores,
        pyramid=replace(table.pyramid, cards=()),
        left=(table.hand_size,) * table.seats,
        out=frozenset(),
        rounds_done=table.rounds_done + 1,
        starters=starters,
        first=first,
        next=first,
    )


def _verdict(table: Table) -> Event:
    if not table.has_result:
        return Event(NO_RESULT)
    return Event("won" if len(table.leaders) == 1 else "drawn", facts={"seats": table.leaders})
