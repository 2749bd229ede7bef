"""Players in order, each with an avatar and one large figure."""

from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from companion.app.players.roster import Player
from companion.text.short_names import short_names
from companion.ui.runtime import Do, Ui
from companion.ui.widgets.basics import column, ems, fitting, panel, quiet, row, tappable, text
from companion.ui.widgets.frame import page_width
from companion.ui.widgets.players import avatar

_GAP = 8
_DISC = 32
_FIGURE_SIZE = 22
_SMALL = 13


class Ranked(NamedTuple):
    player: Player
    # Empty for one who is listed and not ranked.
    place: str
    figure: str
    # What the figure is from, such as "8 nights".
    note: str
    spoken: str
    action: Do
    # Beside the name, such as "▲1".
    mark: str = ""


def ranking(ui: Ui, lines: Sequence[Ranked]) -> ft.Control:
    def widest(words: Sequence[str], size: float) -> float:
        return max(ems(each) * size * ui.scale + 2 if each else 0 for each in words)

    width = page_width(ui) - 26
    for_place = widest([each.place for each in lines], 15)
    for_figure = min(widest([each.figure for each in lines], _FIGURE_SIZE), width / 3)
    figure_size = min(fitting(ui, each.figure, for_figure, _FIGURE_SIZE) for each in lines)
    for_note = widest([each.note for each in lines], _SMALL) + _GAP
    room = width - for_place - _DISC - for_figure - 3 * _GAP
    room -= widest([each.mark for each in lines], _SMALL) + 4
    whole = tuple(each.player.name for each in lines)
    # Rather than cut a name, each note goes below its name.
    is_stacked = room - for_note < widest(whole, 15)
    room -= 0 if is_stacked else for_note
    size = min(fitting(ui, name, room, 16, 14) for name in whole)

    def line(each: Ranked, name: str) -> ft.Control:
        colour = ui.colours.seats[each.player.colour]
        named = [text(ui, name, size, bold=True, colour=colour, lines=1)]
        named += [quiet(ui, each.mark, _SMALL, lines=1)] if each.mark else []
        note = quiet(ui, each.note, _SMALL, lines=1)
        figure = text(ui, each.figure, figure_size, bold=True, lines=1)
        parts = [
            *([text(ui, each.place, bold=True, lines=1, width=for_place)] if for_place else []),
            avatar(ui, each.player.name, colour, _DISC),
            column([row(named, 4), *[note] * is_stacked], 0, expand=True),
            *[note] * (not is_stacked),
            ft.Container(figure, width=for_figure, alignment=ft.Alignment.CENTER_RIGHT),
        ]
        return tappable(ui, each.spoken, each.action, row(parts, _GAP), height=ui.row)

    names = short_names(whole, room / ui.scale / size)
    return panel(ui, column([*map(line, lines, names)], 0), padding=ft.Padding(12, 4, 12, 4))
