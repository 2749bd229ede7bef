"""The buttons that choose a period."""

from collections.abc import Awaitable, Callable
from datetime import date
from typing import get_args

import flet as ft

from companion.app.basics.period import ALL_TIME, ChosenPeriod, Kind, Period, tonight
from companion.ui import widgets as w
from companion.ui.runtime import TARGET, Ui, do
from companion.ui.runtime.screen import Screen
from companion.ui.widgets.calendar import calendar_dialog


class PeriodPicker:
    def __init__(
        self, screen: Screen, chosen: ChosenPeriod, reload: Callable[[], Awaitable[None]]
    ) -> None:
        self._screen, self._chosen, self._reload = screen, chosen, reload

    @property
    def period(self) -> Period:
        return self._chosen.period

    def build(self, ui: Ui) -> ft.Control:
        period, kinds = self.period, get_args(Kind)
        labels = {kind: ui.say(f"period.{kind}") for kind in kinds}
        least = {k: max(TARGET, w.ems(label) * 13 * ui.scale + 14) for k, label in labels.items()}
        # They fill one row, or wrap if they need more.
        spare = max(0, w.shares(w.page_width(ui) - sum(least.values()) - 1, len(kinds), 4))
        buttons = [
            w.button(
                ui,
                labels[kind],
                do(self._choose_kind, kind),
                "strong" if kind == period.kind else "plain",
                width=least[kind] + spare,
                size=14,
                radius=16,
                selected=kind == period.kind,
            )
            for kind in kinds
        ]
        name = ui.say.period(period)
        words = w.text(
            ui, name, w.fitting(ui, name, w.page_width(ui) - 100, 17), bold=True, centred=True
        )
        middle = ft.Container(w.spoken(name, words, live_region=True), expand=True)
        parts = [self._arrow(ui, -1), middle, self._arrow(ui, 1)]
        stepper = w.row(parts, 0, height=ui.row, visible=period != ALL_TIME)
        return w.column([w.row(buttons, 4, wrap=True, run_spacing=4), stepper], 2)

    def _arrow(self, ui: Ui, direction: int) -> ft.Control:
        if self.period.kind in ("all", "dates"):
            return w.blank(0, 0)
        symbol, says = ("back", "period.before") if direction < 0 else ("forward", "period.after")
        step = do(self._choose, self.period.next(direction))
        return w.icon_button(ui, symbol, ui.say(says), step)

    async def _choose_kind(self, kind: Kind) -> None:
        """Shows that kind of period around the one on show: from November 2025, Year is 2025."""
        if kind == "dates":
            ask_for_dates(self._screen, self.period, self._choose)
        else:
            day = tonight() if kind == "night" else min(self.period.last, tonight())
            await self._choose(Period.around(kind, day))

    async def _choose(self, period: Period) -> None:
        self._chosen.period = period
        await self._reload()


def ask_for_dates(
    screen: Screen, shown: Period, choose: Callable[[Period], Awaitable[None]]
) -> None:
    """One calendar for each end, which may be given in either order."""

    def ask(title: str, marked: date, then: Callable[[date], Awaitable[None]]) -> None:
        screen.overlays.open_dialog(calendar_dialog(screen.say(title), marked, then))

    async def ask_for_the_end(first: date) -> None:
        ask("period.to", first, lambda last: choose(Period(*sorted((first, last)))))

    ask("period.from", tonight() if shown == ALL_TIME else shown.first, ask_for_the_end)
