"""A past play while it is being entered. A window keeps it until it is stored."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

from companion.app.basics.period import tonight
from companion.app.catalogue.known_games import KnownGame
from companion.app.exchange.formats.records import clean_note
from companion.app.history.queries import Filter, matching, recent_tables
from companion.app.library.club import Club
from companion.app.library.game_identity import Game
from companion.app.library.library import Library
from companion.app.players.roster import Roster, SeatedPlayer
from companion.app.playing.past_play import PastPlay
from companion.app.playing.seating import Seating
from companion.core.names import one_line
from companion.core.refusal import BadInput, Code, Refusal
from companion.core.rules import Sides
from companion.games import GAMES, SHEET
from companion.games.pads.pad import Pad
from companion.ui import widgets as w
from companion.ui.boards.board import SetupForm
from companion.ui.boards.score_sheet import team_options
from companion.ui.boards.score_sheet.options import (
    choose_direction,
    chosen_variant,
    pad_and_direction,
)
from companion.ui.boards.score_sheet.result_draft import ResultDraft
from companion.ui.runtime import Ui
from companion.ui.screens.common.when_fields import WhenFields
from companion.ui.screens.past.usual_setup import usual_form
from companion.ui.widgets.players import Side
from storage.errors import StorageError


class PastDraft:
    def __init__(self) -> None:
        self.game: KnownGame | None = None
        # The game's usual set-up, for its teams, its house rules and who wins.
        self._form = SetupForm({})
        self.when = WhenFields(tonight() - timedelta(1))
        self.place, self.name = w.Typed(), w.TypedList()
        self.seating = Seating(Roster(), GAMES[SHEET].seats)
        self.result = ResultDraft()
        # Whether a game or players were chosen on their own pages since the last play was stored.
        self.has_choices = False
        self._club, self._seated = Club(), False

    @property
    def is_begun(self) -> bool:
        typed = self.when.time.value or self.when.length.value or self.name.value
        return bool(typed) or self.has_choices or self.result.has_answers

    @property
    def place_of_night(self) -> str:
        """Where that night's people were ticked. The play gets it, unless another is typed."""
        return self._club.attendance(self.when.night).place

    @property
    def form(self) -> SetupForm:
        self._form.players = [player.name for player in self.seating.players]
        return self._form

    @property
    def pad(self) -> Pad:
        return pad_and_direction(self._form)[0]

    @property
    def lowest_wins(self) -> bool:
        return pad_and_direction(self._form)[1]

    @property
    def together(self) -> bool:
        return team_options.together(self.form, self.pad)

    async def load(self, library: Library) -> None:
        """At first it seats the last players, and takes tonight if people are here."""
        roster, tables = await library.roster_on(tonight()), []
        self._club = await library.club.read()
        with suppress(StorageError):
            tables = await recent_tables(library)
        last = (await library.settings.read()).last_players
        last = last or tuple(seat.player for table in tables[:1] for seat in table)
        seated, self.seating = (
            self.seating.everyone,
            Seating(roster, GAMES[SHEET].seats, last, tables),
        )
        if self._seated:
            self.seating.restore(seated)
        elif self._club.attendance(tonight()).here(roster):
            self.when.night = tonight()
        self._seated = True

    async def choose_game(self, library: Library, game: KnownGame) -> None:
        if game.has_rules:
            form = SetupForm({})
            choose_direction(form, GAMES[game.key].lowest_wins({}))
        else:
            form = usual_form(game)
            # Known only from logs and imports, so the last of those says how it is played.
            if game.plays and not (game.setup or game.pads):
                for last in await matching(library, Filter(Game(SHEET, game.title)), 1):
                    choose_direction(form, last.lowest_wins)
                    form.setup |= {"teams": last.sides.teams, "cooperative": last.sides.cooperative}
        self.game, self._form = game, form

    def sides(self, ui: Ui) -> tuple[Side, ...]:
        teams = None
        # Saving says what is wrong with the teams.
        with suppress(Refusal):
            teams = team_options.answers(self.form, self.pad)["teams"]
        seated = list(map(SeatedPlayer, self.form.players, self.seating.colours))
        return w.sides_of(ui, Sides(tuple(map(tuple, teams or ()))), seated)

    def play(self, sides: Sequence[Side]) -> PastPlay:
        """The play as it was entered. Refuses the first answer that is missing or unreadable."""
        if self.game is None:
            raise BadInput(Code.BAD_SETUP, "no-game")
        if not self.seating.players:
            raise BadInput(Code.BAD_SETUP, "no-players")
        setup = team_options.answers(self.form, self.pad)
        setup |= {"title": self.game.title, "wins": "low" if self.lowest_wins else "high"}
        # As a match that is scored in the same way, so that it is corrected as it was entered.
        has_scores = self.result.way == "scores" and not self.together
        if has_scores:
            setup |= {"rounds": 1, "played_under": chosen_variant(self.form)}
        else:
            setup |= {"pad": Pad("result").to_json()}
        return PastPlay(
            self.form.players,
            setup,
            [self.result.entry(sides, self.together)],
            self.when.started(),
            self.when.minutes(),
            one_line(clean_note(self.place.value)) or self.place_of_night,
        )

    def begin_next(self) -> None:
        """Clears the form for the next play, but keeps its night, its people and its place."""
        self.when, self.result = WhenFields(self.when.night), ResultDraft(self.result.way)
        self.has_choices = False
