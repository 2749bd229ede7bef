"""Looking through controls that have been built."""

from collections.abc import Hashable, Iterator
from typing import Any

import flet as ft

from companion.ui.runtime.taps import Do


def walk(controls: list[Any]) -> Iterator[ft.Control]:
    for each in controls:
        if isinstance(each, ft.Control):
            yield each
            yield from walk(getattr(each, "controls", None) or [getattr(each, "content", None)])


def has_button(controls: list[ft.Control], name: Hashable, action: Do | None = None) -> bool:
    """Whether one has this name or this action. `tappable` keeps the action in `data`."""
    return any(
        (isinstance(each, ft.Semantics) and each.button and each.label == name)
        or (action is not None and each.data == action)
        for each in walk(controls)
    )
