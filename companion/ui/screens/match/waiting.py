"""What a guest sees while there is no match, or once their link no longer works."""

import flet as ft

from companion.app.library.library import EVERY_MATCH
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.boards.registry import cover_picture
from companion.ui.runtime import Ui
from companion.ui.runtime.screen import Screen
from companion.ui.screens.settings.preferences import language_choice


class WaitingScreen(Screen):
    route: routes.Waiting

    @property
    def followed_match(self) -> str:
        return EVERY_MATCH if self.route.match_id is None else self.route.match_id

    def build(self, ui: Ui) -> ft.Control:
        message = ui.say("refused.not-shared" if self.route.match_id is None else "guest.waiting")
        other = language_choice(self.shell)
        parts = [
            w.picture(cover_picture(0), 140),
            w.spoken(message, w.text(ui, message, 18, centred=True)),
            w.chip(ui, other.label, other.action, symbol="globe"),
        ]
        body = w.centred(parts, 24, margin=ft.Margin(16, 60, 16, 0))
        return w.page(ui, w.header(ui, "Tableside", "", None), [body])
