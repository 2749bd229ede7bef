"""The months that have matches, year by year, for a jump through History."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import date
from itertools import groupby

import flet as ft

from companion.ui import widgets as w
from companion.ui.runtime import Dialog, Ui, do

_ACROSS = 6


def month_dialog(
    title: str, months: Sequence[date], choose: Callable[[date | None], Awaitable[None]]
) -> Dialog:
    """`months` are the newest first. `choose` gets None for the latest matches."""
    years = [(year, [*days][::-1]) for year, days in groupby(months, lambda day: day.year)]
    pager = w.Pager(8)

    def body(ui: Ui) -> list[ft.Control]:
        say, width = ui.say, w.shares(w.page_width(ui), _ACROSS)
        names = say("date.months-short").split("|")
        parts = [w.button(ui, say("history.latest"), ui.closing(do(choose, None)))]
        for year, days in years[: pager.shown]:
            buttons = [
                w.button(
                    ui,
                    names[day.month - 1],
                    ui.closing(do(choose, day)),
                    width=width,
                    size=14,
                    radius=14,
                    says=say.month(day),
                )
                for day in days
            ]
            rows = [w.row(buttons[n : n + _ACROSS]) for n in range(0, len(buttons), _ACROSS)]
            parts.append(w.column([w.heading(ui, say("date.year", year=year)), *rows]))
        return [*parts, *pager.button(ui, len(years))]

    return Dialog(title, body)
