"""The League tab: one table for a season or a period, and its most played games."""

import flet as ft

from companion.app.basics.period import tonight
from companion.app.catalogue.known_games import tag_of
from companion.app.catalogue.looks import match_look
from companion.app.history.play_counts import plays_by_game
from companion.app.library.game_identity import Game
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.app.statistics.match_count import MatchCount, match_count
from companion.app.statistics.standings import Standing, season_matches, standings
from companion.text.count_text import count_line, count_notes
from companion.text.rounding import rounded
from companion.text.season_text import moved_text, moved_words
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.boards.registry import cover_picture
from companion.ui.runtime import Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.match_watch import watch_results
from companion.ui.screens.common.tabs import empty_state, tab_page
from companion.ui.screens.league.cards import game_tiles, period_card, season_card
from companion.ui.screens.league.scope import NEW_SEASON, LeagueChoice, Scope
from companion.ui.screens.league.working import working_dialog
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.statistics import sections
from companion.ui.widgets.ranking import Ranked, ranking

_MOST_PLAYED = 4


class LeagueScreen(LibraryScreen):
    _games: GameList
    _table: list[Standing]
    _count: MatchCount
    _plays: list[tuple[Game, int]]

    def __init__(
        self, shell: Shell, route: routes.Route, library: Library, choice: LeagueChoice
    ) -> None:
        super().__init__(shell, route, library)
        self._scope, self._pager = Scope(self, choice), w.Pager(8, 40)

    async def load(self) -> None:
        library = self.library
        self.watch = await watch_results(library)
        await self._scope.load()
        roster, games = (await library.roster_on(tonight())).recoloured, await library.games.read()
        found = await season_matches(library, self._scope.season)
        self._games, self._count = games, match_count(found, roster)
        self._table = standings(self._scope.season, found, roster)
        played = ((each.game, each.title) for each in reversed(found) if each.counts)
        self._plays = plays_by_game(games, played).most_common(_MOST_PLAYED)

    def build(self, ui: Ui) -> ft.Control:
        say, scope, season = ui.say, self._scope, self._scope.season
        if scope.is_empty:
            empty = empty_state(ui, self, cover_picture(1), say("stats.empty"))
            return tab_page(ui, self, [empty, w.blank(0, 10), self._offer(ui)])
        if season.id:
            edit = self.shell.to(routes.SeasonEditor(routes.Season(season.id)))
            card = season_card(ui, season, self._count.nights, edit)
        else:
            card = period_card(ui, season.period, scope.step)
        body = [scope.chips(ui), card, *self._standings(ui)]
        beside_title = [scope.more(ui)]
        if self._plays:
            body += [self._most_played(ui), self._pages(ui)]
            above = routes.Season(season.id) if season.id else self.route
            recap = self.shell.to(routes.Recap(above, season.period))
            beside_title.insert(0, w.chip(ui, say("recap.open"), recap))
        if self._count.kinds:
            body.append(self._counted(ui))
        if not scope.running:
            body.append(self._offer(ui))
        return tab_page(ui, self, body, beside_title)

    def _standings(self, ui: Ui) -> list[ft.Control]:
        say, table = ui.say, self._table
        if not table:
            none = "season.no-match" if self._scope.season.id else "stats.none"
            nothing = say("league.no-points" if self._plays else none)
            return [w.quiet(ui, nothing, 16, centred=True, margin=24)]
        is_first_night = all(each.moved is None for each in table)

        def line(each: Standing) -> Ranked:
            total, nights = rounded(each.total), say("league.nights", count=len(each.nights))
            played = say("stats.plays", count=each.matches) if is_first_night else nights
            spoken = say("league.line", name=each.player.name, place=each.place, points=total)
            has_moved = each.moved != 0 and not is_first_night
            return Ranked(
                each.player,
                str(each.place),
                total,
                played,
                say.sentences([spoken, played, moved_words(say, each.moved) if has_moved else ""]),
                do(self._show_working, each),
                moved_text(say, each.moved) if has_moved else "",
            )

        lines = [*map(line, table[: self._pager.shown])]
        return [ranking(ui, lines), *self._pager.button(ui, len(table))]

    def _show_working(self, standing: Standing) -> None:
        page = self.shell.to(routes.Player(standing.player.id, self.route))
        self.overlays.open_dialog(working_dialog(self.say, standing, self._games, page))

    def _most_played(self, ui: Ui) -> ft.Control:
        games = self._games
        tiles = [
            (
                ui.say.title(*game, games),
                match_look(games, *game),
                count,
                self.shell.to(routes.Game(tag_of(games.key_of(*game), game.title), self.route)),
            )
            for game, count in self._plays
        ]
        return game_tiles(ui, tiles)

    def _pages(self, ui: Ui) -> ft.Control:
        width = w.shares(w.page_width(ui), 2)
        pages = {"league.ratings": routes.RATINGS, "stats.duels": routes.HEAD_TO_HEAD}
        return w.row(
            [w.button(ui, ui.say(key), self.shell.to(to), width=width) for key, to in pages.items()]
        )

    def _counted(self, ui: Ui) -> ft.Control:
        say, count = ui.say, self._count
        words = say.sentences([count_line(say, count), count_notes(say, count)])
        kind = "season" if self._scope.season.id else "league"
        meaning = sections.meaning(ui, self.overlays, kind, say("tab.stats"))
        return w.row([w.quiet(ui, words, 13, expand=True, margin=4), meaning])

    def _offer(self, ui: Ui) -> ft.Control:
        start = self.shell.to(NEW_SEASON)
        return w.choice_list(
            ui, [w.Choice("flag", ui.say("season.start"), start, ui.say("season.about"))]
        )
