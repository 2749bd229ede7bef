"""Every game, yours first, narrowed down as you type."""

from collections.abc import Sequence

import flet as ft

from companion.app.catalogue.game_edits import clean_title
from companion.app.catalogue.known_games import KnownGame
from companion.app.catalogue.shelf import Shelf
from companion.app.library.game_identity import title_key
from companion.app.library.library import Library
from companion.core.names import one_line
from companion.games import SHEET
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import TARGET, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.game_choice import new_match
from companion.ui.screens.common.picked_files import preview_picked_files
from companion.ui.screens.games.shelf import load_shelf
from companion.ui.screens.library_screen import LibraryScreen


class GameSearchScreen(LibraryScreen):
    words_of_game = SHEET
    _shelf: Shelf

    def __init__(self, shell: Shell, route: routes.Route, library: Library) -> None:
        super().__init__(shell, route, library)
        self._typed = w.TypedList()
        self._pager = w.Pager(40)

    async def load(self) -> None:
        preview_picked_files(self.shell, self.route)
        self._shelf = await load_shelf(self.library, self.say)

    async def leave(self) -> None:
        self._typed.write_to_field()

    def build(self, ui: Ui) -> ft.Control:
        say, found = ui.say, self._found()
        shown = found[: self._pager.shown]
        yours = [game for game in shown if game.is_yours or game.has_rules]
        body = [
            *self._section(ui, say("home.your-games"), yours),
            *self._section(ui, say("games.built-in"), [g for g in shown if g not in yours]),
            *self._pager.button(ui, len(found)),
            *self._offer_new_game(ui),
        ]
        search = w.list_field(ui, say("games.search"), self._typed, do(self._open_typed))
        top = [
            w.header(ui, say("games.title"), "", self.shell.back),
            w.row([search], margin=ft.Margin(10, 4, 10, 6)),
        ]
        return w.page(ui, w.column(top, 0), body, self._footer(ui))

    @property
    def _wanted(self) -> str:
        return one_line(self._typed.value)

    def _found(self) -> list[KnownGame]:
        return self._shelf.fitting(self._wanted)

    def _section(self, ui: Ui, title: str, games: Sequence[KnownGame]) -> list[ft.Control]:
        lines = ft.Container(w.column([self._line(ui, game) for game in games], 0), **w.surface(ui))
        return [w.heading(ui, title), lines] if games else []

    def _line(self, ui: Ui, game: KnownGame) -> ft.Control:
        words = [w.game_badge(ui, game.look, 40), w.text(ui, game.title, 16, lines=2, expand=True)]
        if game.plays:
            words.append(w.quiet(ui, ui.say("home.matches", count=game.plays), 13))
        start = w.tappable(
            ui,
            ui.say("home.new", title=game.title),
            self.shell.to(new_match(game)),
            w.row(words, 10),
            width=w.page_width(ui) - TARGET - 4,
            height=ui.row + 4,
            padding=ft.Padding.only(left=8, right=4),
            border_radius=16,
        )
        about = ui.say("games.about", title=game.title)
        page = w.icon_button(ui, "pencil", about, self.shell.to(routes.Game(game.tag)))
        return w.row([start, page], 0)

    def _offer_new_game(self, ui: Ui) -> list[ft.Control]:
        if not title_key(self._wanted) or self._shelf.titled(self._wanted) in self._shelf.known:
            return []
        label = ui.say("games.start-new", title=self._wanted)
        start = w.Choice("play", label, do(self._start_new), ui.say("games.start-new.hint"))
        return [w.choice_list(ui, [start])]

    def _footer(self, ui: Ui) -> list[ft.Control]:
        width, label = w.shares(w.page_width(ui), 2), ui.say("pads.open-file")
        pick = w.tappable(
            ui,
            label,
            None,
            w.text(ui, label, w.fitting(ui, label, width - 12, 16), bold=True, centred=True),
            client_action=self.shell.device.files.picking(),
            width=width,
            height=ui.row,
            alignment=w.CENTRE,
            **w.surface(ui, radius=24),
        )
        return [w.row([w.button(ui, ui.say("pads.make"), do(self._make_pad), width=width), pick])]

    async def _open_typed(self) -> None:
        """Enter opens the game, where what was typed can mean only one."""
        if game := self._shelf.meant_by(self._wanted):
            await self.shell.navigator.go(new_match(game))

    async def _start_new(self) -> None:
        await self.shell.navigator.go(new_match(self._shelf.titled(clean_title(self._wanted))))

    async def _make_pad(self) -> None:
        """Opens the pad editor, with the typed title if no game has it."""
        above: routes.Tab | routes.Game = routes.SHELF
        if title_key(self._wanted) and not self._found():
            above = routes.Game(self._shelf.titled(clean_title(self._wanted)).tag)
        await self.shell.navigator.go(routes.PadEditor(above))
