"""How one spreadsheet is read, with a way to change each guess."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import get_args

import flet as ft

from companion.app.exchange.importing.log_import import Answers
from companion.app.exchange.importing.report import Sheet
from companion.app.exchange.logs.dates import DateOrder, date_in, depends_on_order
from companion.app.exchange.logs.headings import Meaning
from companion.app.exchange.logs.reading import Layout, Reading, reading_as, with_meaning
from companion.core.names import one_line
from companion.text.translator import Translator, shortened
from companion.ui import widgets as w
from companion.ui.runtime import Ui, do
from companion.ui.runtime.overlays import Overlays


class SheetForm:
    def __init__(
        self,
        sheet: Sheet,
        answers: Answers,
        overlays: Overlays,
        changed: Callable[[], Awaitable[None]],
    ) -> None:
        self.sheet = sheet
        self._answers, self._overlays, self._changed = answers, overlays, changed
        self._title = w.Typed()
        self._pager = w.Pager(8, 40)

    def open_question(self, say: Translator) -> str:
        reasons = [question.reason for question in self.sheet.questions]
        if "date-column" in reasons:
            return say("import.need-date-column")
        return say("import.need-title" if "game" in reasons else "import.need-dates") * bool(
            reasons
        )

    async def apply_title(self) -> None:
        if (title := one_line(self._title.value)) != self.sheet.reading.title:
            await self._read_as(replace(self.sheet.reading, title=title))

    def questions(self, ui: Ui, named: bool) -> list[ft.Control]:
        """What the sheet itself may leave open: its game, and whether the day comes first."""
        grid, reading, _ = self.sheet
        if reading.layout == "left-out":
            return []
        controls: list[ft.Control] = []
        game, date = reading.column("game"), reading.column("date")
        if not all(row.at(game) for row in grid.rows):
            apply = do(self.apply_title)
            field = w.text_field(ui, ui.say("import.title"), self._title, apply, on_pause=apply)
            controls.append(ft.Container(field, padding=ft.Padding.only(top=4)))
        if cell := next((r.at(date) for r in grid.rows if _reads_two_ways(r.at(date))), ""):
            is_usual = reading.dates == "ymd" or "日" in grid.heading(date or 0)
            year_first = is_usual and date_in(cell, "ymd") != date_in(cell, "dmy")
            chips = [
                w.chip(
                    ui, ui.say.short_day(day), do(self._set_dates, order), reading.dates == order
                )
                for order in get_args(DateOrder)
                if (day := date_in(cell, order)) and (order != "ymd" or year_first)
            ]
            controls += [w.heading(ui, ui.say("import.which-date", date=cell)), w.wrapped(chips)]
        return [w.heading(ui, one_line(grid.name)), *controls] if named and controls else controls

    def guesses(self, ui: Ui, named: bool) -> list[ft.Control]:
        say, (grid, reading, _) = ui.say, self.sheet
        heading = w.heading(ui, one_line(grid.name) if named else say("import.reading"))
        layout = say(f"import.layout.{reading.layout}")
        choices = [w.Choice("log", say("import.layout"), do(self._ask_layout, say), layout)]
        if reading.layout == "left-out":
            return [heading, w.choice_list(ui, choices)]
        wins = _who_wins(say, self._answers.lowest_wins_in.get(grid.name))
        choices.append(w.Choice("star", say("import.wins"), do(self._ask_who_wins, say), wins))
        filled = [
            n for n, meaning in enumerate(reading.meanings) if meaning != "skip" or grid.sample(n)
        ]
        if len(filled) > self._pager.shown:
            filled.sort(key=lambda column: reading.meanings[column] == "skip")
        columns = [self._column(say, n) for n in filled[: self._pager.shown]]
        return [
            heading,
            w.choice_list(ui, choices),
            w.choice_list(ui, columns),
            *self._pager.button(ui, len(filled)),
        ]

    def _column(self, say: Translator, column: int) -> w.Choice:
        grid, reading, _ = self.sheet
        name = one_line(grid.heading(column)[:40])
        label = say(
            "import.column", name=name, meaning=say(f"import.meaning.{reading.meanings[column]}")
        )
        examples = (
            shortened(one_line(cell[:40].removesuffix(" 00:00:00")))
            for cell in grid.sample(column)[:3]
        )
        return w.Choice("pencil", label, do(self._ask_meaning, say, column), " • ".join(examples))

    def _ask_layout(self, say: Translator) -> None:
        async def choose(layout: Layout) -> None:
            grid, reading, _ = self.sheet
            await self._read_as(reading_as(grid, layout, reading.title, reading.dates))

        options = [(say(f"import.layout.{each}"), each) for each in get_args(Layout)]
        self._overlays.open_dialog(w.picker_dialog(say("import.layout"), options, choose))

    def _ask_meaning(self, say: Translator, column: int) -> None:
        grid, reading, _ = self.sheet

        async def choose(meaning: Meaning) -> None:
            await self._read_as(with_meaning(grid, reading, column, meaning))

        options = [(say(f"import.meaning.{each}"), each) for each in reading.possible_meanings]
        self._overlays.open_dialog(
            w.picker_dialog(one_line(grid.heading(column)[:40]), options, choose)
        )

    def _ask_who_wins(self, say: Translator) -> None:
        async def choose(lowest: bool | None) -> None:
            self._answers.lowest_wins_in[self.sheet.grid.name] = lowest
            await self._changed()

        self._overlays.open_dialog(
            w.picker_dialog(
                say("import.wins"), [(_who_wins(say, n), n) for n in (None, False, True)], choose
            )
        )

    async def _set_dates(self, order: DateOrder) -> None:
        await self._read_as(replace(self.sheet.reading, dates=order))

    async def _read_as(self, reading: Reading) -> None:
        self._answers.readings[self.sheet.grid.name] = replace(
            reading, title=one_line(self._title.value)
        )
        await self._changed()


def _reads_two_ways(cell: str) -> bool:
    return depends_on_order(cell) and bool(date_in(cell, "dmy") and date_in(cell, "mdy"))


def _who_wins(say: Translator, lowest: bool | None) -> str:
    return say(
        "import.wins.usual"
        if lowest is None
        else "import.wins.low"
        if lowest
        else "import.wins.high"
    )
