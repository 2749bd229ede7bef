"""Who sits where, who starts, and the game's own options."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

import flet as ft

from companion.app.basics.period import tonight
from companion.app.catalogue.known_games import game_titled, known_games, title_in, with_owned_games
from companion.app.catalogue.looks import look_of, proposed_look
from companion.app.catalogue.starting import remembered_view, start_match
from companion.app.history.queries import (
    MATCHES_FOR_FAVOURITES,
    game_of_each_match,
    recent_players_of,
    recent_tables,
)
from companion.app.library.library import Library
from companion.app.library.settings import Settings
from companion.app.players.roster import Player, Roster
from companion.app.playing.seating import Seating
from companion.core.match import wrong_player_count
from companion.core.names import LONGEST_TITLE, one_line
from companion.games import GAMES
from companion.text.translator import Translator
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.boards.board import SetupForm
from companion.ui.boards.registry import BOARDS
from companion.ui.runtime import Notice, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.tonight import load_tonight
from companion.ui.screens.learning.practice_offer import practice_offer
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.setup import seat_list as seats
from companion.ui.screens.setup.lots import draw_lots
from companion.ui.screens.setup.player_picker import PlayerPicker
from companion.ui.screens.setup.recent_groups import recent_groups
from companion.ui.screens.sharing.table_host import TableHost
from storage.errors import StorageError

# The most height that the header, the footer and all that is above the seats take.
_AROUND_SEATS = 540


@dataclass
class SetupDraft:
    """What was typed in a window without starting a match. Set-up opens with it again."""

    name: w.TypedList = field(default_factory=w.TypedList)
    # A table's players, or the last ones if one of them is new. They carry over to another game.
    seated: list[Player] = field(default_factory=list)
    # By game and tag.
    forms: dict[tuple[str, str], SetupForm] = field(default_factory=dict)


class SetupScreen(LibraryScreen):
    def __init__(
        self,
        shell: Shell,
        route: routes.NewMatch,
        library: Library,
        hosting: TableHost | None,
        draft: SetupDraft,
    ) -> None:
        super().__init__(shell, route, library)
        self._hosting = hosting
        self._rules = GAMES[route.game]
        self._board = BOARDS[route.game]
        self._form = SetupForm({})
        self._seating = Seating(Roster(), self._rules.seats)
        self._draft, self._chosen = draft, (route.game, route.tag)
        self._loaded = self._started = self._under_way = False
        self._picker = PlayerPicker(self._seating, draft.name, self.overlays, lambda: self.say)
        # The title that was chosen on the way here, if any.
        self._title = one_line(title_in(route.tag))[:LONGEST_TITLE]
        # The ids of those who have played this game, and whether anyone else has been seated.
        self._experienced: set[str] = set()
        self._offer_practice = self._game_may_have_changed = False
        self._look = proposed_look(route.game)

    @property
    def say(self) -> Translator:
        return super().say.about(self._rules.id)

    async def load(self) -> None:
        if self._game_may_have_changed:
            self._form = await self._first_form(await self.library.settings.read())
            self._game_may_have_changed = False
        if self._loaded:
            return
        roster, settings = (
            await self.library.roster_on(tonight()),
            await self.library.settings.read(),
        )
        tables, now = [], None
        # A match can be started without them.
        with suppress(StorageError):
            tables = await recent_tables(self.library)
            now = await load_tonight(self.library, self.say)
            if self._board.course:
                self._experienced = await recent_players_of(self.library, self._rules.id)
        self._form = await self._first_form(settings)
        key = self._form.game.key if self._form.game else self._rules.id
        allowed, last = self._board.seats_for(self._form, self._rules.seats), settings.last_players
        first = now.first_seated(key, allowed, last) if now else last
        self._seating = Seating(roster, self._rules.seats, first, tables, now.free if now else ())
        self._picker = PlayerPicker(
            self._seating, self._draft.name, self.overlays, lambda: self.say
        )
        if self._draft.seated:
            self._seating.restore(p for p in self._draft.seated if not (now and now.is_away(p)))
        self._look = look_of(await self.library.games.read(), self._rules.id)
        self._loaded = True

    async def _first_form(self, settings: Settings) -> SetupForm:
        """Each game starts from its own last settings, and a new one from none."""
        draft = self._draft.forms.get(self._chosen)
        if not self._board.options_first:
            last = settings.recent_setups.get(self._rules.id, [])[:1]
            return draft or SetupForm(dict(*last), view=remembered_view(dict(*last)))
        games, played = await self.library.games.read(), []
        with suppress(StorageError):
            played = await game_of_each_match(self.library, MATCHES_FOR_FAVOURITES)
        known = known_games(games, settings, played, self.say.language)
        if not self._title:
            known = with_owned_games(known, games, self.say.language)
        game = game_titled(known, games, self._title) if self._title else None
        if draft and game is None:
            return replace(draft, known=known)
        if game is None:
            return SetupForm({}, known=known)
        self._title = game.title
        # A draft is out of date once the game has been played, renamed, or given a pad or facts.
        old = draft.game if draft else None
        if draft and old and (old, old.pads, old.setup) == (game, game.pads, game.setup):
            return draft
        setup, view = {**game.setup, "title": game.title}, remembered_view(game.setup)
        return SetupForm(setup, game=game, asks_title=False, view=view)

    async def leave(self) -> None:
        self._draft.name.write_to_field()
        keep_seats = self._seating.has_newcomers and not self._started
        self._draft.seated = self._seating.everyone if keep_seats else []
        if self._started:
            self._draft.forms.pop(self._chosen, None)
        else:
            self._draft.forms[self._chosen] = self._form

    def build(self, ui: Ui) -> ft.Control:
        seating = self._seating
        seating.resize(self._board.seats_for(self._form, self._rules.seats))
        self._form.players = [player.name for player in seating.players]
        deals = bool((pad := self._form.pad) and pad.dealer)
        lots = do(draw_lots, self.shell, seating, deals, do(self._start))
        lead = self._board.setup_lead(ui, self._form)
        teams = self._board.setup_teams(ui, self._form)
        players = [
            *self._picker.build(ui),
            recent_groups(ui, seating),
            seats.left_out_note(ui, seating),
            w.column(teams, visible=bool(teams and seating.players)),
            w.column(
                [seats.seats_heading(ui, seating), seats.seat_list(ui, seating, lots, deals)], 4
            ),
        ]
        options = self._board.setup_options(ui, self._form, len(seating.players))
        body = [
            self._practice_offer(ui),
            w.column([*map(w.read_separately, lead)], 10, visible=bool(lead)),
            *players,
            *options,
        ]
        rules = do(self._show_rules)
        extras = [w.Choice("book", ui.say("rules.title"), rules)]
        if game := self._form.game:
            page = do(self._open_game_page, game.tag)
            extras.append(w.Choice("pencil", ui.say("games.page"), page))
        if self._rules.adjustable:
            label, hint = ui.say("setup.under-way"), ui.say("setup.under-way.hint")
            switch = do(self._set_under_way, not self._under_way)
            extras.insert(0, w.Choice("history", label, switch, hint, self._under_way))
        body.append(w.choice_list(ui, extras))
        start = w.button(ui, ui.say("setup.start"), do(self._start), "strong", size=18)
        title = self._title or ui.say.title(self._rules.id)
        look = self._form.game.look if self._form.game else self._look
        top = w.header(ui, title, ui.say("setup.subtitle"), self.shell.back, look=look)
        room = ui.height - _AROUND_SEATS * ui.scale
        # The teams name everyone who is seated.
        hidden = lead or (not teams and len(seating.players) * ui.row > room)
        return w.page(
            ui, top, body, [seats.seated_strip(ui, seating), start] if hidden else [start]
        )

    def _practice_offer(self, ui: Ui) -> ft.Control:
        """The offer of a practice. Once shown it stays, so that the page does not jump."""
        seated = {player.id for player in self._seating.players}
        self._offer_practice |= not self._experienced or not seated <= self._experienced
        offer = practice_offer(ui, self, self._rules.id)
        return w.column(offer, visible=bool(offer) and self._offer_practice)

    async def _open_game_page(self, tag: str) -> None:
        await self.shell.navigator.go(routes.Game(tag, self.route))
        self._game_may_have_changed = True

    def _set_under_way(self, under_way: bool) -> None:
        self._under_way = under_way

    async def _show_rules(self) -> None:
        page = routes.Rules(self.route, self._rules.id)
        if dialog := self._board.setup_help(self._form, self.shell.to(page)):
            self.overlays.open_dialog(dialog)
        else:
            await self.shell.navigator.go(page)

    async def _start(self) -> None:
        if self._draft.name.value.strip():
            if self._picker.asks_who_is_meant():
                return
            left_out = len(self._seating.left_out)
            self._picker.add_typed()
            if len(self._seating.left_out) > left_out:
                self.overlays.tell(Notice(seats.left_out_line(self.say, self._seating)))
                return
        names = self._form.players = [player.name for player in self._seating.players]
        setup = self._board.finished_setup(self._form) | {"first": self._seating.first}
        # The rules by themselves would first quote the range of any score sheet, not this pad's.
        if len(names) not in (allowed := self._board.seats_for(self._form, self._rules.seats)):
            raise wrong_player_count(allowed, len(names))
        view = self._form.view | self._board.opening_view(len(names), self._seating.first)
        journal = await start_match(self.library, self._rules.id, names, setup, view)
        self._started = True
        await self.shell.navigator.go(routes.Match(journal.id))
        if self._hosting:
            await self._hosting.take_along(journal.id, None)
        if self._under_way:
            # The match gets its own entry in the browser's history, for Back to return to.
            self.shell.navigator.show_address()
            await self.shell.navigator.go(routes.Adjustment(routes.Match(journal.id)))
