"""Whether catches only is chosen, kept so that undo also takes back going back to following.

The view is not undone. So its `resumed` says how often the table must have been set for following
to hold.
"""

from collections.abc import Mapping

from companion.core.match import Match
from companion.games.stray_cat.entries import Adjust
from companion.games.stray_cat.state import Table
from companion.ui.boards.board import BoardCallbacks, Snapshot


def catches_chosen(shown: Snapshot[Table]) -> bool:
    return catches_chosen_in(shown.match, shown.view)


def catches_chosen_in(match: Match[Table], view: Mapping[str, int]) -> bool:
    resumed = view.get("resumed", 0)
    return bool(view.get("catches") or (resumed and _times_set(match) < resumed))


async def choose_catches(callbacks: BoardCallbacks[Table], on: bool) -> None:
    await callbacks.set_view("catches", int(on))
    await callbacks.set_view("resumed", 0)


async def follow_once_set(callbacks: BoardCallbacks[Table]) -> None:
    """Following begins with the next entry that sets the cat and the food."""
    await callbacks.set_view("resumed", _times_set(callbacks.snapshot().match) + 1)
    await callbacks.set_view("catches", 0)


def _times_set(match: Match[Table]) -> int:
    adjusts = (entry for entry in match.entries if isinstance(entry, Adjust))
    return sum(entry.cat is not None and entry.food is not None for entry in adjusts)
