"""Lines over time. At most three are coloured and named, and a tap on the key picks which."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import flet as ft

from companion.text.rounding import half_up
from companion.text.short_names import short_names
from companion.text.translator import number
from companion.ui.runtime import Do, Ui, do
from companion.ui.widgets.basics import Box, column, ems, panel, quiet, row, spoken, text
from companion.ui.widgets.buttons import chip, wrapped

MOST_COLOURED = 3
_AXIS = 22
_LABEL_HEIGHT = 15
_HEIGHT = 170
_MANY_STEPS = 10


class Line(NamedTuple):
    name: str
    colour: str
    points: Sequence[tuple[float, float]]


class ChartKey:
    """Which lines are coloured. Until one is tapped, the first three."""

    def __init__(self) -> None:
        self.chosen: tuple[str, ...] | None = None

    def coloured(self, lines: Sequence[Line]) -> tuple[str, ...]:
        names = [line.name for line in lines]
        if self.chosen is None or len(names) <= MOST_COLOURED:
            return tuple(names[:MOST_COLOURED])
        return tuple(name for name in self.chosen if name in names)

    def toggle(self, coloured: tuple[str, ...], name: str) -> None:
        """A fourth takes the place of the one that was chosen last."""
        others = tuple(each for each in coloured if each != name)
        self.chosen = others if name in coloured else (name, *others)[:MOST_COLOURED]


def round_step(span: float, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20… that cuts `span` into at most `most` parts."""
    power = 10 ** max(0, math.floor(math.log10(max(span, 1) / most)))
    return next(int(step * power) for step in (1, 2, 5, 10) if span <= step * power * most)


def line_chart(
    ui: Ui,
    label: str,
    lines: Sequence[Line],
    step_name: Callable[[int], str],
    key: ChartKey | None = None,
) -> ft.Control:
    """`step_name` names a whole x value. They begin at 0."""
    coloured = (key or ChartKey()).coloured(lines)
    shown = [line for line in lines if line.name in coloured]
    grey = [line._replace(colour=ui.colours.line) for line in lines if line.name not in coloured]
    values = [y for line in lines for _, y in line.points]
    step = round_step(max(values) - min(values), 4)
    low = math.floor(min(values) / step) * step
    high = max(math.ceil(max(values) / step) * step, low + step)
    plot = _plot(ui, [*grey, *reversed(shown)], range(low, high + 1, step), step_name)
    ends = [
        f"{line.name} {half_up(line.points[0][1])}–{half_up(line.points[-1][1])}" for line in shown
    ]
    names = _end_labels(ui, shown if len(lines) > 1 else [], lines, low, high)
    parts = [spoken(ui.say.sentences([label, *ends]), row([plot, names], 6))]
    if key and len(lines) > MOST_COLOURED:
        parts.append(
            wrapped(
                [_key(ui, line, coloured, do(key.toggle, coloured, line.name)) for line in lines]
            )
        )
    return panel(ui, column(parts, 4), padding=ft.Padding(8, 18, 8, 8))


def _key(ui: Ui, line: Line, coloured: tuple[str, ...], toggle: Do) -> ft.Control:
    says = ui.say("chart.line", name=line.name)
    return chip(ui, line.name, toggle, line.name in coloured, colour=line.colour, says=says)


def _plot(
    ui: Ui, lines: Sequence[Line], ticks: range, step_name: Callable[[int], str]
) -> ft.Control:
    import flet_charts as charts  # Here, to speed up the start.

    def axis(marks: dict[int, str], size: float, spacing: int) -> charts.ChartAxis:
        labels = [
            charts.ChartAxisLabel(value=v, label=quiet(ui, s, 11 / ui.scale))
            for v, s in marks.items()
        ]
        return charts.ChartAxis(labels=labels, label_size=size, label_spacing=spacing)

    last = max(1, math.ceil(max(line.points[-1][0] for line in lines)))
    room = min(ui.width, 640) - 130
    every = math.ceil(last / max(1, int(room / (ems(step_name(last)) * 11 + 22))))
    # Over many steps the axis runs on a little, so that its end has a name too.
    last += -last % every if every > _MANY_STEPS else 0
    # The lowest would run into the first date.
    heights = {value: number(value) for value in ticks[len(step_name(0)) > 3 :]}
    chart: ft.Control = charts.LineChart(
        data_series=[
            charts.LineChartData(
                points=[charts.LineChartDataPoint(x, y) for x, y in line.points],
                color=line.colour,
                stroke_width=2 if line.colour == ui.colours.line else 3,
                rounded_stroke_cap=True,
            )
            for line in lines
        ],
        min_x=0,
        max_x=last,
        min_y=ticks[0],
        max_y=ticks[-1],
        interactive=False,
        left_axis=axis(heights, 10 + 12 * max(map(ems, heights.values())), ticks.step),
        bottom_axis=axis({x: step_name(x) for x in range(0, last + 1, every)}, _AXIS, every),
        horizontal_grid_lines=charts.ChartGridLines(
            interval=ticks.step, color=ui.colours.well, width=1
        ),
        height=_HEIGHT,
        expand=True,
    )
    return chart


def _end_labels(
    ui: Ui, named: Sequence[Line], lines: Sequence[Line], low: int, high: int
) -> ft.Control:
    """So that colour is not the only signal."""
    tall, plot = _LABEL_HEIGHT * ui.scale, _HEIGHT - _AXIS
    # The same whichever are named, so that the chart keeps its width.
    width = (
        min(76, max(ems(line.name) for line in lines) * 12 * ui.scale + 4) if len(lines) > 1 else 28
    )
    whole = tuple(line.name for line in lines)
    short = dict(zip(whole, short_names(whole, (width - 2) / ui.scale / 12), strict=True))
    labels: list[ft.Control] = []
    top = -tall * 1.5
    for position, line in enumerate(sorted(named, key=lambda line: -line.points[-1][1])):
        wanted = plot * (high - line.points[-1][1]) / (high - low) - tall / 2
        top = min(max(wanted, top + tall), plot - tall * (len(named) - position - 0.5))
        place: Box = {"left": 0, "top": top, "width": width}
        labels.append(
            text(ui, short[line.name], 12, bold=True, colour=line.colour, lines=1, **place)
        )
    return ft.Stack(labels, width=width, height=_HEIGHT, clip_behavior=ft.ClipBehavior.NONE)
