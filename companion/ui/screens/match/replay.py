"""Stepping through a match on its real board."""

from typing import Any

import flet as ft

from companion.core.match import Match
from companion.ui import widgets as w
from companion.ui.boards.table_layout import board_width, side_width, table_layout
from companion.ui.runtime import Ui, do
from companion.ui.screens.match.source import MatchSource
from companion.ui.widgets.undo_bar import bar_height


class Replay(MatchSource):
    read_only = True
    _step = 0

    @property
    def match(self) -> Match[Any]:
        return self.context.match.until(self._step)

    def build(self, ui: Ui) -> ft.Control:
        say, steps = ui.say, len(self.context.match.moments)
        self._step = step = min(self._step, steps)
        if step < steps:
            # A match may have been entered in more than one way.
            self._view |= self.board.view_for(self.context.match.entries[step], whole_round=False)
        targets = {
            "first": 0,
            "back": max(step - 1, 0),
            "forward": min(step + 1, steps),
            "last": steps,
        }
        buttons = [
            w.button(
                ui,
                "",
                do(self._go_to, target),
                "dim" if target == step else "strong",
                width=w.shares(side_width(ui), len(targets)),
                symbol=name,
                says=say(f"steps.{name}"),
            )
            for name, target in targets.items()
        ]
        back, width = self.context.shell.back, board_width(ui, self.board)
        top = w.header(ui, self.context.title, self.board.subtitle(say), back, width=width)
        bar = w.row(buttons, height=bar_height(ui))
        caption = (
            say("steps.position", step=step, steps=steps),
            self._latest() or say("steps.opening"),
        )
        return table_layout(ui, self.board, top, bar, self.overlays.inline_notice, caption=caption)

    def _latest(self) -> str:
        return self.context.say.events(self.match.moments[-1].events) if self._step else ""

    def _go_to(self, step: int) -> None:
        self._step = step
        self.overlays.announcement = self._latest()
