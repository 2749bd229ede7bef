"""A large tile for each player or team, on which a result is entered, live or afterwards."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

import flet as ft

from companion.ui import widgets as w
from companion.ui.runtime import TARGET, Do, Ui, memo
from companion.ui.widgets.players import Side

# Between the tiles and each edge of a board.
INSET = 8
_GAP = 6
_WIDEST, _HIGHEST = 300, 170
# From this height, in pixels of ordinary text, the name goes below the face and not beside it.
_UPRIGHT = 84
_MOST_FACES = 4
_BADGE = 28


class Tile(NamedTuple):
    """What a tile shows besides whose it is."""

    said: str
    # Filled with its side's colour.
    is_chosen: bool = False
    # In its corner. Without one, a chosen tile has a star there.
    place: int = 0
    figure: str = ""
    is_asked: bool = False


def result_tiles(
    ui: Ui,
    sides: Sequence[Side],
    tiles: Sequence[Tile],
    taps: Sequence[Do] | None,
    size: tuple[float, float],
    gone: Collection[int] = (),
) -> ft.Control:
    """Fills `size`, with tiles as large as will fit. The columns that are `gone` get none."""
    columns = [column for column in range(len(sides)) if column not in gone]
    has_figures = any(tile.figure for tile in tiles)
    # A number needs a wider tile than a face does.
    shape = 2.2 if has_figures else 1

    def tile_size(across: int) -> tuple[float, float]:
        high = w.shares(size[1], math.ceil(len(columns) / across), _GAP)
        return min(w.shares(size[0], across, _GAP), _WIDEST), min(high, _HIGHEST * ui.scale)

    def merit(across: int) -> tuple[float, float, float]:
        wide, high = tile_size(across)
        return min(wide, high, TARGET), min(wide / shape, high), wide * high

    across = max(range(1, len(columns) + 1), key=merit)
    box = tile_size(across)
    lines = 2 if any(len(side.seats) > 1 for side in sides) else 1
    names = w.short_names_for(ui, sides, _room(ui, box, has_figures) * lines)
    drawn = [
        _tile(ui, sides[n], names[n], tiles[n], box, taps[n] if taps else None) for n in columns
    ]
    return w.centred(w.in_rows(drawn, across, _GAP), _GAP, width=size[0], height=size[1])


def ranking_tiles(ui: Ui, sides: Sequence[Side], ranks: Sequence[int], width: float) -> ft.Control:
    """A finished match without points, best first. `ranks` has one for each seat."""
    ordered = sorted(sides, key=lambda side: ranks[side.seats[0]])
    has_order = len(set(ranks)) > 2

    def tile(side: Side) -> Tile:
        rank = ranks[side.seats[0]]
        said = ui.say("result.rank-spoken", rank=rank, name=side.name, score="").rstrip(" ,、")
        return Tile(said, rank == 1, rank if has_order else 0)

    height = listed_height(ui, len(sides), width)
    return result_tiles(ui, ordered, [tile(side) for side in ordered], None, (width, height))


def listed_height(ui: Ui, count: int, width: float) -> float:
    """For tiles on a page that scrolls."""
    return tiles_height(count, width, 76 * ui.scale) * 1.25


def tiles_height(count: int, width: float, each: float = TARGET) -> float:
    """The height in which every tile gets a square of that size."""
    across = max(1, int((width + _GAP) / (each + _GAP)))
    return math.ceil(count / across) * (each + _GAP) - _GAP


def _is_upright(ui: Ui, box: tuple[float, float], has_figure: bool) -> bool:
    return box[1] >= (_UPRIGHT + 36 * has_figure) * ui.scale


def _face_size(ui: Ui, box: tuple[float, float], has_figure: bool) -> float:
    """0 where a face would take the room of the name."""
    wide, high = box
    if _is_upright(ui, box, has_figure):
        return min(84, wide - 24, high - (44 + 46 * has_figure) * ui.scale)
    return min(48, high - 14) if wide >= 140 * ui.scale else 0


def _room(ui: Ui, box: tuple[float, float], has_figure: bool) -> float:
    """The width for the name and the number."""
    beside = 0 if _is_upright(ui, box, has_figure) else _face_size(ui, box, has_figure)
    return box[0] - 12 - (beside and beside + 10)


@memo
def _tile(
    ui: Ui, side: Side, name: str, tile: Tile, box: tuple[float, float], tap: Do | None
) -> ft.Control:
    (wide, high), has_figure = box, bool(tile.figure)
    room, face = _room(ui, box, has_figure), _face_size(ui, box, has_figure)
    is_upright = _is_upright(ui, box, has_figure)
    lines = 2 if len(side.seats) > 1 and high >= (60 + 40 * has_figure) * ui.scale else 1
    letters = w.fitting(ui, name, room * (1.7 if lines > 1 else 1), 15 if has_figure else 19)
    ink = ui.colours.on_strong if tile.is_chosen else side.colour
    words = [w.text(ui, name, letters, bold=True, colour=ink, lines=lines, centred=True)]
    if has_figure:
        largest = min(34, (high / ui.scale - 8) / 1.45 - letters * lines)
        size = w.fitting(ui, tile.figure, room, max(largest, 8), 8)
        words.append(w.text(ui, tile.figure, size, bold=True, lines=1))
    parts: list[ft.Control] = [w.centred(words, width=room)]
    if face:
        parts.insert(0, _faces(ui, side, face, room if is_upright else face))
    content = w.centred(parts, 4) if is_upright else w.row(parts, 6, alignment=w.MIDDLE)
    layers: list[ft.Control] = [ft.Container(content, width=wide, height=high, alignment=w.CENTRE)]
    radius = min(22, high / 4)
    if tile.is_chosen or tile.place:
        layers.append(_badge(ui, tile.place, side.colour, min(_BADGE, high / 3)))
    if tile.is_asked:
        frame = w.outline(3, side.colour)
        layers.append(ft.Container(width=wide, height=high, border=frame, border_radius=radius))
    return w.tappable(
        ui,
        tile.said,
        tap,
        ft.Stack(layers),
        selected=tile.is_chosen or tile.is_asked,
        width=wide,
        height=high,
        **w.surface(ui, side.colour if tile.is_chosen else None, radius),
    )


def _faces(ui: Ui, side: Side, largest: float, room: float) -> ft.Control:
    """Each in a ring, which sets it off from a tile of its own colour."""
    names = side.members[: _MOST_FACES if room > largest else 1]
    size = min(largest, room / len(names))
    ring: w.Box = {"padding": 3, "bgcolor": ui.colours.card, "border_radius": size / 2}
    discs = [
        ft.Container(w.avatar(ui, name, side.colour, size - 6), **ring, **w.UNCLIPPED)
        for name in names
    ]
    return w.row(discs, 0, tight=True)


def _badge(ui: Ui, place: int, colour: str, size: float) -> ft.Control:
    mark = (
        w.text(ui, str(place), size * 0.6 / ui.scale, bold=True, colour=colour)
        if place
        else w.icon(ui, "star", colour, size * 0.75)
    )
    disc: w.Box = {"bgcolor": ui.colours.card, "border_radius": size / 2, **w.UNCLIPPED}
    return ft.Container(mark, left=5, top=5, width=size, height=size, alignment=w.CENTRE, **disc)
