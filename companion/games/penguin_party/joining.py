"""Joining midway: the rounds that were skipped were started by the seats before the start player.

An `adjust` credits the rounds that it skips to the start player before it, and the seats after
them. So a `first` goes before it, and is written anew whenever the start player is changed.
"""

from collections.abc import Sequence
from dataclasses import replace

from companion.core.rules import Entry, clockwise
from companion.games.penguin_party.entries import Adjust, First
from companion.games.penguin_party.state import Table


def preparation(table: Table, entries: Sequence[Entry]) -> tuple[Entry, ...]:
    """`entries` are made at `table`, between two rounds. The last may name a start player."""
    *earlier, last = entries
    seat = last.seat if isinstance(last, First) else getattr(last, "first", None)
    adjusts = [entry for entry in entries if isinstance(entry, Adjust)]
    skipped = max((entry.round or 0 for entry in adjusts), default=0) - table.round
    if seat is None or seat in table.starters or skipped <= 0:
        return (*earlier, last)
    waiting = [s for s in clockwise(seat, table.seats)[1:] if s not in table.starters]
    if skipped > len(waiting):
        return (*earlier, last)
    opener = [] if waiting[-skipped] == table.first else [First(waiting[-skipped])]
    *kept, final = (each for e in adjusts if (each := replace(e, first=None)) != Adjust())
    return (*opener, *kept, replace(final, first=seat))
