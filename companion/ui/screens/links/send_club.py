"""Sending the roster and the shelf."""

import flet as ft

from companion.app.exchange.links.club_sending import roster_document, whole_club
from companion.app.exchange.links.encoding import Document, as_json_bytes
from companion.app.library.library import Library
from companion.ui import routes
from companion.ui.runtime import Ui
from companion.ui.runtime.screen import Shell
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.links.send import SendPage


class SendClubScreen(LibraryScreen):
    keeps_awake = True
    _document: Document

    def __init__(self, shell: Shell, route: routes.Route, library: Library, address: str) -> None:
        super().__init__(shell, route, library)
        self._page = SendPage(shell, address, self)

    async def load(self) -> None:
        self._document = roster_document(await whole_club(self.library))
        self._page.make_link(self.say)

    def build(self, ui: Ui) -> ft.Control:
        return self._page.build(ui)

    def document(self) -> Document:
        return self._document

    def file(self) -> tuple[str, bytes]:
        return "tableside-club.json", as_json_bytes(self._document)

    def subtitle(self) -> str:
        return self.say("link.club")

    def about(self) -> str:
        return self.say("link.holds-club")
