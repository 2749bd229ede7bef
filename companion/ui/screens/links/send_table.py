"""The code of a table that is handed to another phone."""

import flet as ft

from companion.app.exchange.links.club_sending import table_document, whole_club
from companion.app.exchange.links.encoding import Document, as_json_bytes
from companion.app.library.library import Library
from companion.core.refusal import Code, Refusal
from companion.ui import routes
from companion.ui.runtime import Ui
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.tonight import load_tonight
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.links.send import SendPage


class SendTableScreen(LibraryScreen):
    keeps_awake = True
    _document: Document

    def __init__(
        self, shell: Shell, route: routes.SendTable, library: Library, address: str
    ) -> None:
        super().__init__(shell, route, library)
        self._page, self._number = SendPage(shell, address, self), route.number
        self._title = ""

    async def load(self) -> None:
        now = await load_tonight(self.library, self.say)
        games = {each.game.key: each.game for each in now.shelf}
        table = next((t for t, _ in now.handed if t.number == self._number), None)
        if table is None or table.game not in games:
            raise Refusal(Code.BAD_LINK, "no-table")
        game, ours = games[table.game], await whole_club(self.library)
        self._title, self._document = game.title, table_document(ours, now.night, table, game)
        self._page.make_link(self.say)

    def build(self, ui: Ui) -> ft.Control:
        return self._page.build(ui)

    def document(self) -> Document:
        return self._document

    def file(self) -> tuple[str, bytes]:
        return f"tableside-table-{self._number}.json", as_json_bytes(self._document)

    def subtitle(self) -> str:
        return f"{self.say('night.table', number=self._number)} • {self._title}"

    def about(self) -> str:
        return "\n".join(map(self.say, ("link.holds-table", "link.holds-seating")))
