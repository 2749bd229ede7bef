"""The buttons that more than one way of entering has: the Holds' owners, and amounts of food."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Literal

import flet as ft

from companion.games.stray_cat.state import Table
from companion.ui import widgets as w
from companion.ui.boards.board import Snapshot
from companion.ui.boards.button_name import button_name
from companion.ui.runtime import Do, Ui, do, memo

# As between the score cards, so that a name has the room here that it has there.
_GAP = 4
_KEYS_A_ROW = 6

HoldLook = Literal["open", "wins", "chosen", "dim"]


def hold_row(
    ui: Ui, shown: Snapshot[Table], width: float, buttons: Sequence[tuple[HoldLook, Do]]
) -> ft.Control:
    each = w.shares(width, len(buttons), _GAP)
    holds = [
        _hold_button(ui, seat, shown.colour(ui, seat), each, look, action, shown.practising)
        for seat, (look, action) in enumerate(buttons)
    ]
    return w.row(holds, _GAP)


@memo
def _hold_button(
    ui: Ui, seat: int, colour: str, width: float, look: HoldLook, action: Do, names_card: bool
) -> ft.Control:
    colours = ui.colours
    fill, ink = {
        "open": (colour, colours.on_strong),
        "wins": (colour, colours.on_strong),
        "chosen": (None, colour),
        "dim": (colours.well, colours.quiet),
    }[look]
    lines = 1 if look in ("chosen", "wins") else 2
    parts = [button_name(ui, seat, ink, width - 8, 17, lines)]
    if names_card:
        # A learner would take a bare name for any card of that player's.
        parts = [w.text(ui, ui.say("board.hold", seat=seat), 17, bold=True, colour=ink, lines=1)]
    if look == "chosen":
        parts.insert(0, w.icon(ui, "check", ink, 16))
    wins = ui.say("board.wins") if look == "wins" else ""
    if wins:
        parts.append(w.text(ui, wins, w.fitting(ui, wins, width - 8, 11, 1), colour=ink, lines=1))
    return w.tappable(
        ui,
        ui.say.sentences([ui.say("board.hold", seat=seat), wins]),
        action,
        w.centred(parts),
        selected=True if look == "chosen" else None,
        width=width,
        height=ui.row,
        padding=ft.Padding.symmetric(horizontal=2),
        alignment=w.CENTRE,
        **w.surface(ui, fill, 18),
    )


class FoodKeys:
    """One tap for an amount of food. The last key leads on to larger amounts."""

    def __init__(self, choose: Callable[[int], Awaitable[None]]) -> None:
        self._choose = choose
        # The first amount of each page that was turned to.
        self._pages: list[int] = []

    def reset(self) -> None:
        self._pages.clear()

    def action_for_key(self, key: str) -> Do | None:
        return do(self._tap, int(key)) if key.isdecimal() else None

    def rows(self, ui: Ui, width: float, count: int) -> list[ft.Control]:
        each, say = w.shares(width, _KEYS_A_ROW, _GAP), ui.say

        def key(label: str, says: str, action: Do, symbol: str = "") -> ft.Control:
            return w.button(
                ui, label, action, width=each, says=says, symbol=symbol, size=21, radius=14
            )

        keys = [key("", say("board.food-less"), do(self._turn_back), "back")] if self._pages else []
        start = self._pages[-1] if self._pages else 0
        stop = start + count * _KEYS_A_ROW - len(keys) - 1
        keys += [
            key(str(food), say("board.food", food=food), do(self._tap, food))
            for food in range(start, stop)
        ]
        more = do(self._pages.append, stop)
        keys.append(key(f"{stop}+", say("board.food-or-more", food=stop), more))
        return w.in_rows(keys, _KEYS_A_ROW, _GAP)

    def _turn_back(self) -> None:
        del self._pages[-1:]

    async def _tap(self, food: int) -> None:
        await self._choose(food)
        self.reset()
