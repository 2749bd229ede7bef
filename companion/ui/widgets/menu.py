"""A menu that is small enough to take in at a glance on a phone."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import flet as ft

from companion.ui.runtime import Dialog, Do, Ui
from companion.ui.widgets.basics import UNCLIPPED, column, surface
from companion.ui.widgets.buttons import Choice, button, choice_line
from companion.ui.widgets.frame import page_width


class Menu(NamedTuple):
    # Each is a card of lines. An empty one is left out.
    groups: Sequence[Sequence[Choice]]
    # A large button above them.
    main: Choice | None = None
    # Opens the menu that led to this one.
    back: Do | None = None


def menu_dialog(title: str, current: Callable[[], Menu]) -> Dialog:
    """`current` is called for each drawing, as another screen may change what is on offer."""

    def body(ui: Ui) -> list[ft.Control]:
        groups, main, back = current()
        parts = [_card(ui, choices) for choices in groups if choices]
        if main:
            action = _closing(ui, main).action
            parts.insert(0, button(ui, main.label, action, "strong", symbol=main.icon))
        if back:
            parts.append(button(ui, ui.say("back"), back, symbol="back"))
        return parts

    return Dialog(title, body)


def _card(ui: Ui, choices: Sequence[Choice]) -> ft.Control:
    width = page_width(ui) - 2
    lines = [choice_line(ui, _closing(ui, each), compact=True, width=width) for each in choices]
    return ft.Container(column(lines, 0), **UNCLIPPED, **surface(ui))


def _closing(ui: Ui, choice: Choice) -> Choice:
    return choice._replace(action=choice.action and ui.closing(choice.action))
