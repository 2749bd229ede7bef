"""Sets the match by hand to what the real table shows."""

from typing import Any

import flet as ft

from companion.app.playing.adjustment_draft import AdjustmentDraft
from companion.core.match import Match
from companion.core.refusal import Code, Refusal
from companion.ui import widgets as w
from companion.ui.boards.board import Stepper
from companion.ui.runtime import Ui, do
from companion.ui.screens.match.preview import preview_page
from companion.ui.screens.match.source import MatchSource
from companion.ui.screens.match.viewer import Viewer
from companion.ui.widgets.stepper import Step, stepper_row


class Adjustment(MatchSource):
    follows_moves = False

    def __init__(self, entry: int | None, viewer: Viewer) -> None:
        super().__init__(viewer)
        self._draft = draft = AdjustmentDraft(self.context.session, entry)
        # The numbers start as they were after the entry that is being corrected.
        draft.match = draft.original.until(draft.changed.stop)
        # That entry may set numbers which the board did not know before it.
        self._steppers = self.board.steppers(self.context.say)
        self._values = self._numbers_on_board()
        draft.restart()
        draft.set_numbers(self._numbers_on_board(), self._values)

    @property
    def match(self) -> Match[Any]:
        return self._draft.match

    def loaded(self) -> None:
        self._draft.check_current()

    def build(self, ui: Ui) -> ft.Control:
        if self._draft.preview:
            return preview_page(ui, self.context, self._draft, self._draft.preview)
        say, steppers = ui.say, self._steppers
        body: list[ft.Control] = [
            w.quiet(ui, say("table.mid-round" if self._draft.mid_round else "table.hint"), margin=4)
        ]
        for key in dict.fromkeys(each.key for each in steppers):
            lines = w.column([self._row(ui, each) for each in steppers if each.key == key], 4)
            body += [
                w.heading(ui, say(f"table.{key}")),
                w.panel(ui, lines, padding=ft.Padding(14, 6, 6, 6)),
            ]
        first = self._draft.start_player
        starters = [
            w.chip(
                ui,
                each.name,
                do(self._draft.let_start, seat),
                first == seat,
                says=say("match.let-start", seat=seat),
            )
            for seat, each in enumerate(self.context.session.seated)
        ]
        body += [w.heading(ui, say("table.first")), w.wrapped(starters)]
        footer = [w.notice_box(ui, self.overlays.notice)] if self.overlays.notice else []
        footer.append(w.button(ui, say("table.apply"), do(self._finish), "strong"))
        top = w.header(ui, say("table.title"), self.context.title, self.context.shell.back)
        return w.page(ui, top, body, footer)

    def _numbers_on_board(self) -> dict[tuple[str, int | None], int]:
        return {(s.key, s.position): s.value for s in self.board.steppers(self.context.say)}

    def _row(self, ui: Ui, stepper: Stepper) -> ft.Control:
        value = self._values[stepper.key, stepper.position]
        steps = [
            Step(by, do(self._step, stepper, by), self._stepped(stepper, by) != value)
            for by in sorted(sign * step for step in stepper.steps for sign in (-1, 1))
        ]
        return stepper_row(ui, stepper.label, value + stepper.shown_plus, steps)

    def _stepped(self, stepper: Stepper, by: int) -> int:
        value = self._values[stepper.key, stepper.position] + by
        return min(max(value, stepper.allowed[0]), stepper.allowed[-1])

    def _step(self, stepper: Stepper, by: int) -> None:
        value = self._stepped(stepper, by)
        shown = value + stepper.shown_plus
        if value == self._values[stepper.key, stepper.position]:
            reason = "most" if by > 0 else stepper.lower_limit_reason
            raise Refusal(Code.AT_LIMIT, reason, label=stepper.label, value=shown)
        self._values[stepper.key, stepper.position] = value
        self._draft.set_numbers(self._numbers_on_board(), self._values)
        self.overlays.announcement = f"{stepper.label}: {shown}"

    async def _finish(self) -> None:
        await self._draft.finish()
        if self._draft.preview:
            self.overlays.announcement = self.context.say("fix.preview")
        else:
            await self.context.shell.navigator.back()
