"""From the counts that are typed for a round to the entry that scores it."""

from collections.abc import Mapping

from companion.core.refusal import Refusal
from companion.games.penguin_party.entries import Tally
from companion.games.penguin_party.refusals import PenguinCode
from companion.games.penguin_party.state import Table


def known_counts(table: Table, picks: Mapping[int, str]) -> dict[int, int]:
    """By seat. Those who are out of the round are not asked again."""
    picked = {seat: int(value) for seat, value in picks.items() if value.isdecimal()}
    return {seat: table.left[seat] for seat in table.out} | picked


def uncounted(table: Table, picks: Mapping[int, str]) -> list[int]:
    counts = known_counts(table, picks)
    return [seat for seat in range(table.seats) if seat not in counts]


def tally_of(table: Table, picks: Mapping[int, str]) -> Tally:
    if missing := uncounted(table, picks):
        raise Refusal(PenguinCode.COUNT_MISSING, seat=missing[0])
    counts = known_counts(table, picks)
    return Tally(tuple(counts[seat] for seat in range(table.seats)))
