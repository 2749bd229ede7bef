"""Figures on a page: tiles, small tables with a line a player, and labelled bars."""

from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from companion.app.catalogue.looks import Look
from companion.app.players.roster import Player
from companion.text.short_names import short_names
from companion.ui.runtime import GAP, Do, Ui
from companion.ui.style.shapes import Drawing, Shape, Stroke, Tile
from companion.ui.widgets.basics import (
    STRETCH,
    centred,
    column,
    ems,
    fitting,
    panel,
    quiet,
    row,
    spoken,
    surface,
    tappable,
    text,
)
from companion.ui.widgets.buttons import shares
from companion.ui.widgets.drawing import drawn
from companion.ui.widgets.frame import page_width
from companion.ui.widgets.game_look import game_badge

_BAR_HEIGHT = 16


class Bar(NamedTuple):
    name: str
    colour: str
    # Both from 0 to 1. The mark is what to compare the bar with.
    length: float
    mark: float | None
    # The bar's value in words. The bar only repeats it.
    caption: str
    action: Do | None = None
    look: Look | None = None


def figure_tiles(ui: Ui, tiles: Sequence[tuple[str, str]]) -> ft.Control:
    """Each has a figure and what it is."""
    across = 2 if len(tiles) == 4 else min(len(tiles), 3)
    width = shares(page_width(ui), across)

    def tile(figure: str, caption: str) -> ft.Control:
        face = [
            text(ui, figure, fitting(ui, figure, width - 12, 26, 9), bold=True, lines=1),
            quiet(ui, caption, 12, centred=True),
        ]
        box = ft.Container(
            centred(face), width=width, padding=ft.Padding(4, 10, 4, 10), **surface(ui)
        )
        return spoken(f"{figure} {caption}", box)

    rows = (tiles[n : n + across] for n in range(0, len(tiles), across))
    return column(
        [
            row([tile(*t) for t in each], vertical_alignment=STRETCH, intrinsic_height=True)
            for each in rows
        ],
        GAP,
    )


def figure_table(
    ui: Ui, heads: Sequence[str], lines: Sequence[tuple[Player, Sequence[str]]]
) -> ft.Control:
    widest = max((ems(value) for _, values in lines for value in values), default=0)
    room = page_width(ui) - 100
    # Long numbers take room from the names, up to a point.
    cell = max(56, min(widest * 12 + 4, room / len(heads)))

    for_names = room + 80 - cell * len(heads)
    whole = tuple(player.name for player, _ in lines)
    name_size = min((fitting(ui, name, for_names, 15, 12) for name in whole), default=15)
    names = short_names(whole, for_names / ui.scale / name_size)

    def line(number: int, player: Player, values: Sequence[str]) -> ft.Control:
        colour = ui.colours.seats[player.colour]
        parts = [
            text(ui, names[number], name_size, bold=True, colour=colour, lines=1, expand=True),
            *(
                text(ui, v, fitting(ui, v, cell - 4, 15, 9), centred=True, lines=1, width=cell)
                for v in values
            ),
        ]
        said = [player.name, *map(" ".join, zip(heads, values, strict=True))]
        return spoken(ui.say.sentences(said), row(parts, 0, height=32 * ui.scale))

    longest = max((word for head in heads for word in head.split()), key=ems)
    size = fitting(ui, longest, cell - 2, 12 / ui.scale, 7)
    labels = [quiet(ui, head, size, centred=True, width=cell) for head in heads]
    top = ft.Semantics(
        content=row(labels, 0, alignment=ft.MainAxisAlignment.END), exclude_semantics=True
    )
    body = column([top, *(line(n, *each) for n, each in enumerate(lines))], 0)
    return panel(ui, body, padding=ft.Padding(14, 10, 4, 6))


def bar_list(ui: Ui, bars: Sequence[Bar], key: str = "") -> ft.Control:
    """`key` says what the mark is."""

    def line(bar: Bar) -> ft.Control:
        width = page_width(ui) - 30 - (36 + GAP) * bool(bar.look)
        shapes: list[Shape] = [Tile(0, 4, width, 8, 4, ui.colours.well)]
        if bar.length > 0:
            shapes.append(Tile(0, 4, max(8, bar.length * width), 8, 4, bar.colour))
        if bar.mark is not None:
            x = min(max(bar.mark * width, 1), width - 1)
            shapes.append(Stroke((x, 0), (x, _BAR_HEIGHT), 2, ui.colours.ink))
        size = fitting(ui, bar.caption, width * (0.5 if bar.look else 0.64), 14, 8)
        room = width - GAP - ems(bar.caption) * size * ui.scale
        words = [
            text(
                ui, bar.name, fitting(ui, bar.name, room, 15, 13), bold=True, lines=1, expand=True
            ),
            quiet(ui, bar.caption, size, lines=1),
        ]
        face: ft.Control = centred([row(words), drawn(Drawing(width, _BAR_HEIGHT, tuple(shapes)))])
        if bar.look:
            face = row([game_badge(ui, bar.look, 36), ft.Container(face, expand=True)])
        return tappable(
            ui, ui.say.sentences([bar.name, bar.caption]), bar.action, face, height=ui.row
        )

    lines = [*map(line, bars), *([quiet(ui, key, 12)] if key else [])]
    return panel(ui, column(lines, 0), padding=ft.Padding(14, 6, 14, 8))
