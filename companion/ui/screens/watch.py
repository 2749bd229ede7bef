"""A large scoreboard beside the board, for a tablet or a TV."""

import flet as ft

from companion.messages.words import number
from companion.ui.look import GAP, Ui
from companion.ui.screens.guest import GuestScreen
from companion.ui.widgets.basics import (
    ACROSS_MIDDLE,
    column,
    fitting,
    outline,
    row,
    spoken,
    surface,
    text,
)
from companion.ui.widgets.buttons import Choice, shares
from companion.ui.widgets.frame import header_height, notice_box
from companion.ui.widgets.result import hero
from companion.ui.widgets.sheet_table import sheet_table

_EDGE = 12


class WatchScreen(GuestScreen):
    only_looking = True

    @property
    def keeps_awake(self) -> bool:
        return True

    def result_choices(self) -> list[Choice]:
        return []

    def build(self, ui: Ui) -> ft.Control:
        distance = max(1, min(ui.width / 760, ui.height / 520, 2.4))
        ui = ui.saying(self.say)._replace(scale=round(max(ui.scale, distance), 2))
        height = ui.height - header_height(ui) - _EDGE
        said_height = 64 * ui.scale
        width = ui.width * 0.42 if ui.wide else ui.width - 2 * _EDGE
        board_width = ui.width - width - 3 * _EDGE if ui.wide else width
        scores_height = (
            height if ui.wide else min(height * 0.5, 64 * len(self.sitters) + said_height)
        ) - said_height
        board_height = height if ui.wide else height - scores_height - said_height - _EDGE
        if self.journal.status == "running":
            board = self.board.stage(ui, board_width, board_height)
        else:
            parts = [
                hero(ui, self.match, self.sitters, board_width),
                sheet_table(ui, self.match, self.sitters, board_width),
            ]
            board = column(parts, width=board_width, height=board_height, scroll=ft.ScrollMode.AUTO)
        said = (
            notice_box(ui, self.shell.notice)
            if self.shell.notice
            else spoken(self.said(), text(ui, self.said(), 15, lines=3))
        )
        side = column(
            [*self._score_lines(ui, width, scores_height), said],
            width=width,
            height=scores_height + said_height,
        )
        board = ft.Container(board, border_radius=20)
        both = (
            row([board, side], _EDGE, margin=ft.Margin.only(left=_EDGE))
            if ui.wide
            else column([side, board], _EDGE, horizontal_alignment=ACROSS_MIDDLE)
        )
        return column([self.header(ui, self.subtitle()), both], 0)

    def _score_lines(self, ui: Ui, width: float, height: float) -> list[ft.Control]:
        tall = min(shares(height - GAP, len(self.sitters)), 96 * ui.scale)
        size, lines = tall / ui.scale, []
        for seat, score in enumerate(self.match.standing.scores):
            name, colour, figure = (
                self.sitters[seat].name,
                self.board.colour(ui, seat),
                number(score),
            )
            small = fitting(ui, name, width * 0.6, min(size * 0.5, 36), min(14, size * 0.5))
            parts = [
                text(ui, name, small, bold=True, colour=colour, lines=1, expand=True),
                text(ui, figure, fitting(ui, figure, width * 0.4, size * 0.62, 8), bold=True),
            ]
            box = surface(ui, radius=min(16, tall / 3))
            if seat == self.board.active_seat():
                box["border"] = outline(3, colour)
            line = ft.Container(
                row(parts), height=tall, padding=ft.Padding.symmetric(horizontal=16), **box
            )
            lines.append(spoken(ui.say("match.score-spoken", seat=seat, score=score), line))
        return lines
