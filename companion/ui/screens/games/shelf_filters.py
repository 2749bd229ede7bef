"""The row of buttons that narrow the shelf down."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import flet as ft

from companion.app.catalogue.shelf_filter import ShelfFilter
from companion.games.pads.pad import MOST_PLAYERS
from companion.ui import widgets as w
from companion.ui.runtime import TARGET, Dialog, Do, Ui, do
from companion.ui.screens.common.tonight import load_tonight
from companion.ui.screens.library_screen import LibraryScreen

_OFFERED = {
    "players": range(1, MOST_PLAYERS + 1),
    "minutes": (15, 20, 30, 45, 60, 90, 120, 180),
    "age": (4, 5, 6, 7, 8, 9, 10, 12, 14, 16),
}
_SWITCHES = ("owned", "not_lately")
_GAP = 4


class ShelfFilters:
    def __init__(self, screen: LibraryScreen) -> None:
        self._screen = screen
        self.chosen = ShelfFilter()

    def build(self, ui: Ui) -> ft.Control:
        values = {name: getattr(self.chosen, name) for name in (*_OFFERED, *_SWITCHES)}
        labels = {
            name: ui.say(f"shelf.chosen.{name}", count=n)
            if n and name in _OFFERED
            else ui.say(f"shelf.filter.{name}")
            for name, n in values.items()
        }
        least = {k: max(TARGET, w.ems(label) * 13 * ui.scale + 13) for k, label in labels.items()}
        # They fill one row, or wrap if they need more.
        spare = max(0, w.shares(w.page_width(ui) - sum(least.values()) - 1, len(labels), _GAP))
        buttons = [
            w.button(
                ui,
                labels[name],
                do(self._ask, name) if name in _OFFERED else do(self._set, name, not value),
                "strong" if value else "plain",
                width=least[name] + spare,
                size=13,
                selected=bool(value),
            )
            for name, value in values.items()
        ]
        return w.row(buttons, _GAP, wrap=True, run_spacing=_GAP)

    def clear(self) -> None:
        self.chosen = ShelfFilter()

    async def with_players(self, then: Callable[[], Awaitable[None]]) -> None:
        """Goes on once the number of players is known: chosen, free tonight, or asked for."""
        if players := self.chosen.players or await self._free():
            self._set("players", players)
            await then()
        else:
            await self._ask("players", do(then))

    async def _free(self) -> int:
        count = len((await load_tonight(self._screen.library, self._screen.say)).free)
        return count if count > 1 else 0

    async def _ask(self, name: str, then: Do | None = None) -> None:
        free = await self._free() if name == "players" else 0
        present = getattr(self.chosen, name)

        def choose(ui: Ui, value: int) -> Do:
            chosen = ui.closing(do(self._set, name, value))
            return chosen.then(then) if then else chosen

        def body(ui: Ui) -> list[ft.Control]:
            say, parts = ui.say, [_numbers(ui, _OFFERED[name], present, choose)]
            if free:
                label = say("shelf.filter.free", count=free)
                parts.insert(0, w.button(ui, label, choose(ui, free), "strong"))
            if present:
                parts.append(w.button(ui, say("shelf.filter.any"), choose(ui, 0)))
            return parts

        self._screen.overlays.open_dialog(Dialog(self._screen.say(f"shelf.ask.{name}"), body))

    def _set(self, name: str, value: Any) -> None:
        self.chosen = self.chosen._replace(**{name: value})


def _numbers(
    ui: Ui, numbers: Sequence[int], present: int, choose: Callable[[Ui, int], Do]
) -> ft.Control:
    across = 5 if len(numbers) % 5 == 0 else 4
    keys = [
        w.button(
            ui,
            str(number),
            choose(ui, number),
            "strong" if number == present else "plain",
            width=w.shares(w.page_width(ui), across, 6),
            size=18,
            radius=14,
            selected=number == present,
        )
        for number in numbers
    ]
    return w.column(w.in_rows(keys, across, 6), 6)
