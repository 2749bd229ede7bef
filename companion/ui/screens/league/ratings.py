"""Ratings, wins against chance, and the figures that only some matches give."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import flet as ft

from companion.app.library.library import Library
from companion.app.players.roster import Player
from companion.app.statistics.careers import Career
from companion.app.statistics.regulars import Regulars, regulars
from companion.games import GAMES
from companion.text.rounding import half_up, rounded
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Ui
from companion.ui.runtime.screen import Shell
from companion.ui.screens.league.comparison import Comparison
from companion.ui.screens.league.scope import LeagueChoice
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.statistics import sections
from companion.ui.widgets.figures import figure_table
from companion.ui.widgets.ranking import Ranked, ranking
from companion.ui.widgets.score_chart import ChartKey

T = TypeVar("T")

_CHARTED = 6


class RatingsScreen(LibraryScreen):
    def __init__(
        self, shell: Shell, route: routes.Route, library: Library, choice: LeagueChoice
    ) -> None:
        super().__init__(shell, route, library)
        self._shown, self._key = Comparison(self, choice), ChartKey()
        self._pagers: dict[str, w.Pager] = {}

    async def load(self) -> None:
        await self._shown.load()

    def build(self, ui: Ui) -> ft.Control:
        careers = self._shown.careers
        who = regulars(careers)
        body = [*self._ratings(ui, who), *self._wins(ui, who)] if who.ranked else []
        streaks = [
            (c.player, [*map(str, (c.streak, c.best_streak, c.matches))])
            for c in sorted(who.ranked, key=lambda career: -career.best_streak)
        ]
        body += self._table(ui, "streaks", sections.heads(ui, "now", "best", "matches"), streaks)
        together = [
            (c.player, [str(c.coop_wins), str(c.coop_matches)])
            for c in sorted(careers, key=lambda career: -career.coop_matches)
            if c.coop_matches
        ]
        body += self._table(ui, "coop", sections.heads(ui, "wins", "matches"), together)
        for game in GAMES:
            body += self._own_figures(ui, game, [c for c in careers if game in c.figures])
        return self._shown.page(ui, ui.say("league.ratings"), body)

    def _ratings(self, ui: Ui, who: Regulars) -> list[ft.Control]:
        say, best_first = ui.say, sorted(who.ranked, key=lambda career: -career.rating)
        ratings = [half_up(career.rating) for career in best_first]

        def line(career: Career) -> Ranked:
            rating, matches = half_up(career.rating), say("stats.plays", count=career.matches)
            place = str(ratings.index(rating) + 1) if career.matches >= who.least_matches else ""
            said = [career.player.name, place, f"{say('stats.rating')} {rating}", matches]
            page = self._shown.to_player(career.player)
            return Ranked(career.player, place, str(rating), matches, say.sentences(said), page)

        heading, *table = self._section(
            ui, "rating", [*best_first, *who.others], lambda shown: ranking(ui, [*map(line, shown)])
        )
        chart = sections.rating_chart(ui, self._shown.figures, best_first[:_CHARTED], self._key)
        notes = [sections.regulars_rule(say, who)] if who.others else []
        notes += [say("stats.small")] if who.ranked[0].matches < sections.SMALL_SAMPLE else []
        rule = [w.quiet(ui, say.sentences(notes), 13, margin=4)] if notes else []
        return [heading, *rule, *table, *chart]

    def _wins(self, ui: Ui, who: Regulars) -> list[ft.Control]:
        best_first = sorted(who.ranked, key=lambda c: (c.expected_wins - c.wins) / c.matches)
        bars = partial(sections.win_bars, ui, tap=self._shown.to_player)
        return self._section(ui, "wins", [*best_first, *who.others], bars)

    def _own_figures(self, ui: Ui, game: str, careers: Sequence[Career]) -> list[ft.Control]:
        say, names = ui.say.about(game), GAMES[game].figure_kinds
        columns = [*(say(f"figure.{name}") for name in names), say("stats.column.matches")]
        lines = [
            (c.player, [*(rounded(c.figure(game, n)) for n in names), str(len(c.figures[game]))])
            for c in careers
        ]
        return self._table(ui._replace(say=say), "own", columns, lines, say("game.name"))

    def _table(
        self,
        ui: Ui,
        key: str,
        columns: Sequence[str],
        lines: Sequence[tuple[Player, Sequence[str]]],
        title: str = "",
    ) -> list[ft.Control]:
        return self._section(ui, key, lines, partial(figure_table, ui, columns), title)

    def _section(
        self,
        ui: Ui,
        key: str,
        items: Sequence[T],
        draw: Callable[[Sequence[T]], ft.Control],
        title: str = "",
    ) -> list[ft.Control]:
        """A heading, the first few of `items`, and a button for more. Nothing if there are none."""
        pager = self._pagers.setdefault(key + title, w.Pager(8, 32))
        if not items:
            return []
        heading = sections.heading(ui, self.overlays, key, title)
        return [heading, draw(items[: pager.shown]), *pager.button(ui, len(items))]
