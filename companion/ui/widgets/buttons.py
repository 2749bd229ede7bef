"""Buttons, and lists of choices."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import flet as ft

from companion.app.catalogue.looks import Look
from companion.ui.runtime import GAP, TARGET, Do, Ui, do, memo
from companion.ui.widgets.basics import (
    CENTRE,
    MIDDLE,
    Box,
    column,
    ems,
    fitting,
    icon,
    quiet,
    row,
    surface,
    tappable,
    text,
)
from companion.ui.widgets.game_look import game_badge

Kind = Literal["plain", "strong", "dim", "danger"]


class Choice(NamedTuple):
    """A line of a menu. `on` makes it a switch or an option."""

    icon: str
    label: str
    action: Do | None
    hint: str = ""
    on: bool | None = None
    client_action: ft.ClientAction | None = None
    # A game's picture, in place of the icon.
    look: Look | None = None


def shares(width: float, count: int, gap: float = GAP) -> float:
    """The width of each of `count` things side by side."""
    return (width - gap * (count - 1)) / count


@memo
def button(
    ui: Ui,
    label: str,
    action: Do | None,
    kind: Kind = "plain",
    *,
    width: float | None = None,
    colour: str | None = None,
    symbol: str = "",
    says: str = "",
    size: float = 16,
    radius: float = 24,
    selected: bool | None = None,
    client_action: ft.ClientAction | None = None,
) -> ft.Control:
    """A dim button still answers a tap, with the reason it is dim."""
    colours = ui.colours
    fill, ink = {
        "plain": (None, colour or colours.ink),
        "strong": (colour or colours.accent, colours.on_strong),
        "dim": (colours.well, colours.quiet),
        "danger": (colours.warning, colours.warning_paper),
    }[kind]
    room = width and width - 12 - 28 * bool(symbol)
    if room:
        size = fitting(ui, label, room, size, 12)
    # One long word, such as a name, is better cut than broken.
    lines = 1 if label.isascii() and " " not in label else 2
    face: ft.Control = text(
        ui, label, size, bold=True, colour=ink, lines=lines, centred=True, room=room
    )
    if symbol:
        face = row([icon(ui, symbol, ink), *([face] if label else [])], alignment=MIDDLE)
    return tappable(
        ui,
        says or label,
        action,
        face,
        selected=selected,
        client_action=client_action,
        width=width,
        height=ui.row,
        padding=ft.Padding.symmetric(horizontal=4),
        alignment=CENTRE,
        **surface(ui, fill, radius),
    )


def chip(
    ui: Ui, label: str, action: Do | None, on: bool | None = None, **options: Any
) -> ft.Control:
    """A button as wide as its label."""
    width = chip_width(ui, label, bool(options.get("symbol")))
    kind: Kind = "strong" if on else "plain"
    return button(ui, label, action, kind, width=width, size=15, selected=on, **options)


def chip_width(ui: Ui, label: str, symbol: bool = False) -> float:
    return max(TARGET, min(ems(label) * 15 * ui.scale + 30 + 28 * symbol, 200 * ui.scale))


class Pager:
    """How much of a long list is on show, as drawing all of it would be slow."""

    def __init__(self, first: int, step: int = 0) -> None:
        self.shown, self._step = first, step or first

    def show_more(self) -> None:
        self.shown += self._step

    def button(self, ui: Ui, length: int, reload: Do | None = None) -> list[ft.Control]:
        """A "Show more" button, unless the whole list is shown."""
        more = do(self.show_more).then(reload) if reload else do(self.show_more)
        return [button(ui, ui.say("show-more"), more)] if length > self.shown else []


def wrapped(controls: Sequence[ft.Control]) -> ft.Control:
    return row(controls, wrap=True, run_spacing=GAP)


@memo
def icon_button(ui: Ui, symbol: str, says: str, action: Do) -> ft.Control:
    box: Box = {"width": TARGET, "height": TARGET, "alignment": CENTRE, "border_radius": TARGET / 2}
    return tappable(ui, says, action, icon(ui, symbol), **box)


def choice_line(ui: Ui, choice: Choice, compact: bool = False, width: float = 0) -> ft.Control:
    """Given the line's `width`, a Japanese hint breaks between phrases."""
    size, hint_size, edge = (15, 12, 8 if choice.hint else 13) if compact else (16, 13, 14)
    words = [text(ui, choice.label, size)]
    if choice.hint:
        beside = 28 + 38 * (bool(choice.icon) + (choice.on is not None))
        words.append(quiet(ui, choice.hint, hint_size, room=width - beside if width else None))
    parts: list[ft.Control] = [column(words, 0, expand=True)]
    if choice.look:
        parts.insert(0, game_badge(ui, choice.look, 40))
        edge = 7
    elif choice.icon:
        parts.insert(0, icon(ui, choice.icon, ui.colours.accent))
    if choice.on is not None:
        parts.append(_tick_box(ui, choice.on))
    return tappable(
        ui,
        ui.say.sentences([choice.label, choice.hint]),
        choice.action,
        row(parts, 14),
        checked=choice.on,
        client_action=choice.client_action,
        padding=ft.Padding.symmetric(horizontal=14, vertical=edge),
        border_radius=16,
    )


def choice_list(ui: Ui, choices: Sequence[Choice]) -> ft.Control:
    return ft.Container(column([choice_line(ui, each) for each in choices], 0), **surface(ui))


def _tick_box(ui: Ui, on: bool) -> ft.Control:
    return ft.Container(
        icon(ui, "check", ui.colours.on_strong, 18) if on else None,
        width=24,
        height=24,
        alignment=CENTRE,
        border_radius=7,
        bgcolor=ui.colours.accent if on else None,
        border=None if on else ft.Border.all(2, ui.colours.quiet),
    )
