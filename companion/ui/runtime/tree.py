"""Looking through controls that have been built."""

from collections.abc import Iterator
from typing import Any

import flet as ft


def walk(controls: list[Any]) -> Iterator[ft.Control]:
    for each in controls:
        if isinstance(each, ft.Control):
            yield each
            yield from walk(getattr(each, "controls", None) or [getattr(each, "content", None)])
