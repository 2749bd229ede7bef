"""A link that has been opened, and the choice to keep what it holds."""

from functools import lru_cache
from weakref import WeakKeyDictionary

import flet as ft

from companion.app.exchange.links.encoding import OPEN
from companion.app.exchange.links.keeping import Kept, keep, preview
from companion.app.exchange.links.reading import read_link
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.app.players.roster import Roster
from companion.text.link_text import keeping_lines, receipt_name
from companion.text.translator import Translator
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Do, Ui
from companion.ui.runtime.screen import Navigator, Shell
from companion.ui.screens.common.copying import copy_choice
from companion.ui.screens.imports.name_list import NameList

# Each screen below a link's address asks for it again.
_read_link = lru_cache(maxsize=1)(read_link)
# For each window, its open link and the answers about its names, which outlast a look at one match.
_answers: WeakKeyDictionary[Navigator, tuple[str, dict[str, str]]] = WeakKeyDictionary()
# For each window, the link that Scan read last.
_scanned: WeakKeyDictionary[Navigator, str] = WeakKeyDictionary()


async def open_scanned(shell: Shell, data: str) -> None:
    """Unlike a link that was tapped, it is already in the app where it is wanted."""
    _scanned[shell.navigator] = data
    await shell.navigator.go(routes.Link(data))


class OpenedLink:
    def __init__(self, shell: Shell, library: Library, address: str, data: str) -> None:
        """Raises a `Refusal`. `address` is the app's own, if it has a public one."""
        self.contents = _read_link(data)
        self.library, self._shell = library, shell
        self._link = address and address + OPEN + data
        self._was_scanned = _scanned.get(shell.navigator) == data and not shell.device.is_ios
        self.games = GameList()
        self.if_kept = Kept((), (), Roster())
        self._ours = Roster()
        if _answers.get(shell.navigator, ("",))[0] != data:
            _answers[shell.navigator] = data, {}
        self._chosen = _answers[shell.navigator][1]
        self._names = NameList(self._chosen, shell.overlays, shell.navigator.reload)

    async def refresh(self) -> None:
        self._ours = await self.library.roster.read()
        self.if_kept = kept = await preview(self.library, self.contents, self._chosen)
        self.games = kept.clubs[1].games if kept.clubs else await self.library.games.read()

    def announce(self, say: Translator) -> None:
        lines = keeping_lines(say, self.contents, self.if_kept)
        self._shell.overlays.announcement = say.sentences(lines)

    async def keep(self, say: Translator) -> Kept:
        name = receipt_name(say, self.contents, self.games)
        kept = await keep(self.library, self.contents, name, self._chosen)
        self._chosen.clear()
        return kept

    def around(self, ui: Ui, body: list[ft.Control]) -> list[ft.Control]:
        """`body`, with what keeping it would do, who is who, and the way into the installed app."""
        lines = keeping_lines(ui.say, self.contents, self.if_kept)
        status = w.panel(ui, w.text(ui, "\n".join(lines), 14), ui.colours.mint, padding=10)
        questions = self._names.questions(ui, self.if_kept.newcomers, self._ours)
        others = self._names.others(ui, self.if_kept.newcomers, self._ours)
        # One match's result is long, so what keeping it would do comes before it.
        is_long = self.contents.is_one_match or self.contents.pad
        parts = [status, *questions, *body] if is_long else [*questions, *body, status]
        parts += others
        if not self._link or self._shell.device.is_installed or self._was_scanned:
            return parts
        copy = copy_choice(
            self._shell, ui.say("invite.copy"), self._link, ui.say("link.for-installed")
        )
        row = w.choice_list(ui, [copy])
        # On iOS, a match that is kept in Safari never reaches the installed app.
        return [row, *parts] if self._shell.device.is_ios else [*parts, row]


def main_button(ui: Ui, label: str, action: Do, width: float | None = None) -> ft.Control:
    return w.button(ui, label, action, "strong", width=width)
