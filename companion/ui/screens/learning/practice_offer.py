"""The invitation to a game's practice."""

import flet as ft

from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.boards.registry import BOARDS
from companion.ui.runtime import Ui
from companion.ui.runtime.screen import Screen
from companion.ui.screens.settings.preferences import language_choice


def practice_offer(ui: Ui, screen: Screen, game: str) -> list[ft.Control]:
    """The controls that offer a practice, or none if the game has no practice."""
    if BOARDS[game].course is None:
        return []
    other = language_choice(screen.shell)
    start = screen.shell.to(routes.Practice(screen.route, game))
    room = w.page_width(ui) - w.chip_width(ui, other.label) - 64
    words = w.text(ui, ui.say("practice.offer"), 14, bold=True, lines=3, room=room, expand=True)
    offer = w.tappable(
        ui,
        ui.say("practice.offer"),
        start,
        w.row([w.icon(ui, "play", ui.colours.accent), words], 8),
        height=ui.row if ui.scale == 1 else None,
        padding=ft.Padding.symmetric(horizontal=12, vertical=0 if ui.scale == 1 else 12),
        **w.surface(ui, ui.colours.mint),
    )
    return [w.row([ft.Container(offer, expand=True), w.chip(ui, other.label, other.action)])]
