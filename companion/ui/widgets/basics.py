"""Text, pictures, panels, and the one way to make something tappable."""

import math
import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import flet as ft

from companion.text.line_breaks import broken, scores_kept_with_names
from companion.text.width import ems as ems
from companion.ui.runtime import GAP, Do, Ui, memo
from companion.ui.runtime.taps import Face
from companion.ui.runtime.tree import walk
from companion.ui.style.art import Sprite
from companion.ui.style.icons import ICONS
from companion.ui.style.theme import BOLD_FONT

# Keyword arguments for a control.
Box = dict[str, Any]

CENTRE = ft.Alignment.CENTER
STRETCH = ft.CrossAxisAlignment.STRETCH
MIDDLE = ft.MainAxisAlignment.CENTER
ACROSS_MIDDLE = ft.CrossAxisAlignment.CENTER
# Flet clips anything with round corners, the slowest part of painting a frame.
UNCLIPPED: Box = {"clip_behavior": ft.ClipBehavior.NONE}
# Longer text is prose, which may break anywhere in Japanese.
_MOST_SHORT_LINES = 3
_NUMBER = re.compile(r"[-+\N{MINUS SIGN}]?\d[\d./]*%?")

_ARROWS = {
    ICONS[name].file(pixels)
    for name in ("back", "forward", "first", "last", "up", "down", "turn", "erase")
    for pixels in ICONS[name].widths
}


def fitting(ui: Ui, value: str, width: float, largest: float, smallest: float = 11) -> float:
    """The text size at which `value` fits on one line.

    Words shrink only to `smallest`, and may be cut. Numbers always fit, as a cut one misleads.
    """
    size = min(largest, int(width / ui.scale / ems(value)))
    return max(size, 1 if _NUMBER.fullmatch(value) else smallest)


@memo
def text(
    ui: Ui,
    value: str,
    size: float = 15,
    *,
    bold: bool = False,
    colour: str | None = None,
    lines: int | None = None,
    centred: bool = False,
    room: float | None = None,
    **layout: Any,
) -> ft.Text:
    """Given the `room` that it has across, it starts a new line only between whole phrases."""
    if room and lines != 1:
        value = broken(value, room / ui.scale / size, lines or _MOST_SHORT_LINES)
    # An ellipsis can fall inside a number, so sentences and lists with one end at a whole word.
    running = lines != 1 or "\N{BULLET}" in value
    ellipsis = lines and not (running and any(map(str.isdigit, value)))
    return ft.Text(
        value if lines == 1 else scores_kept_with_names(value),
        size=size * ui.scale / ui.system_scale,
        color=colour or ui.colours.ink,
        font_family=BOLD_FONT if bold else None,
        weight=ft.FontWeight.BOLD if bold else None,
        max_lines=lines,
        overflow=ft.TextOverflow.ELLIPSIS if ellipsis else ft.TextOverflow.CLIP,
        text_align=ft.TextAlign.CENTER if centred else ft.TextAlign.START,
        **layout,
    )


def quiet(ui: Ui, value: str, size: float = 14, **options: Any) -> ft.Text:
    return text(ui, value, size, colour=ui.colours.quiet, **options)


def heading(ui: Ui, value: str) -> ft.Control:
    title = text(ui, value, 16, bold=True, margin=ft.Margin.only(left=4, top=8))
    return ft.Semantics(content=title, header=True, container=True)


@memo
def picture(source: str, width: float, height: float | None = None, **layout: Any) -> ft.Image:
    return ft.Image(
        source, width=width, height=height or width, exclude_from_semantics=True, **layout
    )


def sprite(
    ui: Ui, art: Sprite, width: float, height: float | None = None, **layout: Any
) -> ft.Image:
    return picture(art.file(width * ui.density), width, height, **layout)


def icon(ui: Ui, name: str, colour: str | None = None, size: float = 22) -> ft.Control:
    return sprite(ui, ICONS[name], size, color=colour or ui.colours.ink)


@memo
def blank(width: float, height: float) -> ft.Control:
    return ft.Container(width=width, height=height)


def column(controls: Sequence[ft.Control], spacing: float = GAP, **layout: Any) -> ft.Column:
    layout.setdefault("horizontal_alignment", STRETCH)
    return ft.Column(list(controls), spacing=spacing, tight=True, **layout)


def centred(controls: Sequence[ft.Control], spacing: float = 0, **layout: Any) -> ft.Column:
    return column(controls, spacing, alignment=MIDDLE, horizontal_alignment=ACROSS_MIDDLE, **layout)


def row(controls: Sequence[ft.Control], spacing: float = GAP, **layout: Any) -> ft.Row:
    return ft.Row(list(controls), spacing=spacing, **layout)


@cache
def outline(width: float, colour: str) -> ft.Border:
    """Shared, so that Flet's diff can skip it."""
    return ft.Border.all(width, colour)


def surface(ui: Ui, fill: str | None = None, radius: float = 16) -> Box:
    """Container arguments for a white, outlined card, or for a tinted one."""
    border = None if fill else outline(1, ui.colours.line)
    return {"bgcolor": fill or ui.colours.card, "border": border, "border_radius": radius}


def panel(ui: Ui, content: ft.Control, fill: str | None = None, **layout: Any) -> ft.Container:
    return ft.Container(content, **{"padding": 14, **UNCLIPPED, **surface(ui, fill), **layout})


def spoken(label: str, content: ft.Control, **options: Any) -> ft.Control:
    return ft.Semantics(
        content=content, label=label, container=True, exclude_semantics=True, **options
    )


def touch_reporter(ui: Ui, name: str = "") -> Callable[[ft.TapEvent[Any]], None]:
    """Flet's click carries no position, so the double-tap guard is told of the touch before it."""

    def touched(event: ft.TapEvent[Any]) -> None:
        if at := event.global_position:
            ui.taps.touched((at.x, at.y), name, _inset(event))

    return touched


def _inset(event: ft.TapEvent[Any]) -> float:
    if (at := event.local_position) is None:
        return math.inf
    width, height = event.control.width or math.inf, event.control.height or math.inf
    return min(at.x, at.y, width - at.x, height - at.y)


def _is_key(face: ft.Control) -> bool:
    """Whether it shows an arrow, or else neither a picture nor a word."""
    parts = list(walk([face]))
    if pictures := [each.src for each in parts if isinstance(each, ft.Image)]:
        return any(each in _ARROWS for each in pictures)
    words = "".join(each.value for each in parts if isinstance(each, ft.Text))
    return not any(map(str.isalpha, words))


def tappable(
    ui: Ui,
    label: str,
    action: Do | None,
    content: ft.Control,
    *,
    selected: bool | None = None,
    checked: bool | None = None,
    client_action: ft.ClientAction | None = None,
    **box: Any,
) -> ft.Control:
    """A button for fingers, keyboards and screen readers. Without an action it is only read out.

    `checked` makes it a tick box.
    `client_action` is for what Safari allows only straight from a touch.
    """
    if action is None and client_action is None:
        return spoken(label, ft.Container(content, **UNCLIPPED, **box), checked=checked)

    async def clicked(event: ft.Event[ft.Container]) -> None:
        if action:
            face = Face(_is_key(content), (selected, checked), event.control.key)
            await ui.taps.tapped(action, label, face)

    # Flet makes a container with a click handler a button, so the label belongs inside it.
    return ft.Container(
        ft.Semantics(
            content=content,
            label=label,
            button=True,
            selected=selected,
            checked=checked,
            exclude_semantics=True,
        ),
        ink=ui.keyboard,
        on_click=clicked,
        on_tap_down=touch_reporter(ui, label),
        data=action,
        action=client_action,
        **{"bgcolor": ft.Colors.TRANSPARENT, **UNCLIPPED, **box},
    )
