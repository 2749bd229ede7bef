"""The keys under a sheet: a keypad for any number or sum, or a key for each of a few."""

import math
from collections.abc import Awaitable, Callable, Sequence

import flet as ft

from companion.games.score_sheet.sums import ERASE
from companion.ui import widgets as w
from companion.ui.runtime import Do, Ui, do, memo

GAP = 4
_TALL = (("7", "8", "9", ERASE), ("4", "5", "6", "-"), ("1", "2", "3", "+"))
_LOW = (("1", "2", "3", "4", "5", ERASE), ("6", "7", "8", "9", "0", "+"))

Press = Callable[[str], Awaitable[None]]
# Makes the button that goes on, at a given width.
Advance = Callable[[float], ft.Control]


def keypad(ui: Ui, width: float, press: Press, extra: str, advance: Advance) -> list[ft.Control]:
    """`extra` is the decimal point, `00` or none. A low screen has one row less."""
    low = not ui.wide and ui.height < 700 * ui.scale
    rows, last = (_LOW, ("-", extra)) if low else (_TALL, ("0", extra))
    each, keys = w.shares(width, len(rows[0]), GAP), tuple(filter(None, last))
    bottom = w.row([_keys(ui, keys, each, press), advance(width - len(keys) * (each + GAP))], GAP)
    return [*(_keys(ui, keys, each, press) for keys in rows), bottom]


def key_rows(
    ui: Ui, width: float, keys: Sequence[tuple[str, Do, w.Kind, str | None]], most_across: int = 6
) -> list[ft.Control]:
    """Each key has a label, an action, a look and a colour."""
    across = math.ceil(len(keys) / math.ceil(len(keys) / most_across))
    each = w.shares(width, across, GAP)
    buttons = [
        w.button(ui, label, action, kind, width=each, colour=colour, size=22, radius=14)
        for label, action, kind, colour in keys
    ]
    return [w.row(buttons[n : n + across], GAP) for n in range(0, len(buttons), across)]


@memo
def _keys(ui: Ui, keys: tuple[str, ...], width: float, press: Press) -> ft.Control:
    def key_button(key: str) -> ft.Control:
        says = (
            key
            if key.isdecimal()
            else ui.say("board.erase" if key == ERASE else f"board.key.{key}")
        )
        return w.button(
            ui,
            "" if key == ERASE else key.replace("-", "\N{MINUS SIGN}"),
            do(press, key),
            "plain" if key.isdecimal() else "dim",
            width=width,
            symbol="erase" if key == ERASE else "",
            says=says,
            size=24,
            radius=14,
        )

    return w.row([key_button(key) for key in keys], GAP)
