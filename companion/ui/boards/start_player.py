"""Who may be made the start player, and the tap that does it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from companion.core.corrections import prepared
from companion.core.refusal import Refusal
from companion.core.rules import Entry
from companion.ui.boards.board import BoardCallbacks, Snapshot


def other_starters(shown: Snapshot[Any], first: Callable[[int], Entry]) -> list[int]:
    """Those whom this screen may let start in place of the start player."""
    match = shown.match
    if shown.read_only or shown.practising or not match.rules.between_rounds(match.state):
        return []
    seats = []
    for seat in range(len(match.players)):
        with suppress(Refusal):
            prepared(match, first(seat))
            seats.append(seat)
    return [seat for seat in seats if seat != match.standing.first]


async def let_start(callbacks: BoardCallbacks[Any], entry: Entry) -> None:
    """Just after joining midway, this rewrites earlier entries. A correction does so by itself."""
    shown = callbacks.snapshot()
    after = prepared(shown.match, entry)
    if shown.is_live and after.entries != (*shown.match.entries, entry):
        await callbacks.amend("first", after)
    else:
        await callbacks.enter(entry)
