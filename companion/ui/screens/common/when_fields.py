"""The date, time and length of a match, as they are being chosen."""

from datetime import date, timedelta

import flet as ft

from companion.app.basics.period import tonight
from companion.app.match.timing import start_on, typed_minutes, typed_time
from companion.core.refusal import BadInput, Code
from companion.ui import widgets as w
from companion.ui.runtime import GAP, Do, Overlays, Ui, do
from companion.ui.widgets.calendar import calendar_dialog


class WhenFields:
    def __init__(self, night: date) -> None:
        self.night = night
        self.time, self.length = w.Typed(), w.Typed()

    def started(self) -> str:
        return start_on(self.night, typed_time(self.time.value))

    def minutes(self) -> int:
        return typed_minutes(self.length.value)

    def date_row(self, ui: Ui, overlays: Overlays) -> ft.Control:
        say, today = ui.say, tonight()
        named = {today - timedelta(1): say("past.yesterday"), today: say("past.today")}
        width = w.page_width(ui) * 0.29

        def option(label: str, action: Do, on: bool, width: float, says: str = "") -> ft.Control:
            kind: w.Kind = "strong" if on else "plain"
            return w.button(ui, label, action, kind, width=width, size=15, selected=on, says=says)

        other, chosen = say("past.other-day"), say.short_day(self.night)
        calendar = do(
            overlays.open_dialog, calendar_dialog(say("past.when"), self.night, self._choose)
        )
        is_other = self.night not in named
        return w.row(
            [
                *(
                    option(label, do(self._choose, n), n == self.night, width)
                    for n, label in named.items()
                ),
                option(
                    chosen if is_other else other,
                    calendar,
                    is_other,
                    w.page_width(ui) - 2 * (width + GAP),
                    say.sentences([other, chosen]) if is_other else other,
                ),
            ]
        )

    def time_row(self, ui: Ui) -> ft.Control:
        fields = [
            w.text_field(ui, ui.say("past.time"), self.time, hint_text="19:30", expand=True),
            w.text_field(ui, ui.say("past.length"), self.length, hint_text="45", expand=True),
        ]
        return w.row(fields, margin=ft.Margin.only(top=6))

    async def _choose(self, night: date) -> None:
        if night > tonight():
            raise BadInput(Code.MALFORMED, "future-date")
        self.night = night
