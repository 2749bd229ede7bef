"""The figures on a game's page: scores, length, who is best, the start player, categories."""

from contextlib import suppress

import flet as ft

from companion.app.basics.period import ChosenPeriod
from companion.app.catalogue.known_games import KnownGame
from companion.app.history.queries import Filter, matching
from companion.app.index.summary import Summary
from companion.app.library.game_identity import Game
from companion.app.library.game_list import GameList
from companion.app.players.roster import Player, Roster
from companion.app.statistics.careers import Statistics, statistics
from companion.app.statistics.game_figures import GameFigures, Record, StartPlayer, game_figures
from companion.app.statistics.role_figures import RoleFigure, role_figures
from companion.core.label import Label
from companion.core.refusal import Refusal
from companion.games import SHEET
from companion.text.honours import holder_names
from companion.text.rounding import percent, rounded
from companion.text.translator import number
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Do, Ui
from companion.ui.screens.history.match_list import match_line
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.statistics import sections
from companion.ui.screens.statistics.period_picker import PeriodPicker
from companion.ui.widgets.figures import Bar, bar_list, figure_tiles
from storage.errors import StorageError


class FiguresSection:
    _roster: Roster
    _games: GameList
    _found: list[Summary]
    _figures: GameFigures
    _players: Statistics
    _roles: list[RoleFigure]

    def __init__(self, screen: LibraryScreen, route: routes.Game, period: ChosenPeriod) -> None:
        self.shell, self.overlays, self.library = screen.shell, screen.overlays, screen.library
        self._route = route
        self._picker = PeriodPicker(screen, period, screen.load)
        self._player_pager, self._match_pager = w.Pager(6, 30), w.Pager(3, 10)
        self._role_pager = w.Pager(6, 30)
        self._labels: dict[str, Label] = {}

    async def load(self, game: KnownGame) -> None:
        library = self.library
        named = Game(game.key) if game.has_rules else Game(SHEET, game.title)
        self._roster, self._games = await library.roster.read(), await library.games.read()
        self._found = await matching(library, Filter(named, period=self._picker.period))
        self._figures = game_figures(self._found)
        self._roles = role_figures(self._found)
        self._players = statistics(reversed(self._found), self._roster)
        # The index has the categories' English names. A match has them in every language.
        if latest := next((each for each in self._found if each.categories), None):
            with suppress(StorageError, Refusal):
                match = (await library.peek(latest.id)).match
                self._labels = {str(label): label for label in match.categories}

    def build(self, ui: Ui) -> list[ft.Control]:
        say, figures = ui.say, self._figures
        body = [self._picker.build(ui)]
        if not self._found:
            body.append(w.quiet(ui, say("stats.none"), 16, centred=True, margin=30))
        else:
            small = say("stats.small") if figures.plays < sections.SMALL_SAMPLE else ""
            counted = say.sentences([say("shelf.counted", count=figures.plays), small])
            body.append(w.quiet(ui, counted, 13, margin=4))
        if tiles := self._tiles(ui):
            body += [sections.heading(ui, self.overlays, "usual"), figure_tiles(ui, tiles)]
        if figures.record:
            body.append(self._record(ui, figures.record))
        body += [*self._best_players(ui), *self._wins_by_role(ui)]
        if figures.start_player:
            body += [
                sections.heading(ui, self.overlays, "start"),
                _start_player(ui, figures.start_player),
            ]
        if figures.categories:
            body += [sections.heading(ui, self.overlays, "categories"), self._categories(ui)]
        lines = [
            match_line(ui, each, self._roster, self._games, self._to_match(each), dated=True)
            for each in self._found[: self._match_pager.shown]
        ]
        if lines:
            body += [
                w.heading(ui, say("stats.recent")),
                *lines,
                *self._match_pager.button(ui, len(self._found)),
            ]
        return body

    def _tiles(self, ui: Ui) -> list[tuple[str, str]]:
        figures, say = self._figures, ui.say
        usual = {
            "winning": figures.winning_score,
            "average": figures.average_score,
            "minutes": figures.minutes,
        }
        tiles = [
            (rounded(f.value), say(f"stats.tile.{key}", count=f.sample))
            for key, f in usual.items()
            if f
        ]
        if together := [each for each in self._found if each.counts and each.sides.cooperative]:
            wins = sum(bool(each.winners) for each in together)
            tiles.append((str(wins), say("stats.tile.coop", matches=len(together))))
        return tiles

    def _record(self, ui: Ui, record: Record) -> ft.Control:
        say, first = ui.say, record.scored[0].match
        names = holder_names(say, (each.seats[seat] for each, seat in record.scored), self._roster)
        label = say("stats.record", score=number(record.score), name=names)
        day = say.short_day(first.night)
        if record.scored[-1].match.night != first.night:
            day = say("stats.record-first", day=day)
        return w.choice_list(ui, [w.Choice("star", label, self._to_match(first), day)])

    def _best_players(self, ui: Ui) -> list[ft.Control]:
        rated = (career for career in self._players.careers if career.matches)
        careers = sorted(rated, key=lambda career: career.expected_wins - career.wins)
        if not careers:
            return []
        bars = sections.win_bars(ui, careers[: self._player_pager.shown], self._to_player)
        more = self._player_pager.button(ui, len(careers))
        return [sections.heading(ui, self.overlays, "best-players"), bars, *more]

    def _wins_by_role(self, ui: Ui) -> list[ft.Control]:
        def bar(role: str, wins: int, plays: int) -> Bar:
            caption = ui.say("stats.role-wins", wins=wins, plays=plays, rate=percent(wins / plays))
            return Bar(role, ui.colours.accent, wins / plays, None, caption)

        if not self._roles:
            return []
        bars = bar_list(ui, [bar(*each) for each in self._roles[: self._role_pager.shown]])
        more = self._role_pager.button(ui, len(self._roles))
        return [sections.heading(ui, self.overlays, "roles"), bars, *more]

    def _categories(self, ui: Ui) -> ft.Control:
        say, categories = ui.say, self._figures.categories
        most = max(1e-9, *(f.value for pair in categories.values() for f in pair if f))
        bars = [
            Bar(
                self._labels.get(name, Label.of(name)).in_language(say.language),
                ui.colours.accent,
                mean.value / most,
                winners and winners.value / most,
                say(
                    "stats.category",
                    average=rounded(mean.value),
                    winners=rounded(winners.value) if winners else "–",
                ),
            )
            for name, (mean, winners) in categories.items()
        ]
        sample = max(mean.sample for mean, _ in categories.values())
        return bar_list(ui, bars, say("stats.categories.key", count=sample))

    def _to_match(self, summary: Summary) -> Do:
        return self.shell.to(routes.Match(summary.id, from_history=True))

    def _to_player(self, player: Player) -> Do:
        """An address has only so many parts, so a player and a game do not nest for ever."""
        is_near_top = isinstance(self._route.above, routes.Tab)
        return self.shell.to(
            routes.Player(player.id, self._route if is_near_top else routes.LEAGUE)
        )


def _start_player(ui: Ui, start: StartPlayer) -> ft.Control:
    """Says whether starting helps. A difference within two standard deviations is luck."""
    say, (wins, expected, matches) = ui.say, start
    spread = 2 * (expected * (1 - expected / matches)) ** 0.5
    if matches < sections.SMALL_SAMPLE or abs(wins - expected) <= spread:
        verdict = "luck"
    else:
        verdict = "better" if wins > expected else "worse"
    rate, chance = percent(wins / matches), percent(expected / matches)
    caption = say("stats.win-rate", wins=wins, matches=matches, rate=rate, chance=chance)
    bar = Bar(
        say("stats.column.wins"), ui.colours.accent, wins / matches, expected / matches, caption
    )
    return bar_list(ui, [bar], say(f"stats.start.{verdict}"))
