"""What Ratings and Head to head share: the players' figures for the League's choice and a game."""

from collections.abc import Sequence
from functools import cache

import flet as ft

from companion.app.basics.period import tonight
from companion.app.players.roster import Player
from companion.app.statistics.careers import Career, Statistics, statistics
from companion.app.statistics.standings import is_member, season_matches
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import MARGIN, Do, Ui
from companion.ui.screens.common.match_watch import watch_results
from companion.ui.screens.history.filters import Filters
from companion.ui.screens.league.scope import LeagueChoice, Scope
from companion.ui.screens.library_screen import LibraryScreen


class Comparison:
    def __init__(self, screen: LibraryScreen, choice: LeagueChoice) -> None:
        self._screen, self._scope = screen, Scope(screen, choice)
        self._filters = Filters(screen.library, screen.overlays, screen.load)
        self.figures = Statistics([], [])
        # Only a season's members, if it has any.
        self.careers: list[Career] = []

    async def load(self) -> None:
        library = self._screen.library
        self._screen.watch = await watch_results(library)
        await self._scope.load()
        season, roster = self._scope.season, (await library.roster_on(tonight())).recoloured
        self._filters.games = games = await library.games.read()
        found = await season_matches(library, season)
        if game := self._filters.wanted.game:
            key_of = cache(games.key_of)
            found = [each for each in found if key_of(each.game, each.title) == key_of(*game)]
        self.figures = statistics(found, roster)
        self.careers = [c for c in self.figures.careers if is_member(season, c.player, roster)]

    def page(
        self, ui: Ui, title: str, body: Sequence[ft.Control], chips: Sequence[ft.Control] = ()
    ) -> ft.Control:
        scope = self._scope
        header = w.header(ui, title, scope.name(ui), self._screen.shell.back)
        top = w.row([ft.Container(header, expand=True), scope.more(ui), w.blank(MARGIN, 0)], 0)
        nothing = w.quiet(ui, ui.say("league.nobody"), 16, centred=True, margin=30)
        choices = [scope.chips(ui), w.wrapped([*chips, self._filters.game_chip(ui)])]
        return w.page(ui, top, [*choices, *(body or [nothing])])

    def to_player(self, player: Player) -> Do:
        return self._screen.shell.to(routes.Player(player.id, self._screen.route))
