"""The confetti for a winner, and the things worth telling of their match."""

import random
from typing import Any

import flet as ft

from companion.core.match import Match
from companion.text.outcome import story_lines
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.runtime import Ui, memo
from companion.ui.screens.match.context import MatchContext
from companion.ui.style.shapes import Disc, Drawing, Shape, Stroke

_CONFETTI_HEIGHT = 26
_CONFETTI_SPACING = 17


@memo
def confetti(ui: Ui, width: float, seed: int) -> ft.Control:
    """A strip of confetti. It does not move, so there is nothing to wait for or to switch off."""
    scatter, colours = random.Random(seed), ui.colours.seats[:6]
    shapes: list[Shape] = []
    for n, x in enumerate(range(14, int(width) - 14, _CONFETTI_SPACING)):
        y, colour = scatter.uniform(7, _CONFETTI_HEIGHT - 7), colours[n % len(colours)]
        across, down = scatter.choice([(4, 3), (-3, 4), (5, -1)])
        strip = Stroke((x - across, y - down), (x + across, y + down), 4, colour)
        shapes.append(Disc(x, y, 3, colour) if scatter.random() < 0.4 else strip)
    return w.drawn(Drawing(width, _CONFETTI_HEIGHT, tuple(shapes)))


def story_card(ui: Ui, context: MatchContext) -> ft.Control:
    """The highlights of a match, invisible if it has none."""
    return _story_card(ui, context.say, context.match, context.honour_lines)


@memo
def _story_card(ui: Ui, say: Translator, match: Match[Any], honours: tuple[str, ...]) -> ft.Control:
    lines = [
        w.row(
            [
                w.icon(ui, "star", ui.colours.accent),
                w.text(ui, line, bold=line in honours, expand=True),
            ],
            12,
        )
        for line in (*honours, *story_lines(say, match))
    ]
    return w.panel(ui, w.column(lines, 10), visible=bool(lines))
