"""Logs one past play after another."""

from contextlib import suppress

import flet as ft

from companion.app.catalogue.known_games import KnownGame, known_games
from companion.app.catalogue.looks import Look
from companion.app.history.queries import MATCHES_FOR_FAVOURITES, game_of_each_match
from companion.app.index.summary import summarise
from companion.app.library.library import Library, MatchChanged
from companion.app.playing.past_play import log_play
from companion.app.statistics.bests import honours_of
from companion.games import GAMES, SHEET
from companion.text.honours import honour_line
from companion.text.summaries import outcome_of
from companion.text.translator import Translator
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.boards.score_sheet.final_scores import score_tiles
from companion.ui.boards.score_sheet.options import choose_direction, house_rules_line
from companion.ui.boards.score_sheet.placing import option_row
from companion.ui.boards.score_sheet.result_draft import ResultDraft
from companion.ui.boards.score_sheet.result_tiles import listed_height
from companion.ui.runtime import GAP, Do, Notice, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.when_fields import WhenFields
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.past.draft import PastDraft
from companion.ui.widgets.players import Side
from storage.errors import StorageError

_RECENT_GAMES = 5


class PastPlayScreen(LibraryScreen):
    route: routes.PastPlay
    # A floating one would cover the games, which the next play begins with.
    shows_notices = True

    def __init__(
        self, shell: Shell, route: routes.PastPlay, library: Library, draft: PastDraft
    ) -> None:
        super().__init__(shell, route, library)
        self._draft = draft
        self._recent: list[KnownGame] = []
        self._shows_details = False

    @property
    def say(self) -> Translator:
        return super().say.about(SHEET)

    async def load(self) -> None:
        await self._draft.load(self.library)
        games, settings = await self.library.games.read(), await self.library.settings.read()
        played = await game_of_each_match(self.library, MATCHES_FOR_FAVOURITES)
        cards = [KnownGame(key, self.say.title(key), games=games) for key in GAMES if key != SHEET]
        known = {
            g.key: g for g in (*cards, *known_games(games, settings, played, self.say.language))
        }
        # The tiles keep their places while several plays are logged.
        keys = (*(g.key for g in self._recent), *(games.key_of(*g) for g in played), *known)
        self._recent = [known[key] for key in dict.fromkeys(keys) if key in known][:_RECENT_GAMES]

    def build(self, ui: Ui) -> ft.Control:
        sides = self._draft.sides(ui)
        body = [
            self._games(ui),
            self._draft.when.date_row(ui, self.overlays),
            *self._result(ui, sides),
            *self._details(ui),
        ]
        save = w.button(ui, ui.say("save"), do(self._save, sides), "strong", size=18)
        notice = self.overlays.inline_notice
        footer = [w.notice_box(ui, notice), save] if notice else [save]
        return w.page(ui, w.header(ui, ui.say("past.log"), "", self.shell.back), body, footer)

    def _games(self, ui: Ui) -> ft.Control:
        chosen, shown = self._draft.game, list(self._recent)
        if chosen and chosen.key not in (game.key for game in shown):
            shown[-1:] = [chosen]
        width, tiles = w.shares(w.page_width(ui), 3), []
        for game in shown:
            on = chosen is not None and game.key == chosen.key
            choose = do(self._draft.choose_game, self.library, game)
            tiles.append(_tile(ui, game.title, choose, on, width, game.look))
        search = self.shell.to(routes.PastChoice(self.route, "game"))
        tiles.append(_tile(ui, ui.say("past.other-game"), search, None, width))
        return w.column(w.in_rows(tiles, 3, GAP))

    def _result(self, ui: Ui, sides: tuple[Side, ...]) -> list[ft.Control]:
        draft, say, width = self._draft, ui.say, w.page_width(ui)
        result, players = draft.result, self.shell.to(routes.PastChoice(self.route, "players"))
        if not sides:
            return [w.button(ui, say("past.choose-players"), players, symbol="players")]
        placing = result.placing(sides)
        size = (width, listed_height(ui, len(sides), width))

        def asking(question: str) -> ft.Control:
            title = w.text(ui, question, 16, bold=True, lines=2, margin=ft.Margin.only(left=4))
            heading = ft.Semantics(content=title, header=True, container=True, expand=True)
            return w.row(
                [heading, w.chip(ui, say("past.change-players"), players, symbol="players")]
            )

        def verdict(key: str, won: bool) -> tuple[str, Do, bool]:
            return key, do(result.give_verdict, won), result.verdict is won

        if draft.together:
            verdicts = [verdict("board.we-lost", False), verdict("board.we-won", True)]
            everyone = placing._replace(turns={}).tiles(ui, sides, None, size)
            return [asking(say("ask.together")), option_row(ui, width, verdicts), everyone]
        ways = option_row(
            ui,
            width,
            [
                ("board.winners", do(result.choose, "winners"), result.way == "winners"),
                ("board.in-order", do(result.choose, "order"), result.way == "order"),
                ("setup.kind.final", do(self._type_scores, 0), result.way == "scores"),
            ],
        )
        if result.way == "scores":
            texts = [result.text(side) for side in sides]
            taps = [do(self._type_scores, column) for column in range(len(sides))]
            tiles = score_tiles(ui, sides, texts, None, taps, size)
            return [asking(say("past.ask.totals")), ways, tiles, *self._scoring(ui)]
        taps = [do(result.tap, sides, column) for column in range(len(sides))]
        tie = "board.tie", do(result.toggle_tie), result.ties
        other = tie if placing.in_order else verdict("board.nobody-won", False)
        tiles = placing.tiles(ui, sides, taps, size)
        return [asking(placing.question(say)[0]), ways, tiles, option_row(ui, width, [other])]

    async def _type_scores(self, column: int) -> None:
        self._draft.result.ask(column)
        await self.shell.navigator.go(routes.PastChoice(self.route, "scores"))

    def _scoring(self, ui: Ui) -> list[ft.Control]:
        draft = self._draft
        if draft.game is None:
            return []
        rules = house_rules_line(ui, draft.form)
        if draft.game.has_rules or draft.pad.low_wins_if:
            words = ui.say("setup.wins.low" if draft.lowest_wins else "setup.wins.high")
            return [w.quiet(ui, words, 14, margin=ft.Margin.only(left=4)), *rules]
        switch = do(choose_direction, draft.form, not draft.lowest_wins)
        lowest = w.Choice("", ui.say("setup.wins.low"), switch, on=draft.lowest_wins)
        return [w.choice_list(ui, [lowest]), *rules]

    def _details(self, ui: Ui) -> list[ft.Control]:
        draft, when = self._draft, self._draft.when
        self._shows_details |= any(each.value for each in (when.time, when.length, draft.place))
        if not self._shows_details:
            more = w.Choice(
                "plus", ui.say("past.details"), do(self._show_details), draft.place_of_night
            )
            return [w.choice_list(ui, [more])]
        place = w.text_field(ui, ui.say("own.place"), draft.place)
        usual = draft.place_of_night and ui.say("past.usual-place", place=draft.place_of_night)
        return [when.time_row(ui), place, *([w.quiet(ui, usual, 13, margin=6)] if usual else [])]

    def _show_details(self) -> None:
        self._shows_details = True

    async def _save(self, sides: tuple[Side, ...]) -> None:
        draft, say = self._draft, self.say
        journal = await log_play(self.library, draft.play(sides))
        self.library.announce(MatchChanged(journal.id, journal))
        undo = do(self._take_back, journal.id, draft.when, draft.result)
        draft.begin_next()
        roster, games = await self.library.roster.read(), await self.library.games.read()
        outcome = outcome_of(say, summarise(journal), roster)
        # The play is stored, whether or not the records can be read.
        with suppress(StorageError):
            for honour in (await honours_of(self.library, [journal.id], roster, games))[:1]:
                outcome += f" {honour_line(say, honour, roster)}"
        message = say.sentences([say("past.logged", title=journal.match.title), outcome])
        self.overlays.tell(Notice(message, False, say("match.undo"), undo))
        await self.load()

    async def _take_back(self, match_id: str, when: WhenFields, result: ResultDraft) -> None:
        """Removes the play that was just logged, and puts its answers back into the form."""
        await self.library.erase(match_id)
        self.library.announce(MatchChanged(match_id))
        self._draft.when, self._draft.result = when, result


def _tile(
    ui: Ui, title: str, action: Do, on: bool | None, width: float, look: Look | None = None
) -> ft.Control:
    """`on` is None for the one that leads to the other games."""
    colours = ui.colours
    ink = colours.on_strong if on else colours.accent if on is None else None
    room = width - (34 if look else 6)
    size = w.fitting(ui, title, room, 14, 11)
    name = w.text(
        ui, title, size, bold=True, colour=ink, lines=2, centred=True, room=room, width=room
    )
    picture = [w.game_picture(ui, look, 24)] if look else []
    return w.tappable(
        ui,
        title,
        action,
        w.row([*picture, name], 1, alignment=w.MIDDLE),
        selected=on,
        width=width,
        height=ui.row + 4,
        alignment=w.CENTRE,
        padding=ft.Padding.symmetric(horizontal=2),
        **w.surface(ui, colours.accent if on else w.game_tint(ui, look) if look else None, 14),
    )
