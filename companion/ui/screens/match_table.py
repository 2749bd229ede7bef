"""Sets the match to what the table shows: now, or with `table-<entry>` in an earlier `adjust`."""

from typing import Any

import flet as ft

from companion.core.fields import Fields
from companion.core.refusal import Refusal
from companion.core.sheet import score_sheet
from companion.ui.boards.board import Dial
from companion.ui.look import TARGET, Ui
from companion.ui.screens.fix import FixScreen
from companion.ui.taps import do
from companion.ui.widgets.basics import (
    SCREEN_CHANGE,
    column,
    heading,
    panel,
    quiet,
    row,
    spoken,
    text,
)
from companion.ui.widgets.buttons import button, chip, wrapped
from companion.ui.widgets.frame import header, notice_box, page


class MatchTableScreen(FixScreen):
    _values: dict[tuple[str, int | None], int]
    _first: int | None = None
    _in_the_past = False

    def begin(self) -> None:
        if not self.match.rules.adjustable:
            raise Refusal("only-looking")
        old, number = self.journal.match, self.route.rpartition("/")[2].partition("-")[2]
        self._in_the_past = (
            number.isdecimal() and len(number) < 6 and int(number) < len(old.moments)
        )
        if self._in_the_past:
            self.changed = range(int(number), int(number) + 1)
        else:
            start = (
                len(old.moments)
                if old.rules.between_rounds(old.state)
                else score_sheet(old)[-1].start
            )
            self.changed = range(start, start)
        self._draft = old.until(self.changed.stop)
        self._values = {
            (dial.key, dial.position): dial.value for dial in self.board.dials(self.say)
        }
        self.restart()

    @property
    def _mid_round(self) -> bool:
        return not self._in_the_past and self.changed.start < len(self.journal.match.moments)

    def editor(self, ui: Ui) -> ft.Control:
        say, dials = ui.say, self.board.dials(ui.say)
        body: list[ft.Control] = [
            quiet(ui, say("table.mid-round" if self._mid_round else "table.hint"), margin=4)
        ]
        for key in dict.fromkeys(dial.key for dial in dials):
            lines = [self._dial(ui, dial) for dial in dials if dial.key == key]
            body += [
                heading(ui, say(f"table.{key}")),
                panel(ui, column(lines, 4), padding=ft.Padding(14, 6, 6, 6)),
            ]
        starters = [
            chip(
                ui,
                sitter.name,
                do(self._let_start, seat),
                self._first == seat,
                says=say("match.let-start", seat=seat),
            )
            for seat, sitter in enumerate(self.sitters)
        ]
        by_rule = chip(
            ui, say("table.by-the-rules"), do(self._let_start, None), self._first is None
        )
        body += [heading(ui, say("table.first")), wrapped([by_rule, *starters])]
        footer = [notice_box(ui, self.shell.notice)] if self.shell.notice else []
        footer.append(
            button(ui, say("table.apply"), do(self._finish), "strong", target=SCREEN_CHANGE)
        )
        return page(ui, header(ui, say("table.title"), self.title, self.back), body, footer)

    def _dial(self, ui: Ui, dial: Dial) -> ft.Control:
        shown = str(self._values[dial.key, dial.position] + dial.shown_plus)

        def stepper(by: int) -> ft.Control:
            label = ("+" if by > 0 else "\N{MINUS SIGN}") + (str(abs(by)) if abs(by) > 1 else "")
            says = ui.say("table.change", label=dial.label, by=by)
            return button(
                ui,
                label,
                do(self._turn, dial, by),
                width=TARGET,
                says=says,
                size=18,
                radius=14,
                repeatable=True,
            )

        value = spoken(
            f"{dial.label}: {shown}",
            text(ui, shown, 20 / ui.scale, bold=True, centred=True, width=38),
        )
        name = ft.Semantics(
            content=text(ui, dial.label, bold=True, lines=2), exclude_semantics=True
        )
        downs = [stepper(-step) for step in reversed(dial.steps)]
        return row([ft.Container(name, expand=True), *downs, value, *map(stepper, dial.steps)], 2)

    def _turn(self, dial: Dial, by: int) -> None:
        value = self._values[dial.key, dial.position] + by
        self._values[dial.key, dial.position] = value = min(
            max(value, dial.allowed[0]), dial.allowed[-1]
        )
        self.shell.announcement = f"{dial.label}: {value + dial.shown_plus}"

    def _let_start(self, seat: int | None) -> None:
        self._first = seat

    async def _finish(self) -> None:
        raw: dict[str, Any] = {"type": "adjust", "first": self._first}
        for (key, index), value in self._values.items():
            raw[key] = value if index is None else [*raw.get(key, []), value]
        entry = self.match.rules.read_entry(Fields(raw), len(self.sitters))
        if not self._in_the_past and not self._mid_round:
            await self.sitting.move(lambda journal: journal.entering(entry), self._revision)
            await self.shell.back()
            return
        if self._mid_round:
            # What was entered of the round can stand beside new scores, but not on another table.
            dials = (dial for dial in self.board.dials(self.say) if dial.key != "scores")
            moved = any(dial.value != self._values[dial.key, dial.position] for dial in dials)
            afresh = moved or self._first not in (None, self.match.standing.first)
            self.changed = range(
                self.changed.start,
                len(self.journal.match.moments) if afresh else self.changed.start,
            )
        await self.enter(entry)
