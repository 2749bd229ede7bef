"""How one player has done against each opponent."""

import flet as ft

from companion.app.library.library import Library
from companion.app.statistics.careers import Career
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.league.comparison import Comparison
from companion.ui.screens.league.scope import LeagueChoice
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.statistics import sections
from companion.ui.widgets.figures import Bar, bar_list


class HeadToHeadScreen(LibraryScreen):
    def __init__(
        self, shell: Shell, route: routes.Route, library: Library, choice: LeagueChoice
    ) -> None:
        super().__init__(shell, route, library)
        self._shown, self._pager = Comparison(self, choice), w.Pager(12, 40)
        self._player_id = ""

    async def load(self) -> None:
        await self._shown.load()

    def build(self, ui: Ui) -> ft.Control:
        """Players and opponents come by how much they played, so a guest heads neither list."""
        say, title = ui.say, ui.say("stats.duels")
        busiest = sorted((c for c in self._shown.careers if c.matches), key=lambda c: -c.matches)
        if not busiest:
            return self._shown.page(ui, title, [])
        chosen = next((c for c in busiest if c.player.id == self._player_id), busiest[0])
        met = [each for each in busiest if chosen.met[each.player.id]]
        met.sort(key=lambda each: -chosen.met[each.player.id])
        bars = [self._bar(ui, chosen, each) for each in met[: self._pager.shown]]
        heading = say("league.against", name=chosen.player.name)
        body = [
            sections.heading(ui, self.overlays, "duels", heading),
            bar_list(ui, bars, say("league.duels-key")),
            *self._pager.button(ui, len(met)),
        ]
        return self._shown.page(ui, title, body if met else [], [self._chip(ui, chosen, busiest)])

    def _chip(self, ui: Ui, chosen: Career, careers: list[Career]) -> ft.Control:
        names, player = [(each.player.name, each.player.id) for each in careers], chosen.player
        picker = w.picker_dialog(ui.say("filter.player"), names, self._choose)
        return w.chip(
            ui,
            player.name,
            do(self.overlays.open_dialog, picker),
            True,
            colour=ui.colours.seats[player.colour],
            symbol="players",
            says=ui.say("stats.duels.of", name=player.name),
        )

    def _bar(self, ui: Ui, chosen: Career, other: Career) -> Bar:
        ahead, behind, level = chosen.against(other)
        key = "stats.duel.level" if level else "stats.duel"
        return Bar(
            other.player.name,
            ui.colours.seats[chosen.player.colour],
            (ahead + level / 2) / (ahead + behind + level),
            0.5,
            ui.say(key, ahead=ahead, behind=behind, level=level),
            self._shown.to_player(other.player),
        )

    async def _choose(self, player_id: str) -> None:
        self._player_id = player_id
