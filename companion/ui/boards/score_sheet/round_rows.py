"""The round screen: a row for each player, with this round's cells and a large total."""

from typing import NamedTuple

import flet as ft

from companion.core.fields import Score
from companion.games.pads.pad import PLAIN
from companion.games.score_sheet.entries import PadScore, Tally
from companion.games.score_sheet.typed_round import Spot
from companion.text.translator import number, signed
from companion.ui import widgets as w
from companion.ui.boards.score_sheet.dealer import dealer_of
from companion.ui.boards.score_sheet.entry_parts import CELL_GAP, CROWN_WIDTH, Asking, cell, crown
from companion.ui.boards.score_sheet.grid_lines import points_of, rows_on_show, total_boxes
from companion.ui.boards.score_sheet.grid_view import Box, pager, swipeable
from companion.ui.boards.score_sheet.in_view import InView
from companion.ui.boards.score_sheet.sums_so_far import sums_so_far
from companion.ui.runtime import Ui, memo
from companion.ui.style.shapes import Outline
from companion.ui.widgets.players import Side

# At the usual text size. A row's height includes the gap below it.
_HEAD = 32
_TABLE_LINE = 36
_PAGER = 32
_LOWEST_ROW = 34
_PAGED_ROW = 40
_HIGHEST_ROW = 84
_NARROWEST_CELL = 38
_USUAL_CELL = 44
_NARROWEST_NAME = 56
_NAME_WITH_AVATAR = 108
_SMALLEST_NOTE = 10
# A row's frame, and the room between that and the name or the total.
_FRAME, _INSET = 2, 5
_RADIUS = 14


class _Widths(NamedTuple):
    name: float
    cell: float
    total: float


class _Player(NamedTuple):
    side: Side
    name: str
    leads: bool
    # Under the name, and what a screen reader says of the player.
    note: str
    spoken: str


class RoundRows:
    def __init__(self) -> None:
        self._players, self._cells = InView(), InView()

    def follow_again(self) -> None:
        self._players.follow_again()
        self._cells.follow_again()

    def build(self, ui: Ui, asking: Asking, width: float, height: float) -> ft.Control:
        typed, sides, asked = asking.typed, asking.sides, asking.spot
        totals = typed.totals()
        own = [n for n, row in enumerate(typed.pad.row) if row.asks == "player"]
        asks_player = asked.row in own
        widths, across = _widths(ui, width, len(own), totals)
        at = own.index(asked.row) if asks_player else None
        rows = [own[n] for n in self._cells.page(len(own), across, at).shown]
        table = _table_line(ui, asking, width)
        room = height - (_HEAD + _TABLE_LINE * len(table)) * ui.scale
        count = len(sides)
        if room / count < _LOWEST_ROW * ui.scale:
            room -= _PAGER * ui.scale
            count = max(1, int(room / max(_PAGED_ROW, _LOWEST_ROW * ui.scale)))
        page = self._players.page(len(sides), count, asked.column if asks_player else None)
        high = min(_HIGHEST_ROW * ui.scale, max(_LOWEST_ROW, room // count)) - CELL_GAP
        players = _players(ui, asking, widths.name - _avatar_room(ui, widths.name, high))
        figures = total_boxes(ui, sides, totals, asking.explain)
        size = _total_size(ui, totals, widths.total, high)

        def player_row(column: int) -> ft.Control:
            spots = [Spot(n, column) for n in rows if typed.is_playing(column)]
            cells = tuple((asking.box(ui, spot), _fill(ui, asking, spot)) for spot in spots)
            return _row(ui, players[column], cells, figures[column], widths, (high, size))

        pitch = high + CELL_GAP
        frame = [
            Outline(0, n * pitch, width, high, _RADIUS, sides[column].colour, _FRAME)
            for n, column in enumerate(page.shown)
            if asks_player and column == asked.column
        ]
        layers = [
            w.column([*map(player_row, page.shown)], CELL_GAP),
            w.outlines(width, len(page.shown) * pitch - CELL_GAP, frame),
        ]

        labels = tuple(
            ui.say("round.points")
            if typed.pad is PLAIN
            else typed.pad.row[n].name.in_language(ui.say.language)
            for n in rows
        )
        head = _head(ui, tuple(sums_so_far(ui.say, typed, asked)[-2:]), labels, widths)
        parts = [*table, head, ft.Stack(layers)]
        if page.is_partial:
            parts.append(pager(ui, "players", page.before, page.after))
        return swipeable(ui, w.column(parts, CELL_GAP), page.before, page.after)


def _fill(ui: Ui, asking: Asking, spot: Spot) -> str:
    """The cells being asked for stand out, and one that needs no number does not show."""
    if not asking.typed.is_asked(spot):
        return ui.colours.card
    return w.game_tint(ui, asking.shown.look) if spot.row == asking.spot.row else ui.colours.well


def _widths(ui: Ui, width: float, rows: int, totals: tuple[Score, ...]) -> tuple[_Widths, int]:
    """Also how many cells a row shows. They keep their place until a total has five digits."""
    width -= 2 * (_FRAME + _INSET)
    longest = max(w.ems("0000"), *(w.ems(number(total)) for total in totals))
    total = min(width * 0.3, longest * width / 11)
    spare = width - total - _NARROWEST_NAME * ui.scale
    across = max(1, min(rows, int(spare / (_NARROWEST_CELL * ui.scale + CELL_GAP))))
    wanted = max(_USUAL_CELL * ui.scale, min(width * 0.25, width * 0.36 / across))
    each = min(wanted, spare / across - CELL_GAP)
    return _Widths(width - total - across * each - (across + 1) * CELL_GAP, each, total), across


def _total_size(ui: Ui, totals: tuple[Score, ...], width: float, height: float) -> float:
    """One size for all, so that a longer total looks no less."""
    largest = int((height - 2 * _FRAME) * 0.78 / ui.scale)
    return min(w.fitting(ui, number(total), width - 2, largest, 8) for total in totals)


def _avatar_room(ui: Ui, name_width: float, height: float) -> float:
    return min(height - 6, 36) + 4 if name_width >= _NAME_WITH_AVATAR * ui.scale else 0


def _players(ui: Ui, asking: Asking, width: float) -> list[_Player]:
    say, shown, sides = ui.say, asking.shown, asking.sides
    dealer, leaders = dealer_of(shown), asking.leaders(asking.typed.totals())
    names = w.short_names_for(ui, sides, width - CROWN_WIDTH, 12)
    rounds = (m for m in reversed(shown.match.moments) if isinstance(m.entry, Tally | PadScore))
    latest = next((points_of(moment, sides) for moment in rounds), [None] * len(sides))
    players = []
    for column, side in enumerate(sides):
        notes, spoken = [], []
        if not shown.state.is_playing(column):
            gone, said = (
                side._replace(colour=ui.colours.quiet),
                say("round.has-left", name=side.name),
            )
            players.append(_Player(gone, names[column], False, say("round.left"), said))
            continue
        if column in leaders:
            spoken.append(say("round.leads", name=side.name))
        if dealer in side.seats:
            notes.append(say("round.deals"))
            spoken.append(say("board.deals", seat=dealer))
        if (points := latest[column]) is not None:
            notes.append(signed(points))
            spoken.append(say("round.latest", name=side.name, points=points))
        note, said = " • ".join(notes), say.sentences(spoken) or side.name
        if w.ems(note) * _SMALLEST_NOTE * ui.scale > width and notes:
            note = notes[0]
        players.append(_Player(side, names[column], column in leaders, note, said))
    return players


def _table_line(ui: Ui, asking: Asking, width: float) -> list[ft.Control]:
    """The cells that are no one player's, such as who closed the round."""
    typed = asking.typed
    rows = rows_on_show(typed, asking.spot)
    spots = [Spot(n, 0) for n in rows if typed.pad.row[n].asks != "player"]
    if not spots:
        return []
    size = (w.shares(width, len(spots), CELL_GAP), _TABLE_LINE * ui.scale - CELL_GAP)
    labels = (typed.pad.row[spot.row].name.in_language(ui.say.language) for spot in spots)
    cells = [
        cell(ui, asking.box(ui, spot), size, ui.colours.card, label)
        for spot, label in zip(spots, labels, strict=True)
    ]
    return [w.row(cells, CELL_GAP)]


@memo
def _head(ui: Ui, sums: tuple[str, ...], labels: tuple[str, ...], widths: _Widths) -> ft.Control:
    return w.row(
        [_sums(ui, sums, widths.name), _headings(ui, labels, widths)],
        CELL_GAP,
        height=_HEAD * ui.scale - CELL_GAP,
        margin=ft.Margin.only(left=_FRAME + _INSET),
    )


@memo
def _headings(ui: Ui, labels: tuple[str, ...], widths: _Widths) -> ft.Control:
    def heading(label: str, width: float, alignment: ft.Alignment) -> ft.Control:
        size = w.fitting(ui, label, width, 13, 10)
        words = w.quiet(ui, label, size, lines=1 if size > 10 else 2, centred=True)
        return ft.Container(words, width=width, alignment=alignment)

    heads = [heading(label, widths.cell, w.CENTRE) for label in labels]
    heads.append(heading(ui.say("result.total"), widths.total, ft.Alignment.CENTER_RIGHT))
    return ft.Semantics(content=w.row(heads, CELL_GAP), exclude_semantics=True)


def _sums(ui: Ui, sums: tuple[str, ...], width: float) -> ft.Control:
    if not sums:
        return w.blank(width, 1)
    largest = 16 if len(sums) == 1 else 11.5
    lines = [w.text(ui, s, w.fitting(ui, s, width, largest, 1), bold=True, lines=1) for s in sums]
    return w.spoken(ui.say.sentences(sums), w.column(lines, 0, width=width))


@memo
def _row(
    ui: Ui,
    player: _Player,
    cells: tuple[tuple[Box, str], ...],
    total: Box,
    widths: _Widths,
    sizes: tuple[float, float],
) -> ft.Control:
    """Each cell comes with its colour. `sizes` are the row's and its total's."""
    height, colours = sizes[0] - 2 * _FRAME, ui.colours
    boxes = [cell(ui, box, (widths.cell, height), fill) for box, fill in cells]
    name = _name(ui, player, widths.name, height)
    figure = _total(ui, total, (widths.total, height), sizes[1])
    # One who has left has no cells.
    fill = colours.card if cells else colours.well
    return ft.Container(
        w.row([name, *boxes, figure], CELL_GAP, alignment=ft.MainAxisAlignment.SPACE_BETWEEN),
        height=sizes[0],
        padding=ft.Padding.symmetric(horizontal=_FRAME + _INSET, vertical=_FRAME),
        bgcolor=fill,
        border_radius=_RADIUS,
        **w.UNCLIPPED,
    )


@memo
def _name(ui: Ui, player: _Player, width: float, height: float) -> ft.Control:
    side, beside = player.side, _avatar_room(ui, width, height + 2 * _FRAME)
    room, is_high = width - beside, height >= 52 * ui.scale
    largest = 20 if is_high else 15 if height >= 34 * ui.scale or not player.note else 12
    size = w.fitting(ui, player.name, room - CROWN_WIDTH * player.leads, largest, 12)
    name = w.text(ui, player.name, size, bold=True, colour=side.colour, lines=1)
    lines: list[ft.Control] = [w.row([name, crown(ui)], 2) if player.leads else name]
    if player.note:
        small = w.fitting(ui, player.note, room, 14 if is_high else 11, 1)
        lines.append(w.quiet(ui, player.note, small, lines=1))
    parts: list[ft.Control] = [w.column(lines, 0, width=room)]
    if beside:
        parts.insert(0, w.avatar(ui, side.name, side.colour, beside - 6))
    return w.spoken(player.spoken, w.row(parts, 6, width=width))


@memo
def _total(ui: Ui, total: Box, size: tuple[float, float], letters: float) -> ft.Control:
    face = w.text(ui, total.figure, letters, bold=True, lines=1)
    box: w.Box = {"width": size[0], "height": size[1], "alignment": ft.Alignment.CENTER_RIGHT}
    return w.tappable(ui, total.spoken, total.action, face, **box)
