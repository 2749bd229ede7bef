"""Lets one tap choose another start player."""

from collections.abc import Callable
from typing import Any

import flet as ft

from companion.core.rules import Entry
from companion.ui import widgets as w
from companion.ui.boards.board import BoardCallbacks
from companion.ui.boards.button_name import button_name
from companion.ui.boards.start_player import let_start, other_starters
from companion.ui.runtime import GAP, Ui, do

_LABEL_WIDTH = 72
_GAP = 4
# With more buttons than this, the label goes above them.
_MOST_BESIDE_LABEL = 3


def starter_row(
    ui: Ui, callbacks: BoardCallbacks[Any], first: Callable[[int], Entry], width: float
) -> ft.Control | None:
    """None when the rules leave no choice. With up to four players, it is one row high."""
    shown = callbacks.snapshot()
    if not (others := other_starters(shown, first)):
        return None
    beside = len(others) <= _MOST_BESIDE_LABEL
    each = w.shares(width - (_LABEL_WIDTH + GAP) * beside, len(others), _GAP)
    buttons = [
        w.tappable(
            ui,
            ui.say("match.let-start", seat=seat),
            do(let_start, callbacks, first(seat)),
            button_name(ui, seat, shown.colour(ui, seat), each - 6, 14),
            width=each,
            height=ui.row,
            alignment=w.CENTRE,
            **w.surface(ui, radius=14),
        )
        for seat in others
    ]
    words = ui.say("match.who-starts")
    lines = words if beside else words.replace("\n", "")
    label = w.spoken(words, w.quiet(ui, lines, 12 / ui.scale, lines=3, centred=beside))
    if beside:
        return w.row([ft.Container(label, expand=True), *buttons], _GAP, height=ui.row, width=width)
    return w.column([label, w.row(buttons, _GAP)], 2, width=width)
