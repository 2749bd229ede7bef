"""A named number between buttons that lower and raise it."""

from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from companion.ui.runtime import TARGET, Do, Ui
from companion.ui.widgets.basics import row, spoken, text
from companion.ui.widgets.buttons import button


class Step(NamedTuple):
    by: int
    action: Do
    possible: bool


def stepper_row(ui: Ui, label: str, value: int, steps: Sequence[Step]) -> ft.Control:
    name = ft.Semantics(content=text(ui, label, bold=True, lines=2), exclude_semantics=True)
    figure = text(ui, str(value), 20 / ui.scale, bold=True, centred=True, width=38)
    lower = [_button(ui, label, step) for step in steps if step.by < 0]
    higher = [_button(ui, label, step) for step in steps if step.by > 0]
    middle = spoken(f"{label}: {value}", figure)
    return row([ft.Container(name, expand=True), *lower, middle, *higher], 2)


def _button(ui: Ui, label: str, step: Step) -> ft.Control:
    sign, size = "+" if step.by > 0 else "\N{MINUS SIGN}", abs(step.by)
    return button(
        ui,
        sign if size == 1 else f"{sign}{size}",
        step.action,
        "plain" if step.possible else "dim",
        width=TARGET,
        says=ui.say("table.change", label=label, by=step.by),
        size=18,
        radius=14,
    )
