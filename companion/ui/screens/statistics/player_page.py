"""One player: results, rating, best games, nemesis, best partner and recent matches."""

import flet as ft

from companion.app.basics.period import ChosenPeriod
from companion.app.catalogue.known_games import tag_of
from companion.app.catalogue.looks import match_look
from companion.app.history.queries import Filter, matching
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.app.players.roster import Player, Roster
from companion.app.statistics.careers import Career, Statistics, statistics
from companion.app.statistics.match_count import MatchCount, match_count
from companion.app.statistics.player_figures import (
    GameCareer,
    PlayerFigures,
    best_partners,
    nemeses,
    player_figures,
)
from companion.core.refusal import Code, Refusal
from companion.text.count_text import count_notes
from companion.text.rounding import half_up, percent
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Ui
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.match_watch import watch_results
from companion.ui.screens.history.match_list import match_line
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.statistics import sections
from companion.ui.screens.statistics.period_picker import PeriodPicker
from companion.ui.widgets.figures import Bar, bar_list, figure_tiles


class PlayerPage(LibraryScreen):
    route: routes.Player
    _player: Player
    _roster: Roster
    _games: GameList
    _figures: Statistics
    _own: PlayerFigures
    _count: MatchCount

    def __init__(
        self, shell: Shell, route: routes.Player, library: Library, period: ChosenPeriod
    ) -> None:
        super().__init__(shell, route, library)
        self._picker = PeriodPicker(self, period, self.load)
        self._game_pager, self._match_pager = w.Pager(5, 20), w.Pager(3, 10)

    async def load(self) -> None:
        self.watch = await watch_results(self.library)
        roster, games = await self.library.roster.read(), await self.library.games.read()
        if (player := roster.find(self.route.id)) is None:
            raise Refusal(Code.NO_SUCH_PLAYER)
        found = await matching(self.library, Filter(period=self._picker.period))
        self._player, self._roster, self._games = player, roster, games
        self._figures = statistics(reversed(found), roster)
        self._own = player_figures(player, found, roster, games)
        self._count = match_count(self._own.matches, roster)

    def build(self, ui: Ui) -> ft.Control:
        say, player, career = ui.say, self._player, self._figures.of(self._player)
        played = career.matches + career.coop_matches
        edit = w.chip(ui, say("player.edit"), self.shell.to(routes.PlayerEdit(self.route)))
        count = say("home.matches", count=self._count.played)
        disc = w.avatar(ui, player.name, ui.colours.seats[player.colour], 40)
        header = ft.Container(w.header(ui, player.name, count, self.shell.back), expand=True)
        top = w.row([header, disc, edit, w.blank(4, 0)])
        body = [self._picker.build(ui)]
        if not self._own.matches:
            body.append(w.quiet(ui, say("stats.none"), 16, centred=True, margin=30))
        elif played < sections.SMALL_SAMPLE:
            body.append(w.quiet(ui, say("stats.small"), 13, margin=4))
        if played:
            body.append(figure_tiles(ui, _tiles(ui, career)))
        if notes := count_notes(say, self._count):
            body.append(w.quiet(ui, notes, 13, margin=4))
        if career.matches:
            title = f"{say('stats.rating')} {half_up(career.rating)}"
            body.append(sections.heading(ui, self.overlays, "rating", title))
            body += sections.rating_chart(ui, self._figures, [career])
        if games := self._own.games:
            bars = [self._bar(ui, each) for each in games[: self._game_pager.shown]]
            body += [
                sections.heading(ui, self.overlays, "best-games"),
                bar_list(ui, bars, say("stats.chance-key")),
            ]
            body += self._game_pager.button(ui, len(games))
        return w.page(ui, top, [*body, *self._others(ui, career), *self._recent(ui)])

    def _bar(self, ui: Ui, each: GameCareer) -> Bar:
        say, matches = ui.say, max(each.matches, 1)
        facts = [say("stats.wins-of", wins=each.wins, matches=each.matches)] if each.matches else []
        facts += [] if each.best is None else [say("stats.best-score", score=each.best)]
        return Bar(
            say.title(*each.game, self._games),
            ui.colours.seats[self._player.colour],
            each.wins / matches,
            each.expected_wins / matches if each.is_contest else None,
            " • ".join(facts),
            self.shell.to(routes.Game(tag_of(each.key, each.game.title), self.route)),
            match_look(self._games, *each.game),
        )

    def _others(self, ui: Ui, career: Career) -> list[ft.Control]:
        say, cards = ui.say, []
        for rival in nemeses(career, self._figures):
            ahead, behind, _ = career.against(rival)
            cards.append(
                (rival.player, say("stats.nemesis"), say("stats.duel", ahead=ahead, behind=behind))
            )
        for partner in best_partners(career, self._figures):
            wins, matches = (
                each[partner.player.id] for each in (career.won_with, career.played_with)
            )
            cards.append(
                (
                    partner.player,
                    say("stats.partner"),
                    say("stats.wins-of", wins=wins, matches=matches),
                )
            )
        if not cards:
            return []
        width = w.shares(w.page_width(ui), min(len(cards), 2))
        drawn = [self._card(ui, width, *each) for each in cards]
        rows = [
            w.row(drawn[start : start + 2], vertical_alignment=ft.CrossAxisAlignment.START)
            for start in range(0, len(drawn), 2)
        ]
        return [sections.heading(ui, self.overlays, "others"), *rows]

    def _card(self, ui: Ui, width: float, other: Player, title: str, figures: str) -> ft.Control:
        words = [
            w.quiet(ui, title, 12),
            w.text(ui, other.name, bold=True, lines=1),
            w.quiet(ui, figures, 13),
        ]
        face = w.row(
            [
                w.avatar(ui, other.name, ui.colours.seats[other.colour]),
                w.column(words, 0, expand=True),
            ],
            8,
        )
        label = ui.say.sentences([title, other.name, figures])
        page = self.shell.to(routes.Player(other.id, self.route.parent))
        return w.tappable(ui, label, page, face, width=width, padding=10, **w.surface(ui))

    def _recent(self, ui: Ui) -> list[ft.Control]:
        matches, pager = self._own.matches, self._match_pager
        lines = [
            match_line(
                ui,
                each,
                self._roster,
                self._games,
                self.shell.to(routes.Match(each.id, True)),
                dated=True,
            )
            for each in matches[: pager.shown]
        ]
        return (
            [w.heading(ui, ui.say("stats.recent")), *lines, *pager.button(ui, len(matches))]
            if lines
            else []
        )


def _tiles(ui: Ui, career: Career) -> list[tuple[str, str]]:
    say, tiles = ui.say, []
    if career.matches:
        chance = percent(career.expected_wins / career.matches)
        tiles += [
            (f"{career.wins:,}", say("stats.tile.wins", matches=career.matches)),
            (percent(career.wins / career.matches), say("stats.tile.chance", chance=chance)),
            (str(career.best_streak), say("stats.tile.streak")),
        ]
    if career.coop_matches:
        tiles.append((f"{career.coop_wins:,}", say("stats.tile.coop", matches=career.coop_matches)))
    return tiles
