"""The pyramid as it lies on the table."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import lru_cache
from typing import NamedTuple

import flet as ft

from companion.games.penguin_party.pyramid import COLOURS, Pyramid, Spot
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.boards.penguin_party import art
from companion.ui.boards.penguin_party.card import penguin_card, suit_mark
from companion.ui.runtime import Do, Point, Ui, memo, named

Cards = tuple[tuple[Spot, str], ...]

_GAP = 2.5
_EDGE = 3
# A card's width over its height, with the gaps.
_UPRIGHT = 0.84
_CLOSE_ROWS = 4


class Grid(NamedTuple):
    """`cols` are the bottom row's columns on show: the cards, and the room around them."""

    width: float
    height: float
    rows: int
    cols: range
    # The lowest row on show. `rows` counts those below it too.
    base: int = 0

    @property
    def step(self) -> Point:
        across = (self.width - 2 * _EDGE) / (len(self.cols) - self.base)
        down = min((self.height - 2 * _EDGE) / (self.rows - self.base), across / _UPRIGHT)
        return down * _UPRIGHT, down

    @property
    def cell(self) -> Point:
        return round(self.step[0] - _GAP, 1), round(self.step[1] - _GAP, 1)

    @property
    def spots(self) -> list[Spot]:
        start, stop = self.cols.start, self.cols.stop
        rows = range(self.base, self.rows)
        return [Spot(row, col) for row in rows for col in range(start, stop - row)]

    def corner(self, spot: Spot) -> Point:
        across, down = self.step
        left = (self.width - across * (len(self.cols) - self.base) + _GAP) / 2
        floor = self.height - min((self.height - down * (self.rows - self.base)) / 2, 16)
        row = spot.row - self.base
        return left + across * (spot.col - self.cols.start + row / 2), floor - down * (row + 1)

    def spot_at(self, point: Point) -> Spot | None:
        across, down = self.step
        for spot in self.spots:
            left, top = self.corner(spot)
            if left <= point[0] < left + across and top <= point[1] < top + down:
                return spot
        return None


class OpenSpot(NamedTuple):
    spot: Spot
    colours: tuple[str, ...]
    name: str
    chosen: bool
    action: Do


def grid_for(pyramid: Pyramid, width: float, height: float) -> Grid:
    return Grid(width, height, pyramid.width, _columns(pyramid, pyramid.width))


def close_up(pyramid: Pyramid, width: float, height: float) -> Grid:
    """Only the rows round the highest card, so that a practice has large cards."""
    highest = max((spot.row for spot, _ in pyramid.cards), default=0)
    base = max(0, min(highest - 1, pyramid.width - _CLOSE_ROWS))
    return Grid(width, height, base + _CLOSE_ROWS, _columns(pyramid, _CLOSE_ROWS + 1), base)


def _columns(pyramid: Pyramid, fewest: int) -> range:
    cols = [*pyramid.bottom, *(spot.col for spot in pyramid.ends)]
    spare = max(0, fewest - len(cols))
    return range(min(cols) - spare // 2, max(cols) + 1 + spare - spare // 2)


def pyramid_view(
    ui: Ui,
    pyramid: Pyramid,
    grid: Grid,
    chosen: Collection[Spot],
    tap: Callable[[Spot], Do],
) -> list[ft.Control]:
    """The layers of a stack."""
    # Flutter rebuilds a whole stack when a child comes or goes. So each row of cards has its own
    # stack, as has each column, where at most one spot is open.
    spots = {
        spot.col: OpenSpot(spot, colours, _name(ui, pyramid, spot), spot in chosen, tap(spot))
        for spot, colours in pyramid.open.items()
    }
    columns = [_column(ui, grid, spots.get(col)) for col in grid.cols]
    filled = Counter(spot.row for spot, _ in pyramid.cards)
    full_rows = sum(count == pyramid.width - level for level, count in filled.items())
    return [_background(ui, grid, full_rows, tap), _rows(ui, grid, pyramid.cards), *columns]


def _name(ui: Ui, pyramid: Pyramid, spot: Spot) -> str:
    if spot.row == 0 and pyramid.cards:
        return ui.say("board.left-end" if spot.col < 0 else "board.right-end")
    return ui.say("board.spot", row=spot.row, position=spot.col - pyramid.bottom.start)


@memo
def _background(ui: Ui, grid: Grid, full_rows: int, tap: Callable[[Spot], Do]) -> ft.Control:
    """One target under everything, so that a tap on a wrong spot is answered with the rule."""
    touch: list[Point] = []

    def touched(event: ft.TapEvent[ft.Container]) -> None:
        if event.local_position:
            touch[:] = [(event.local_position.x, event.local_position.y)]
        w.touch_reporter(ui)(event)

    async def clicked() -> None:
        if touch and (spot := grid.spot_at(touch.pop())):
            await ui.taps.tapped(tap(spot), spot)

    corners = [grid.corner(spot) for spot in reversed(grid.spots) if spot.row >= full_rows]
    size = (grid.width, grid.height)
    frost = w.drawn(art.empty_spots(corners, grid.cell, size, ui.colours.frost))
    target = ft.Container(frost, bgcolor=ui.colours.ice, on_tap_down=touched, on_click=clicked)
    return ft.Semantics(content=target, exclude_semantics=True)


@memo
def _rows(ui: Ui, grid: Grid, cards: Cards) -> ft.Control:
    ordered = sorted(cards)
    rows = range(grid.base, grid.rows)
    lines = [tuple(card for card in ordered if card[0].row == n) for n in rows]
    said = ui.say.sentences(_row_in_words(ui.say, line) for line in lines if line)
    label = ft.Semantics(content=w.blank(grid.width, grid.height), label=said, container=True)
    return ft.TransparentPointer(
        ft.Stack(
            [label, *(_row(ui, grid, line) for line in lines)], width=grid.width, height=grid.height
        )
    )


@lru_cache(maxsize=64)
def _row_in_words(say: Translator, cards: Cards) -> str:
    colours = say.listed([say(f"word.{colour}") for _, colour in cards])
    return say("board.row", row=cards[0][0].row, colours=colours)


@memo
def _row(ui: Ui, grid: Grid, cards: Cards) -> ft.Control:
    return ft.Stack([named(spot, _card, ui, grid, spot, colour) for spot, colour in cards])


def _card(ui: Ui, grid: Grid, spot: Spot, colour: str) -> ft.Control:
    left, top = grid.corner(spot)
    return penguin_card(ui, colour, *grid.cell, left=left, top=top)


@memo
def _column(ui: Ui, grid: Grid, view: OpenSpot | None) -> ft.Control:
    return ft.Stack([named(view.spot, _open_spot, ui, grid, view)] if view else [])


def _open_spot(ui: Ui, grid: Grid, view: OpenSpot) -> ft.Control:
    spot, colours, name, chosen, action = view
    words = ui.say.listed([ui.say(f"word.{colour}") for colour in colours], "list.or")
    label = f"{name}: {ui.say('board.any-colour') if colours == COLOURS else words}"
    (left, top), (width, height) = grid.corner(spot), grid.cell
    # Hollow, as only a card that has been played is filled.
    edge = (
        ft.Container(
            border=w.outline(3, ui.colours.accent),
            border_radius=art.rounding(width, height),
            width=width,
            height=height,
            **w.UNCLIPPED,
        )
        if chosen
        else w.sprite(ui, art.OPEN_SPOT, width, height, color=ui.colours.accent, fit=ft.BoxFit.FILL)
    )
    return w.tappable(
        ui,
        label,
        action,
        ft.Stack([edge, _marks(ui, colours, width, height)], alignment=w.CENTRE),
        selected=chosen,
        left=left,
        top=top,
        width=width,
        height=height,
        border_radius=art.rounding(width, height),
    )


@memo
def _marks(ui: Ui, colours: tuple[str, ...], width: float, height: float) -> ft.Control:
    """A plus for any colour, or else small suit marks, in one line or two."""
    if colours == COLOURS:
        return w.icon(ui, "plus", ui.colours.accent, width * 0.55)
    half = (len(colours) + 1) // 2
    lines = [line for line in (colours[:half], colours[half:]) if line]
    size = min((width - 7) / half, (height - 9) / 2, width * 0.42)
    rows = [
        w.row([suit_mark(ui, colour, size) for colour in line], 0, alignment=w.MIDDLE)
        for line in lines
    ]
    return rows[0] if len(rows) == 1 else w.centred(rows)
