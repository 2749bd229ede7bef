"""A table in a link: its people and its game, ready to start here."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import flet as ft

from companion.app.catalogue.known_games import tag_of
from companion.app.catalogue.looks import match_look
from companion.app.exchange.formats.received_table import ReceivedTable
from companion.games import SHEET
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Ui, do
from companion.ui.runtime.screen import Screen, Shell
from companion.ui.screens.links.opened import OpenedLink, main_button

if TYPE_CHECKING:
    from companion.ui.screens.setup.setup import SetupDraft

GetDraft = Callable[[], "SetupDraft"]


class LinkedTableScreen(Screen):
    def __init__(
        self,
        shell: Shell,
        route: routes.Link,
        link: OpenedLink,
        table: ReceivedTable,
        setup: GetDraft,
    ) -> None:
        super().__init__(shell, route)
        self._link, self._table, self._setup = link, table, setup

    async def load(self) -> None:
        await self._link.refresh()
        self._link.announce(self.say)

    def build(self, ui: Ui) -> ft.Control:
        say, table, games = ui.say, self._table, self._link.games
        title = say.title(table.game, table.title, games)
        badge = w.game_badge(ui, match_look(games, table.game, table.title), 48)
        lines = [w.row([badge, w.text(ui, title, 18, bold=True, expand=True)], 10)]
        for player in table.players:
            disc = w.avatar(ui, player.name, ui.colours.seats[player.colour], 28)
            name = w.text(ui, player.name, 15, expand=True)
            lines.append(w.row([disc, name], 20, margin=ft.Margin.only(left=10)))
        said = say.sentences([title, say.listed([each.name for each in table.players])])
        card = w.spoken(said, w.panel(ui, w.column(lines, 4), padding=10))
        top = w.header(ui, say("night.table", number=table.number), table.place, self.shell.back)
        keep = main_button(ui, say("link.keep-table"), do(self._keep))
        return w.page(ui, top, self._link.around(ui, [card]), [keep])

    async def _keep(self) -> None:
        table, games = self._table, self._link.games
        kept = await self._link.keep(self.say)
        self._setup().seated = table.people(kept.roster)
        key = games.key_of(table.game, table.title)
        tag = tag_of(key, games.name(key, self.say.language) or table.title)
        await self.shell.navigator.go(routes.NewMatch(table.game, tag * (table.game == SHEET)))
