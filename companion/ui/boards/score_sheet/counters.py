"""Counters that fill the screen, and can face the players around a phone that lies flat."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from companion.core.fields import Score
from companion.core.refusal import Code, Refusal
from companion.games.pads.builtin_pads import as_asked_today
from companion.games.score_sheet.entries import Add
from companion.text.translator import number, signed
from companion.ui import widgets as w
from companion.ui.boards.score_sheet.way import Way
from companion.ui.runtime import GAP, TARGET, Do, Ui, do, memo
from companion.ui.widgets.players import Side

_EDGE = 8
# A tile that is at least this high has plus above its number and minus below, and not beside it.
_UPRIGHT_FROM = 150
_KEY_INSET = 5
_LINE_HEIGHT = 1.25


class Place(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    quarter_turns: int = 0

    @property
    def size(self) -> tuple[float, float]:
        """As its player sees it."""
        return (self.height, self.width) if self.quarter_turns % 2 else (self.width, self.height)


def places(count: int, width: float, height: float, facing: bool) -> list[Place]:
    """Facing the players, they go clockwise from the bottom right."""
    if not facing or count == 1:
        across = max(range(1, count + 1), key=lambda n: _roominess(count, n, width, height))
        rows = math.ceil(count / across)
        counts = [min(across, count - row * across) for row in range(rows)]
        return [p for row, n in enumerate(counts) for p in _row(n, row, rows, width, height)]
    near = math.ceil(count / 2)
    if count <= 4 or width >= height:
        far = [place._replace(quarter_turns=2) for place in _row(count - near, 0, 2, width, height)]
        return [*reversed(_row(near, 1, 2, width, height)), *far]
    left, right = _row(near, 0, 2, height, width), _row(count - near, 1, 2, height, width)
    return [
        *(Place(p.top, p.left, p.height, p.width, 1) for p in reversed(left)),
        *(Place(p.top, p.left, p.height, p.width, 3) for p in right),
    ]


def _roominess(count: int, across: int, width: float, height: float) -> float:
    wide, high = width / across, height / math.ceil(count / across)
    return min(wide / 1.3, high) if high >= _UPRIGHT_FROM else min(wide / 2.4, high)


def _row(count: int, row: int, rows: int, width: float, height: float) -> list[Place]:
    wide, high = w.shares(width, count), w.shares(height, rows)
    return [Place(n * (wide + GAP), row * (high + GAP), wide, high) for n in range(count)]


class Counters(Way):
    # The column that the signs count for on a keyboard, once one has been used.
    _keyed: int | None = None

    def play_area(
        self, ui: Ui, width: float, height: float, explain: Sequence[Do] | None
    ) -> ft.Control:
        shown, sides = self.shown, self.sides(ui)
        facing = bool(shown.view.get("facing")) and not shown.read_only
        last = shown.match.moments[-1].entry if shown.match.moments else None
        tiles = []
        for column, place in enumerate(places(len(sides), width - 2 * _EDGE, height, facing)):
            side, total = sides[column], shown.state.running_totals[column]
            change = (
                signed(last.points) if isinstance(last, Add) and last.seat in side.seats else ""
            )
            has_left = not shown.state.is_playing(column)
            steps = () if shown.read_only or has_left else self.sheet.pad.steps
            keys = tuple((by, self._count(column, by)) for step in steps for by in (step, -step))
            room, _ = _between_keys(place.size, bool(keys))
            name = w.short_names_for(ui, sides, room, 11)[column]
            marks = (column == self._keyed, has_left)
            tiles.append(_tile(ui, side, name, place, total, change, keys, *marks))
        area = ft.Stack(tiles, width=width - 2 * _EDGE, height=height)
        return ft.Container(area, width=width, alignment=w.CENTRE)

    def action_for_key(self, key: str) -> Do | None:
        """A digit picks a counter, Enter the next one, and the signs count."""
        count = len(self.sheet.columns)
        if key == "Enter":
            return do(self._key_to, 0 if self._keyed is None else (self._keyed + 1) % count)
        if key.isdecimal() and (column := (int(key) - 1) % 10) < count:
            return do(self._key_to, column)
        if key in ("+", "-"):
            column, step = min(self._keyed or 0, count - 1), self.sheet.pad.steps[0]
            return do(self._key_to, column).then(self._count(column, step if key == "+" else -step))
        return None

    def _key_to(self, column: int) -> None:
        self._keyed = column

    def _count(self, column: int, by: Score) -> Do:
        return do(self._add, column, by)

    async def _add(self, column: int, by: Score) -> None:
        seats, total = self.sheet.columns[column], self.shown.state.running_totals[column] + by
        if by < 0 and (least := as_asked_today(self.sheet.pad).min) is not None and total < least:
            name = self.callbacks.translator().team(seats)
            raise Refusal(Code.AT_LIMIT, "least", label=name, value=number(least))
        await self.callbacks.gather(Add(seats[0], by))


@memo
def _tile(
    ui: Ui,
    side: Side,
    name: str,
    place: Place,
    total: Score,
    change: str,
    keys: tuple[tuple[Score, Do], ...],
    keyed: bool,
    has_left: bool,
) -> ft.Control:
    size = place.size
    label = ui.say("board.total-spoken", name=side.name, score=total)
    if has_left:
        label = ui.say.sentences([label, ui.say("round.has-left", name=side.name)])
        side, change = side._replace(colour=ui.colours.quiet), ui.say("round.left")
    face = w.spoken(label, _face(ui, name, number(total), change, size, bool(keys)))
    layers = [_keys(ui, side, size, keys, keyed), ft.TransparentPointer(face)]
    tile: ft.Control = ft.Stack(layers, width=size[0], height=size[1])
    if place.quarter_turns:
        tile = ft.RotatedBox(content=tile, quarter_turns=place.quarter_turns)
    box = w.surface(ui, side.colour, 20)
    return ft.Container(tile, left=place.left, top=place.top, **w.UNCLIPPED, **box)


def _key_depth(size: tuple[float, float]) -> float:
    """How far a key's outline reaches into the tile."""
    width, height = size
    return min(TARGET + 16, height / 4) if height >= _UPRIGHT_FROM else min(TARGET + 8, width / 4)


def _between_keys(size: tuple[float, float], has_keys: bool) -> tuple[float, float]:
    (width, height), keys = size, 2 * has_keys * _key_depth(size)
    return (
        (width - 16, height - keys - 6)
        if height >= _UPRIGHT_FROM
        else (width - keys - 4, height - 12)
    )


def _face(
    ui: Ui, name: str, figure: str, change: str, size: tuple[float, float], has_keys: bool
) -> ft.Control:
    width, height = size
    ink, (across, down) = ui.colours.on_strong, _between_keys(size, has_keys)
    small = min(22, max(11, down * 0.15 / ui.scale))
    big = w.fitting(ui, figure, across, int(min(down * 0.48, 160) / ui.scale), 8)
    lines: list[ft.Control] = [
        w.text(ui, figure, big, bold=True, colour=ink, lines=1),
        w.text(ui, name, w.fitting(ui, name, across, small), bold=True, colour=ink, lines=1),
    ]
    if down >= 76 * ui.scale:
        lines.insert(0, w.text(ui, change or " ", small, bold=True, colour=ink, lines=1))
    return ft.Container(
        w.centred(lines, width=across), width=width, height=height, alignment=w.CENTRE
    )


@memo
def _keys(
    ui: Ui, side: Side, size: tuple[float, float], keys: tuple[tuple[Score, Do], ...], keyed: bool
) -> ft.Control:
    """Each half of the tile is a key, or is shared by those of one sign."""
    width, height = size
    upright, count = height >= _UPRIGHT_FROM, max(1, len(keys) // 2)
    box = (width / count, height / 2) if upright else (width / 2, height / count)
    ink, depth = ui.colours.on_strong, _key_depth(size) - _KEY_INSET
    along = (box[0] if upright else box[1]) - 2 * _KEY_INSET
    mark = (along, depth) if upright else (depth, along)
    outline = w.outline(1.5, ft.Colors.with_opacity(0.5, ink))

    def key(by: Score, action: Do) -> ft.Control:
        words = signed(by)[0] if count == 1 and by in (1, -1) else signed(by)
        # No higher than the key, which would cut it.
        largest = min(34 if len(words) == 1 else 20, (mark[1] - 3) / _LINE_HEIGHT / ui.scale)
        letters = w.fitting(ui, words, mark[0] - 6, largest, 8)
        sign = w.text(ui, words, letters, bold=True, colour=ink, lines=1)
        shape: w.Box = {"border": outline, "border_radius": 15, "margin": _KEY_INSET, **w.UNCLIPPED}
        edge = 1 if by > 0 else -1
        return w.tappable(
            ui,
            f"{side.name} {signed(by)}",
            action,
            ft.Container(sign, width=mark[0], height=mark[1], alignment=w.CENTRE, **shape),
            width=box[0],
            height=box[1],
            alignment=ft.Alignment(0, -edge) if upright else ft.Alignment(edge, 0),
        )

    plus, minus = ([key(by, act) for by, act in keys if (by > 0) == up] for up in (True, False))
    if upright:
        halves: ft.Control = w.column([w.row(plus, 0), w.row(minus, 0)], 0)
    else:
        halves = w.row([w.centred(minus), w.centred(plus)], 0)
    frame = ft.BoxDecoration(border=w.outline(4, ui.colours.ink), border_radius=20)
    return ft.Container(
        halves,
        width=width,
        height=height,
        foreground_decoration=frame if keyed else None,
    )
