"""Sending a pad."""

from companion.app.catalogue.own_pads import stored_form
from companion.app.exchange.formats.pad_files import pad_file, pad_file_name
from companion.app.exchange.links.encoding import Document
from companion.app.library.library import Library
from companion.core.refusal import Code, Refusal
from companion.games.pads.pad import Pad
from companion.ui import routes
from companion.ui.runtime.screen import Shell
from companion.ui.screens.games.shelf_screen import ShelfScreen
from companion.ui.screens.links.send import SendScreen


class SendPadScreen(SendScreen, ShelfScreen):
    _pad: Pad

    def __init__(
        self, shell: Shell, route: routes.SendLink, library: Library, address: str
    ) -> None:
        super().__init__(shell, route, library, address)
        self._tag = route.above.tag if isinstance(route.above, routes.Game) else ""
        self._pad_id = route.pad

    async def load(self) -> None:
        await super().load()
        game = self.shelf.tagged(self._tag)
        if game is None or self._pad_id not in game.pads:
            raise Refusal(Code.BAD_SETUP, "no-such-game")
        self._pad = game.pad_to_send(self._pad_id, self.say.language)
        self.make_link()

    def document(self) -> Document:
        return stored_form(self._pad)

    def file(self) -> tuple[str, bytes]:
        return pad_file_name(self.subtitle()), pad_file(self._pad)

    def subtitle(self) -> str:
        return self._pad.title.in_language(self.say.language)

    def about(self) -> str:
        return self.say("link.holds-pad")
