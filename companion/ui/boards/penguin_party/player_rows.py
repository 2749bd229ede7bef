"""A row a player: who starts, the name, the chips to move, cards left and points."""

from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from companion.core.rules import Event
from companion.text.translator import number
from companion.ui import widgets as w
from companion.ui.boards.penguin_party import art
from companion.ui.boards.penguin_party.chips import chips_line
from companion.ui.runtime import GAP, TARGET, Do, Ui, memo
from companion.ui.style.shapes import Outline

_EDGE = 8
_RADIUS = 16
_WIDEST = 620
_TALLEST = 84
# Heights of the line above the rows.
_LOWEST_HEADS, _HEADS, _HEADS_WITH_ORCA = 14, 20, 56
# With less room than this for a name, the disc gives way.
_NARROWEST_NAME = 104


class PlayerRow(NamedTuple):
    seat: int
    colour: str
    points: int
    # This round's count and its chips, once it is known.
    counted: Event | None
    # The count on show, which for an onlooker may be the last round's.
    cards: int | None
    highlighted: bool
    starts: bool
    select: Do | None
    let_start: Do | None
    explain: Do | None


class _Sizes(NamedTuple):
    """In pixels, whatever the text's scale. The widths run from left to right."""

    height: float
    gap: float
    flag: float
    disc: float
    name: float
    cards: float
    points: float

    @property
    def before_name(self) -> float:
        return _EDGE + (self.disc + _EDGE if self.disc else 0)

    @property
    def card(self) -> float:
        return self.before_name + self.name + self.cards + self.points

    @property
    def line(self) -> float:
        """The height of the name, and of the chips under it."""
        return min(self.height / 2 - 3, self.name / 4.6)


def least_height(ui: Ui, seat_count: int) -> float:
    return seat_count * TARGET + _LOWEST_HEADS * ui.scale


def player_rows(
    ui: Ui,
    rows: Sequence[PlayerRow],
    recap: Sequence[Event | None],
    recap_round: int,
    size: tuple[float, float],
) -> ft.Control:
    """`recap` is by seat: the chips of the round just scored."""
    width, height = size
    sizes = _sizes(ui, rows, width, height)
    whole, tall = sizes.flag + sizes.card, len(rows) * (sizes.height + sizes.gap)
    lines = [
        _chips(ui, row.counted or past, 0 if row.counted else recap_round, sizes)
        for row, past in zip(rows, recap, strict=True)
    ]
    # The chips are a layer of their own, so that clearing the last round's rebuilds no row.
    layers: list[ft.Control] = [
        w.column([_row(ui, row, sizes) for row in rows], sizes.gap),
        ft.TransparentPointer(w.column(lines, sizes.gap), left=sizes.flag + sizes.before_name),
        w.outlines(whole, tall, (_outline(ui, row, sizes) for row in rows)),
    ]
    above = min(height - tall, 150 * ui.scale)
    parts = [_heads(ui, sizes, above), ft.Stack(layers, width=whole, height=tall)]
    return ft.Container(
        w.centred(parts, width=whole),
        width=width,
        height=height,
        padding=ft.Padding.only(right=_EDGE),
        bgcolor=ui.colours.ice,
        alignment=w.CENTRE,
    )


def _sizes(ui: Ui, rows: Sequence[PlayerRow], width: float, height: float) -> _Sizes:
    spare = height - len(rows) * TARGET
    wanted = max(_HEADS * ui.scale, min(spare - len(rows) * 16, _HEADS_WITH_ORCA))
    heads = max(min(spare, wanted), _LOWEST_HEADS * ui.scale)
    pitch = min((height - heads) / len(rows), (_TALLEST + GAP) * ui.scale)
    gap = min(GAP, max(pitch - TARGET, 0))
    tall, whole = pitch - gap, min(width - _EDGE, _WIDEST * ui.scale)
    # A narrow screen keeps its width for the names, however tall the rows are.
    unit = min(tall, whole / 6.4)
    digits = max(2, *(len(str(row.points)) for row in rows))
    points, count = max(TARGET, unit * 0.4 * digits + 18), max(TARGET, unit * 0.95)
    flag, disc = max(TARGET, unit * 0.8), round(unit * 0.66)
    name = whole - flag - count - points - _EDGE
    if name - disc - _EDGE < _NARROWEST_NAME * min(ui.scale, 1.25):
        return _Sizes(tall, gap, flag, 0, name, count, points)
    return _Sizes(tall, gap, flag, disc, name - disc - _EDGE, count, points)


@memo
def _heads(ui: Ui, sizes: _Sizes, height: float) -> ft.Control:
    largest = min(sizes.cards * 0.22, height * 0.72) / ui.scale

    def head(words: str, width: float) -> ft.Control:
        size = w.fitting(ui, words, width - 2, largest, 7)
        margin = ft.Margin.only(bottom=min(3, height / 10))
        return w.quiet(ui, words, size, lines=1, centred=True, width=width, margin=margin)

    # "Cards left" is wider than its column, and takes room on both sides of it.
    beyond = sizes.cards * 0.12
    room = sizes.before_name + sizes.name - beyond
    tall = min(height - 8, room / 1.6)
    orca = w.sprite(ui, art.ORCA, tall * 1.6, tall) if tall >= 28 else None
    parts = [
        head(ui.say("board.head.starts"), sizes.flag),
        ft.Container(orca, width=room, height=height, alignment=w.CENTRE),
        head(ui.say("board.head.cards"), sizes.cards + 2 * beyond),
        head(ui.say("board.head.points"), sizes.points - 2 * beyond),
    ]
    line = w.row(parts, 0, height=height, vertical_alignment=ft.CrossAxisAlignment.END)
    return ft.Semantics(content=line, exclude_semantics=True)


@memo
def _row(ui: Ui, row: PlayerRow, sizes: _Sizes) -> ft.Control:
    cells = [_player(ui, row, sizes), _points(ui, row.seat, row.points, row.explain, sizes)]
    card = ft.Container(w.row(cells, 0), **w.surface(ui, ui.colours.card, _RADIUS), **w.UNCLIPPED)
    flag = _flag(ui, row.seat, row.colour, row.starts, row.let_start, sizes)
    return w.row([flag, card], 0)


def _outline(ui: Ui, row: PlayerRow, sizes: _Sizes) -> Outline:
    top = row.seat * (sizes.height + sizes.gap)
    colour, thickness = (row.colour, 3) if row.highlighted else (ui.colours.line, 1)
    return Outline(sizes.flag, top, sizes.card, sizes.height, _RADIUS, colour, thickness)


@memo
def _flag(
    ui: Ui, seat: int, colour: str, starts: bool, let_start: Do | None, sizes: _Sizes
) -> ft.Control:
    """Filled for the start player, and hollow for those who may start in their place."""
    if not starts and not let_start:
        return w.blank(sizes.flag, sizes.height)
    side = sizes.flag * 0.66
    disc = ft.Container(
        w.icon(ui, "flag", ui.colours.on_strong if starts else ui.colours.quiet, side * 0.58),
        width=side,
        height=side,
        alignment=w.CENTRE,
        bgcolor=colour if starts else ui.colours.frost,
        border_radius=side / 2,
        **w.UNCLIPPED,
    )
    label = ui.say("match.let-start", seat=seat)
    action = None if starts else let_start
    return w.tappable(
        ui, label, action, disc, width=sizes.flag, height=sizes.height, alignment=w.CENTRE
    )


def _player(ui: Ui, row: PlayerRow, sizes: _Sizes) -> ft.Control:
    label = [ui.say("board.count-of", seat=row.seat)]
    asked = row.highlighted and row.select is not None
    figure = str(row.cards) if row.cards is not None else "?" if asked else ""
    if row.counted:
        label += [ui.say("board.cards", count=row.cards), ui.say.event(row.counted)]
    tall = min(sizes.height - 12, sizes.cards * 0.85)
    count = ft.Container(
        w.text(ui, figure, tall * 0.56 / ui.scale, bold=True, lines=1),
        width=sizes.cards,
        height=tall,
        alignment=w.CENTRE,
        bgcolor=ui.colours.well,
        border=w.outline(1, ui.colours.line),
        border_radius=12,
        **w.UNCLIPPED,
    )
    return w.tappable(
        ui,
        ui.say.sentences(label),
        row.select,
        w.row([_name(ui, row.seat, row.colour, sizes), count], 0),
        selected=row.highlighted,
        width=sizes.card - sizes.points,
        height=sizes.height,
    )


@memo
def _name(ui: Ui, seat: int, colour: str, sizes: _Sizes) -> ft.Control:
    largest = min(sizes.line * 0.74 / ui.scale, 22)
    name, size = w.fitted_name(ui, seat, sizes.name - 4, largest, min(largest, 14))
    words = ft.Container(
        w.text(ui, name, size, bold=True, colour=colour, lines=1),
        width=sizes.name,
        height=sizes.line,
        margin=ft.Margin.only(bottom=sizes.line),
        alignment=ft.Alignment.CENTER_LEFT,
    )
    disc = [w.avatar(ui, ui.say.names[seat], colour, sizes.disc)] if sizes.disc else []
    return w.row([*disc, words], _EDGE, margin=ft.Margin.only(left=_EDGE))


@memo
def _points(ui: Ui, seat: int, points: int, explain: Do | None, sizes: _Sizes) -> ft.Control:
    figure = number(points)
    largest = min(sizes.height, sizes.cards / 0.95) * 0.6 / ui.scale
    size = w.fitting(ui, figure, sizes.points - 16, largest)
    return w.tappable(
        ui,
        ui.say("match.score-spoken", seat=seat, score=points),
        explain,
        w.text(ui, figure, size, bold=True, lines=1),
        width=sizes.points,
        height=sizes.height,
        alignment=w.CENTRE,
    )


@memo
def _chips(ui: Ui, outcome: Event | None, past_round: int, sizes: _Sizes) -> ft.Control:
    line = chips_line(ui, outcome, past_round, sizes.name - 4, sizes.line) if outcome else None
    above = ft.Padding.only(top=sizes.height / 2, bottom=sizes.height / 2 - sizes.line)
    return ft.Container(line, width=sizes.name, height=sizes.height, padding=above)
