"""A roster and a shelf in a link."""

import flet as ft

from companion.app.catalogue.known_games import known_games, with_owned_games
from companion.app.exchange.formats.club_part import ClubPart
from companion.text.club_changes import first_names
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Ui, do
from companion.ui.runtime.screen import Screen, Shell
from companion.ui.screens.imports.taking_back import report_dialog
from companion.ui.screens.links.opened import OpenedLink, main_button

_MOST_NAMED = 4


class LinkedClubScreen(Screen):
    def __init__(self, shell: Shell, route: routes.Link, link: OpenedLink, part: ClubPart) -> None:
        super().__init__(shell, route)
        self._link, self._part = link, part

    async def load(self) -> None:
        await self._link.refresh()
        self._link.announce(self.say)

    def build(self, ui: Ui) -> ft.Control:
        say, link = ui.say, self._link
        facts = [w.Choice(icon, label, None, hint) for icon, label, hint in self._facts()]
        label = say("link.keep" if link.if_kept.is_news else "link.open-yours")
        top = w.header(ui, say("link.club"), self._part.club.name, self.shell.back)
        body = link.around(ui, [w.choice_list(ui, facts)])
        return w.page(ui, top, body, [main_button(ui, label, do(self._keep))])

    def _facts(self) -> list[tuple[str, str, str]]:
        """For the players and for the games: an icon, their number, and the first few."""
        say, games = self.say, self._part.games
        known = known_games(games, self._part.settings, (), say.language)
        shelf = with_owned_games(known, games, say.language)
        listed = {
            "players": [each.name for each in self._part.roster.by_name],
            "games": [each.title for each in shelf if each.is_yours],
        }
        return [
            (kind, say(f"link.club.{kind}", count=len(names)), first_names(say, names, _MOST_NAMED))
            for kind, names in listed.items()
        ]

    async def _keep(self) -> None:
        kept = await self._link.keep(self.say)
        await self.shell.navigator.go(routes.PLAYERS)
        if kept.receipt:
            lines = [label for _, label, _ in self._facts()]
            dialog = report_dialog(self.shell, self._link.library, lines, kept.receipt, "link.kept")
            self.overlays.open_dialog(dialog)
