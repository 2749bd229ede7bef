"""Correcting the past on the real board, with a preview before anything changes.

The route ends in `fix-<how>-<entry>`, and for a cell of the sheet also `-<seat>`.
"""

from collections.abc import Mapping
from typing import Any

import flet as ft

from companion.app.sitting import Sitting
from companion.core.corrections import Correction, correct
from companion.core.match import Match
from companion.core.refusal import Refusal
from companion.core.rules import Entry
from companion.core.sheet import score_sheet
from companion.messages.preview import preview
from companion.ui.boards.board import Desk
from companion.ui.boards.table_layout import bar_height, side_width, table_layout
from companion.ui.look import GAP, Ui
from companion.ui.shell import Shell
from companion.ui.taps import do
from companion.ui.widgets.basics import SCREEN_CHANGE, column, panel, quiet, row, text
from companion.ui.widgets.buttons import button, shares
from companion.ui.widgets.frame import Notice, header, notice_box, page, page_width


class FixScreen(Desk):
    follows_moves = False

    def __init__(self, shell: Shell, route: str, sitting: Sitting) -> None:
        super().__init__(shell, route, sitting)
        self.how = ""
        # The entries being replaced, and the match up to them with their replacements so far.
        self.changed = range(0)
        self._draft: Match[Any] | None = None
        self._correction: Correction[Any] | None = None
        self._picks: dict[int, str] = {}
        self._view: dict[str, int] = {}
        self._revision: int | None = None

    async def load(self) -> None:
        await super().load()
        if self._revision is None:
            self._revision = self.journal.revision
            self.begin()
        elif self._revision != self.journal.revision:
            raise Refusal("stale")

    def begin(self) -> None:
        old = self.journal.match
        self.how, index, seat = _parsed(self.route, old)
        column = next((c for c in score_sheet(old) if c.start <= index < c.stop), None)
        if self.how == "round" and column:
            self.changed = range(column.start, column.stop)
        else:
            self.changed = range(index, index + (self.how != "insert"))
        self.restart()
        entry = old.entries[self.changed.start]
        self._view = {
            **self.journal.view,
            **self.board.view_for(entry, whole_round=self.how == "round"),
        }
        if column and self.changed.stop == column.stop and self.how != "insert":
            self._picks = self.board.picks_from(column.events)
            self._ask(seat)
        if self.how == "remove":
            self.show_preview()

    def restart(self) -> None:
        self._draft, self._correction = self.journal.match.until(self.changed.start), None

    @property
    def match(self) -> Match[Any]:
        return self._draft or self.journal.match

    @property
    def picks(self) -> Mapping[int, str]:
        return self._picks

    @property
    def view(self) -> Mapping[str, int]:
        return self._view

    async def enter(self, *entries: Entry) -> None:
        before = self.match
        self._draft = before.enter(*entries)
        if self.how == "round":
            self._draft = self._draft.with_forced()
        moved_on = self._draft.standing.over or self._draft.standing.round != before.standing.round
        if self.how != "round" or moved_on:
            self.show_preview()

    async def pick(self, seat: int, value: str) -> None:
        # The latest pick comes first.
        self._picks = {seat: value} | {s: v for s, v in self._picks.items() if s != seat}

    async def set_view(self, key: str, value: int) -> None:
        self._view[key] = value

    async def amend(self, label: str, match: Match[Any]) -> None:
        raise Refusal("not-in-a-correction")

    def show_preview(self) -> None:
        entries = self.match.entries[self.changed.start :]
        self._correction = correct(
            self.journal.match, self.changed.start, self.changed.stop, entries
        )
        self.shell.announcement = self.say("fix.preview")

    def build(self, ui: Ui) -> ft.Control:
        ui = ui.saying(self.say)
        return self._preview(ui, self._correction) if self._correction else self.editor(ui)

    def editor(self, ui: Ui) -> ft.Control:
        say, old = ui.say, self.journal.match
        top = header(ui, say("fix.title"), self.board.subtitle(say), self.back)
        what = say.events(old.moments[self.changed.start].events)
        begun = len(self.match.moments) > self.changed.start
        task = Notice(
            say.events(self.match.moments[-1].events)
            if begun
            else say(f"fix.now.{self.how}", what=what),
            False,
        )
        side = 84 * ui.scale
        done = (
            button(ui, say("fix.done"), do(self.show_preview), width=side)
            if begun
            else button(ui, say("cancel"), self.back, width=side)
        )
        note = ft.Container(notice_box(ui, task, bar_height(ui)), width=side_width(ui) - side - GAP)
        return table_layout(ui, self.board, top, row([done, note]))

    def _ask(self, seat: int | None) -> None:
        if seat is not None and self._picks:
            self._picks = {seat: ""} | {s: v for s, v in self._picks.items() if s != seat}

    def _preview(self, ui: Ui, correction: Correction[Any]) -> ft.Control:
        count = len(self.match.moments) - self.changed.start
        body = [notice_box(ui, self.shell.notice)] if self.shell.notice else []
        for title, lines, warning in preview(
            ui.say, self.journal.match, self.changed, count, correction
        ):
            ink = ui.colours.warning if warning else None
            words = [
                text(ui, title, 16, bold=True, colour=ink),
                *(text(ui, line, colour=ink) for line in lines),
            ]
            body.append(panel(ui, column(words), ui.colours.warning_paper if warning else None))
        body.append(quiet(ui, ui.say("fix.can-undo"), centred=True))
        half = shares(page_width(ui), 2)
        retry = ("cancel", self.back) if self.how == "remove" else ("fix.again", do(self.restart))
        buttons = [
            button(ui, ui.say(retry[0]), retry[1], width=half),
            button(
                ui,
                ui.say("fix.apply"),
                do(self.apply, correction.match),
                "strong",
                width=half,
                target=SCREEN_CHANGE,
            ),
        ]
        return page(
            ui, header(ui, ui.say("fix.preview"), self.title, self.back), body, [row(buttons)]
        )

    async def apply(self, corrected: Match[Any]) -> None:
        await self.sitting.move(
            lambda journal: journal.amending("correction", corrected), self._revision
        )
        await self.shell.back()


def _parsed(route: str, match: Match[Any]) -> tuple[str, int, int | None]:
    how, *numbers = route.rpartition("/")[2].removeprefix("fix-").split("-")
    values = [int(each) for each in numbers if each.isdecimal() and len(each) < 6]
    if (
        how not in ("replace", "insert", "remove", "round")
        or not values
        or values[0] >= len(match.moments)
    ):
        raise Refusal("stale")
    return how, values[0], next((seat for seat in values[1:] if seat < len(match.players)), None)
