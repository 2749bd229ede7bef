"""A link that has been opened, and the choice to keep what it holds."""

from functools import lru_cache

import flet as ft

from companion.app.exchange.links.encoding import OPEN
from companion.app.exchange.links.keeping import Kept, keep, preview
from companion.app.exchange.links.reading import read_link
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.app.players.roster import Roster
from companion.text.link_text import keeping_lines, receipt_name
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.runtime import Do, Ui
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.copying import copy_choice

# Each screen below a link's address asks for it again.
_read_link = lru_cache(maxsize=1)(read_link)


class OpenedLink:
    def __init__(self, shell: Shell, library: Library, address: str, data: str) -> None:
        """Raises a `Refusal`. `address` is the app's own, if it has a public one."""
        self.contents = _read_link(data)
        self.library, self._shell = library, shell
        self._link = address and address + OPEN + data
        self.games = GameList()
        self.if_kept = Kept((), (), Roster())

    async def refresh(self) -> None:
        self.games = await self.library.games.read()
        self.if_kept = await preview(self.library, self.contents)

    @property
    def is_news(self) -> bool:
        return any(outcome != "skipped" for outcome in self.if_kept.outcomes)

    def announce(self, say: Translator) -> None:
        lines = keeping_lines(say, self.contents, self.if_kept)
        self._shell.overlays.announcement = say.sentences(lines)

    async def keep(self, say: Translator) -> Kept:
        return await keep(self.library, self.contents, receipt_name(say, self.contents, self.games))

    def around(self, ui: Ui, body: list[ft.Control]) -> list[ft.Control]:
        """`body`, with what keeping it would do, and the way into the installed app."""
        lines = keeping_lines(ui.say, self.contents, self.if_kept)
        status = w.panel(ui, w.text(ui, "\n".join(lines), 14), ui.colours.mint, padding=10)
        if not self._link:
            return [status, *body]
        copy = copy_choice(
            self._shell, ui.say("invite.copy"), self._link, ui.say("link.for-installed")
        )
        row = w.choice_list(ui, [copy])
        # On iOS, a match that is kept in Safari never reaches the installed app.
        return [status, row, *body] if self._shell.device.is_ios else [status, *body, row]


def main_button(ui: Ui, label: str, action: Do, width: float | None = None) -> ft.Control:
    return w.button(ui, label, action, "strong", width=width)
