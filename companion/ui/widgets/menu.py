"""A menu in groups, small enough to take in at a glance on a phone."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import flet as ft

from companion.ui.runtime import Dialog, Ui
from companion.ui.widgets.basics import (
    CENTRE,
    MIDDLE,
    UNCLIPPED,
    centred,
    column,
    fitting,
    icon,
    quiet,
    row,
    surface,
    tappable,
    text,
)
from companion.ui.widgets.buttons import Choice, choice_line, shares
from companion.ui.widgets.frame import page_width


class MenuGroup(NamedTuple):
    heading: str
    choices: Sequence[Choice]
    # Set apart, in the colour of a warning.
    dangerous: bool = False


def menu_dialog(title: str, groups: Callable[[], Sequence[MenuGroup]]) -> Dialog:
    return Dialog(title, lambda ui: [column([_group(ui, g) for g in groups() if g.choices], 4)])


def _group(ui: Ui, group: MenuGroup) -> ft.Control:
    choices = [c._replace(action=c.action and ui.closing(c.action)) for c in group.choices]
    if group.dangerous:
        return row([_dangerous(ui, each) for each in choices], margin=ft.Margin.only(top=8))
    if len(choices) > 1 and all(not each.hint and each.on is None for each in choices):
        lines = _tiles(ui, choices)
    else:
        lines = [choice_line(ui, each, compact=True) for each in choices]
    heading = quiet(ui, group.heading, 13, bold=True, margin=ft.Margin.only(left=6))
    card = ft.Container(column(lines, 0), **UNCLIPPED, **surface(ui))
    return column([ft.Semantics(content=heading, header=True, container=True), card], 2)


def _tiles(ui: Ui, choices: Sequence[Choice]) -> list[ft.Control]:
    across = min(len(choices), 3 if page_width(ui) / ui.scale >= 290 else 2)
    width = shares(page_width(ui) - 2, across, 0)

    def tile(choice: Choice) -> ft.Control:
        # A size less may keep it on one line.
        size = fitting(ui, choice.label, width - 12, 13, 0)
        label = text(ui, choice.label, size if size >= 11 else 13, centred=True, room=width - 8)
        face = centred([icon(ui, choice.icon, ui.colours.accent), label], 2)
        padding = ft.Padding.symmetric(horizontal=4, vertical=5)
        return tappable(
            ui, choice.label, choice.action, face, width=width, padding=padding, border_radius=16
        )

    top = ft.CrossAxisAlignment.START
    return [
        row([tile(each) for each in choices[i : i + across]], 0, vertical_alignment=top)
        for i in range(0, len(choices), across)
    ]


def _dangerous(ui: Ui, choice: Choice) -> ft.Control:
    ink = ui.colours.warning
    label = text(
        ui, choice.label, 13, bold=True, colour=ink, lines=2, expand=True, expand_loose=True
    )
    return tappable(
        ui,
        choice.label,
        choice.action,
        row([icon(ui, choice.icon, ink, 20), label], alignment=MIDDLE),
        expand=True,
        height=ui.row,
        alignment=CENTRE,
        padding=ft.Padding.symmetric(horizontal=6),
        **surface(ui, ui.colours.warning_paper),
    )
