"""Sending a pad."""

import flet as ft

from companion.app.catalogue.own_pads import stored_form
from companion.app.exchange.formats.pad_files import pad_file, pad_file_name
from companion.app.exchange.links.encoding import Document
from companion.app.library.library import Library
from companion.core.refusal import Code, Refusal
from companion.games import SHEET
from companion.games.pads.pad import Pad
from companion.ui import routes
from companion.ui.runtime import Ui
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.shelf import load_shelf
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.links.send import SendPage


class SendPadScreen(LibraryScreen):
    keeps_awake = True
    words_of_game = SHEET
    _pad: Pad

    def __init__(
        self, shell: Shell, route: routes.SendLink, library: Library, address: str
    ) -> None:
        super().__init__(shell, route, library)
        self._page = SendPage(shell, address, self)
        self._tag = route.above.tag if isinstance(route.above, routes.Game) else ""
        self._pad_id = route.pad

    async def load(self) -> None:
        shelf = await load_shelf(self.library, self.say)
        game = shelf.tagged(self._tag)
        if game is None or self._pad_id not in game.pads:
            raise Refusal(Code.BAD_SETUP, "no-such-game")
        self._pad = game.pad_to_send(self._pad_id, self.say.language)
        self._page.make_link(self.say)

    def build(self, ui: Ui) -> ft.Control:
        return self._page.build(ui)

    def document(self) -> Document:
        return stored_form(self._pad)

    def file(self) -> tuple[str, bytes]:
        return pad_file_name(self.subtitle()), pad_file(self._pad)

    def subtitle(self) -> str:
        return self._pad.title.in_language(self.say.language)

    def about(self) -> str:
        return self.say("link.holds-pad")
