"""The pyramid as it lies on the table."""

from collections.abc import Callable, Collection
from itertools import groupby
from typing import NamedTuple

import flet as ft

from companion.games.penguin_party.pyramid import COLOURS, Pyramid, Spot
from companion.ui.art import penguin as art
from companion.ui.boards.penguin_party.card import penguin_card
from companion.ui.look import Ui
from companion.ui.taps import Do, Point
from companion.ui.widgets.basics import memo, noting, picture, tappable

Cards = tuple[tuple[Spot, str], ...]

_GAP = 2.5
_EDGE = 3


class Grid(NamedTuple):
    """`cols` are the bottom row's columns on show: the cards, and the room around them."""

    width: float
    height: float
    rows: int
    cols: range

    @property
    def step(self) -> Point:
        across = (self.width - 2 * _EDGE) / len(self.cols)
        down = min((self.height - 2 * _EDGE) / self.rows, across * 1.25)
        return min(across, max(down * 1.5, 52)), down

    @property
    def cell(self) -> Point:
        return round(self.step[0] - _GAP, 1), round(self.step[1] - _GAP, 1)

    @property
    def spots(self) -> list[Spot]:
        start, stop = self.cols.start, self.cols.stop
        return [Spot(row, col) for row in range(self.rows) for col in range(start, stop - row)]

    def corner(self, spot: Spot) -> Point:
        across, down = self.step
        left = (self.width - across * len(self.cols) + _GAP) / 2
        floor = self.height - min((self.height - down * self.rows) / 2, 16)
        return left + across * (spot.col - self.cols.start + spot.row / 2), floor - down * (
            spot.row + 1
        )

    def spot_at(self, point: Point) -> Spot | None:
        across, down = self.step
        for spot in self.spots:
            left, top = self.corner(spot)
            if left <= point[0] < left + across and top <= point[1] < top + down:
                return spot
        return None


def grid_for(pyramid: Pyramid, width: float, height: float) -> Grid:
    cols = [*pyramid.bottom, *(spot.col for spot in pyramid.ends)]
    spare = max(0, pyramid.width - len(cols))
    shown = range(min(cols) - spare // 2, max(cols) + 1 + spare - spare // 2)
    return Grid(width, height, pyramid.width, shown)


def pyramid_view(
    ui: Ui,
    pyramid: Pyramid,
    grid: Grid,
    chosen: Collection[Spot],
    tap: Callable[[Spot], Do],
) -> list[ft.Control]:
    """The layers of a stack."""
    rows = groupby(sorted(pyramid.cards), key=lambda card: card[0].row)
    lines = [tuple(cards) for _, cards in rows]
    # Memoised in two halves, so that a move leaves one of them alone.
    halves = [_rows(ui, grid, tuple(half)) for half in (lines[:4], lines[4:])]
    spots = [
        _open_spot(ui, grid, spot, colours, _name(ui, pyramid, spot), spot in chosen, tap(spot))
        for spot, colours in pyramid.open.items()
    ]
    return [_ice(ui, grid, tap), *halves, *spots]


def _name(ui: Ui, pyramid: Pyramid, spot: Spot) -> str:
    if spot.row == 0 and pyramid.cards:
        return ui.say("board.left-end" if spot.col < 0 else "board.right-end")
    return ui.say("board.spot", row=spot.row, position=spot.col - pyramid.bottom.start)


@memo
def _ice(ui: Ui, grid: Grid, tap: Callable[[Spot], Do]) -> ft.Control:
    """One target under everything, so that a tap on a wrong spot is answered with the rule."""
    touch: list[Point] = []

    def touched(event: ft.TapEvent[ft.Container]) -> None:
        if event.local_position:
            touch[:] = [(event.local_position.x, event.local_position.y)]
        noting(ui)(event)

    async def clicked() -> None:
        if touch and (spot := grid.spot_at(touch.pop())):
            await ui.taps.tapped(tap(spot), spot)

    corners = [grid.corner(spot) for spot in grid.spots]
    size = (grid.width, grid.height)
    outline = picture(art.empty_spots(corners, grid.cell, size, ui.colours.frost), *size)
    target = ft.Container(outline, bgcolor=ui.colours.ice, on_tap_down=touched, on_click=clicked)
    return ft.Semantics(content=target, exclude_semantics=True)


@memo
def _rows(ui: Ui, grid: Grid, lines: tuple[Cards, ...]) -> ft.Control:
    said = (
        ui.say(
            "board.row",
            row=cards[0][0].row,
            colours=ui.say.listed([ui.say(f"word.{c}") for _, c in cards]),
        )
        for cards in lines
    )
    rows = ft.Stack([_row(grid, cards) for cards in lines], width=grid.width, height=grid.height)
    return ft.TransparentPointer(
        ft.Semantics(content=rows, label=ui.say.sentences(said), container=True)
    )


@memo
def _row(grid: Grid, cards: Cards) -> ft.Control:
    return ft.Stack([_card(grid, spot, colour) for spot, colour in cards])


@memo
def _card(grid: Grid, spot: Spot, colour: str) -> ft.Control:
    left, top = grid.corner(spot)
    return penguin_card(colour, *grid.cell, left=left, top=top)


@memo
def _open_spot(
    ui: Ui, grid: Grid, spot: Spot, colours: tuple[str, ...], name: str, chosen: bool, action: Do
) -> ft.Control:
    words = ui.say.listed([ui.say(f"word.{colour}") for colour in colours], "list.or")
    label = f"{name}: {ui.say('board.any-colour') if colours == COLOURS else words}"
    marks = art.open_spot(colours, *grid.cell, chosen, ui.colours.card, ui.colours.accent)
    left, top = grid.corner(spot)
    face = picture(marks, *grid.cell)
    return tappable(
        ui, label, action, face, selected=chosen, target=spot, border_radius=8, left=left, top=top
    )
