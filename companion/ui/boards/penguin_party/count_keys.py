"""A key for each number of cards that a hand can hold."""

import math
from collections.abc import Awaitable, Callable

import flet as ft

from companion.ui import widgets as w
from companion.ui.runtime import GAP, TARGET, Ui, do, memo
from companion.ui.style.shapes import Outline

Count = Callable[[int], Awaitable[None]]


def count_keys(ui: Ui, hand_size: int, width: float, count: Count) -> list[ft.Control]:
    numbers = range(hand_size + 1)
    lines = math.ceil(len(numbers) / max(1, width // TARGET))
    across = math.ceil(len(numbers) / lines)
    return [
        _line(ui, numbers[first : first + across], width / across, count)
        for first in numbers[::across]
    ]


@memo
def _line(ui: Ui, numbers: range, each: float, count: Count) -> ft.Control:
    # The gaps are part of the targets, so that seven keys fit across a small phone.
    gap = GAP if each >= TARGET + GAP else 3

    def key(cards: int) -> ft.Control:
        face = ft.Container(
            w.text(ui, str(cards), 21, bold=True, lines=1),
            width=each - gap,
            height=ui.row,
            alignment=w.CENTRE,
            **w.surface(ui, ui.colours.card, 14),
            **w.UNCLIPPED,
        )
        label = ui.say("board.cards", count=cards)
        box: w.Box = {"width": each, "height": ui.row, "alignment": w.CENTRE, "border_radius": 14}
        return w.tappable(ui, label, do(count, cards), face, **box)

    edges = (
        Outline(n * each + gap / 2, 0, each - gap, ui.row, 14, ui.colours.line)
        for n in range(len(numbers))
    )
    keys = w.row([key(cards) for cards in numbers], 0)
    return ft.Stack([keys, w.outlines(len(numbers) * each, ui.row, edges)])
