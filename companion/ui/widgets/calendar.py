"""A month's days to tap, for choosing a date with no typing."""

import calendar
from collections.abc import Awaitable, Callable
from datetime import date

import flet as ft

from companion.app.basics.period import EARLIEST, LATEST, tonight
from companion.ui.runtime import Dialog, Ui, do
from companion.ui.widgets.basics import (
    CENTRE,
    Box,
    blank,
    column,
    fitting,
    quiet,
    row,
    spoken,
    surface,
    tappable,
    text,
)
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.frame import page_width


def calendar_dialog(title: str, marked: date, choose: Callable[[date], Awaitable[None]]) -> Dialog:
    """It closes before `choose` is called, which may open another."""
    shown = {"month": marked.replace(day=1)}

    today = tonight()

    def turn(months: int) -> None:
        year, month = divmod(shown["month"].year * 12 + shown["month"].month - 1 + months, 12)
        if EARLIEST.year <= year <= LATEST.year:
            shown["month"] = date(year, month + 1, 1)

    def body(ui: Ui) -> list[ft.Control]:
        month, say, width = shown["month"], ui.say, page_width(ui) / 7

        def arrow(symbol: str, says: str, months: int) -> ft.Control:
            return icon_button(ui, symbol, say(says), do(turn, months))

        def day_button(day: date) -> ft.Control:
            if day.month != month.month:
                return blank(width, ui.row)
            here = day == marked
            face = text(
                ui,
                str(day.day),
                17,
                bold=day <= today,
                colour=ui.colours.on_strong if here else ui.colours.quiet if day > today else None,
            )
            box = surface(ui, ui.colours.accent, 24) if here else {}
            size: Box = {"width": width, "height": ui.row, "alignment": CENTRE}
            return tappable(
                ui, say.day(day), ui.closing(do(choose, day)), face, selected=here, **size, **box
            )

        name = say.month(month)
        words = text(ui, name, fitting(ui, name, page_width(ui) - 196, 17), bold=True, centred=True)
        top = [
            arrow("first", "calendar.year-before", -12),
            arrow("back", "calendar.month-before", -1),
            ft.Container(spoken(name, words, live_region=True), expand=True),
            arrow("forward", "calendar.month-after", 1),
            arrow("last", "calendar.year-after", 12),
        ]
        weekdays = [
            quiet(ui, d, 12, centred=True, width=width) for d in say("date.weekdays").split("|")
        ]
        weeks = calendar.Calendar().monthdatescalendar(month.year, month.month)
        # Always six weeks high, so that the arrows stay under the finger.
        days = column([row([*map(day_button, week)], 0) for week in weeks], 0, height=6 * ui.row)
        return [row(top, 0), ft.Semantics(content=row(weekdays, 0), exclude_semantics=True), days]

    return Dialog(title, body)
