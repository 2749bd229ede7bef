"""How later Penguin Party entries are kept when an earlier one is corrected."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.core.rules import Entry, Moment, common_prefix_length
from companion.core.set_by_hand import after_correction
from companion.games.penguin_party.entries import Adjust, Drop, First, Play, Tally
from companion.games.penguin_party.pyramid import Pyramid, Spot
from companion.games.penguin_party.state import Table


def restatements(
    now: Table, then: Table, entries: tuple[Entry, ...]
) -> Iterator[tuple[Entry, ...]]:
    match entries[0]:
        case Adjust() as entry:
            tables = (Adjust(table.scores, table.round).values for table in (then, now))
            yield (replace(entry, **after_correction(entry.values, entry.fixed, *tables)),)
        case First(seat):
            yield from (entries, (Adjust(first=seat),))
        case _:
            if now.starters == then.starters:
                # Only this round's start player can have changed, so shift all its entries to
                # match.
                yield tuple(
                    _shift_seat(each, now.first - then.first, now.seats) for each in entries
                )
            yield entries
            if not now.over:
                yield (Adjust(first=then.first), *entries)


def entry_restatements(now: Table, then: Table, entry: Entry) -> list[Entry]:
    """Gives a later card or drop-out to whoever is now next. A card keeps its place on the pyramid.

    The app assigns each card to the next player, so adding or removing one shifts all later ones.
    """
    match entry:
        case Play(_, row, col, colour):
            spots = _same_spot(now.pyramid, then.pyramid, Spot(row, col))
            return [Play(now.next, *spot, colour) for spot in spots]
        case Drop():
            return [Drop(now.next)]
    return [entry]


def closing(now: Table, round: Sequence[Moment[Table]]) -> tuple[Entry, ...]:
    """Ends the round with a tally of the cards that each player had left, as corrected."""
    events = (event for moment in round for event in moment.events)
    left = {event.seat: event.facts["left"] for event in events if "left" in event.facts}
    left |= {seat: now.left[seat] for seat in now.out}
    if len(left) < now.seats:
        return ()
    return (Tally(tuple(left[seat] for seat in range(now.seats))),)


def _shift_seat(entry: Entry, by: int, seat_count: int) -> Entry:
    return (
        replace(entry, seat=(entry.seat + by) % seat_count)
        if isinstance(entry, Play | Drop)
        else entry
    )


def _same_spot(now: Pyramid, then: Pyramid, spot: Spot) -> list[Spot]:
    """A card more or less in the bottom row shifts the columns beyond it."""
    if spot.row == 0:
        if not now.cards:
            return [Spot(0, 0)]
        return [Spot(0, now.bottom.start - 1 if spot.col < 0 else now.bottom.stop)]
    # Cards before the correction are the same, and those after it pair up from the last one.
    same = common_prefix_length(then.cards, now.cards)
    pairs = zip(reversed(then.cards[same:]), reversed(now.cards[same:]), strict=False)
    shift = {old: new.col - old.col for (old, _), (new, _) in pairs if old.row == new.row}
    below = (Spot(spot.row - 1, spot.col), Spot(spot.row - 1, spot.col + 1))
    shifts = sorted({shift.get(each, 0) for each in below}, key=abs)
    return [Spot(spot.row, spot.col + by) for by in shifts]
