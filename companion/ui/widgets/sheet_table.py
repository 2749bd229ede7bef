"""The round-by-round sheet."""

from collections.abc import Callable, Sequence
from typing import Any

import flet as ft

from companion.app.roster import Sitter
from companion.core.match import Match
from companion.core.sheet import Column, score_sheet
from companion.messages.outcome import column_name
from companion.messages.words import number, signed
from companion.ui.look import TARGET, Ui
from companion.ui.memo import memo
from companion.ui.taps import Do
from companion.ui.widgets.basics import (
    CENTRE,
    column,
    ems,
    fitting,
    panel,
    quiet,
    row,
    spoken,
    tappable,
    text,
)

CellAction = Callable[[Column, int], Do]

_INSET = 6
_ROUND_LABEL = 38
# Drawing more would be slow; the log has every round.
_MOST_ROUNDS = 60


def sheet_table(
    ui: Ui,
    match: Match[Any],
    sitters: Sequence[Sitter],
    width: float,
    tap: CellAction | None = None,
) -> ft.Control:
    """A line a player, best first. Rounds that do not fit in those lines get a table below."""
    columns, ranks = score_sheet(match), match.ranks
    totals = [
        "\N{EN DASH}" if s is None else number(s) for s in match.rules.reported_scores(match.state)
    ]
    total_width = max(44, max(map(ems, totals)) * 21 + 8) * ui.scale
    cell = _cell_width(ui, columns, len(sitters))
    name_width = min(max(ems(each.name) for each in sitters) * 15, 84) * ui.scale + 30
    fits = name_width + cell * len(columns) + total_width <= width - 2 * _INSET
    inline = columns if fits else []

    def line(seat: int) -> ft.Control:
        colour = ui.colours.seats[sitters[seat].colour]
        name = text(ui, sitters[seat].name, 15, bold=True, colour=colour, lines=1, expand=True)
        label = ui.say("result.rank-spoken", rank=ranks[seat], seat=seat, score=totals[seat])
        who = spoken(label, row([quiet(ui, str(ranks[seat]), 14, bold=True), name], 8))
        total = text(ui, totals[seat], 21, bold=True, centred=True, width=total_width)
        parts = [
            ft.Container(who, expand=True, padding=ft.Padding.only(left=8)),
            *(_cell(ui, each, seat, cell, tap) for each in inline),
            ft.Semantics(content=total, exclude_semantics=True),
        ]
        return row(parts, 0, height=ui.row if inline else ui.row * 0.8)

    heads = [
        *((column_name(ui.say, each), cell) for each in inline),
        (ui.say("result.total"), total_width),
    ]
    labels: list[ft.Control] = [
        quiet(ui, head, 12, centred=True, lines=1, width=wide) for head, wide in heads
    ]
    top = ft.Semantics(
        content=row(labels, 0, alignment=ft.MainAxisAlignment.END), exclude_semantics=True
    )
    lines = [line(seat) for seat in sorted(range(len(sitters)), key=lambda seat: ranks[seat])]
    ranking = panel(ui, column([top, *lines], 0), padding=ft.Padding(_INSET, 10, _INSET, _INSET))
    if fits or not columns:
        return ranking
    return column([ranking, rounds_table(ui, columns, sitters, width, tap)], 10)


def rounds_table(
    ui: Ui,
    columns: Sequence[Column],
    sitters: Sequence[Sitter],
    width: float,
    tap: CellAction | None,
) -> ft.Control:
    """A line a round. Many players scroll sideways."""
    label_width = _ROUND_LABEL * ui.scale
    share = (width - 2 * _INSET - 2 - label_width) / len(sitters)
    cell = max(share, _cell_width(ui, columns, len(sitters)))
    names = [
        text(
            ui,
            name,
            fitting(ui, name, cell - 4, 13),
            bold=True,
            colour=ui.colours.seats[colour],
            lines=1,
            centred=True,
            width=cell,
        )
        for name, colour in sitters
    ]
    top = ft.Semantics(
        content=row([ft.Container(width=label_width), *names], 0, height=28 * ui.scale),
        exclude_semantics=True,
    )
    lines = [
        row(
            [
                quiet(ui, column_name(ui.say, each), 12, centred=True, width=label_width),
                *(_cell(ui, each, seat, cell, tap) for seat in range(len(sitters))),
            ],
            0,
        )
        for each in columns[-_MOST_ROUNDS:]
    ]
    table = column([top, *lines], 0, width=label_width + cell * len(sitters))
    return panel(
        ui, row([table], scroll=ft.ScrollMode.AUTO if cell > share else None), padding=_INSET
    )


def _shown(each: Column, seat: int) -> str:
    points = each.points(seat)
    return "\N{EN DASH}" if points is None else signed(points)


def _cell_width(ui: Ui, columns: Sequence[Column], seats: int) -> float:
    widest = max((ems(_shown(each, s)) for each in columns for s in range(seats)), default=1)
    return max(TARGET, widest * 15 * ui.scale + 8)


def _cell(ui: Ui, each: Column, seat: int, width: float, tap: CellAction | None) -> ft.Control:
    shown = _shown(each, seat)
    label = ui.say("result.cell-spoken", seat=seat, column=column_name(ui.say, each), points=shown)
    points = each.points(seat)
    colour = ui.colours.quiet if points is None else ui.colours.accent if points < 0 else None
    return _points(ui, label, shown, colour, width, tap(each, seat) if tap else None)


@memo
def _points(
    ui: Ui, label: str, shown: str, colour: str | None, width: float, action: Do | None
) -> ft.Control:
    figure = text(ui, shown, colour=colour)
    return tappable(
        ui, label, action, figure, width=width, height=ui.row, alignment=CENTRE, border_radius=12
    )
