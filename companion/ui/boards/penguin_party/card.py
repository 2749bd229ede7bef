"""A penguin card."""

from typing import Any

import flet as ft

from companion.ui.art import bitmap
from companion.ui.art.penguin import SUITS
from companion.ui.widgets.basics import UNCLIPPED


def penguin_card(colour: str, width: float, height: float, **layout: Any) -> ft.Control:
    figure = ft.DecorationImage(bitmap(f"penguin-{colour}"), fit=ft.BoxFit.CONTAIN)
    box = {
        "bgcolor": SUITS[colour],
        "border_radius": min(width, height) * 0.17,
        **UNCLIPPED,
        **layout,
    }
    return ft.Container(image=figure, width=width, height=height, **box)
