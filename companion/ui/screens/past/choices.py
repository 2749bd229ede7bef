"""The pages on which a past play's game and players are chosen."""

import flet as ft

from companion.app.catalogue.game_edits import clean_title
from companion.app.catalogue.known_games import KnownGame
from companion.app.catalogue.shelf import Shelf
from companion.app.library.game_identity import title_key
from companion.app.library.library import Library
from companion.core.names import one_line
from companion.games import SHEET
from companion.text.translator import Translator
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.boards.score_sheet import team_options
from companion.ui.runtime import Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.shelf import load_shelf
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.past.draft import PastDraft
from companion.ui.screens.setup import seat_list as seats
from companion.ui.screens.setup.player_picker import PlayerPicker
from companion.ui.screens.setup.recent_groups import recent_groups


class PastGameScreen(LibraryScreen):
    words_of_game = SHEET
    _shelf: Shelf

    def __init__(
        self, shell: Shell, route: routes.PastChoice, library: Library, draft: PastDraft
    ) -> None:
        super().__init__(shell, route, library)
        self._draft, self._typed, self._pager = draft, w.TypedList(), w.Pager(40)

    async def load(self) -> None:
        self._shelf = await load_shelf(self.library, self.say)

    def build(self, ui: Ui) -> ft.Control:
        say, wanted = ui.say, one_line(self._typed.value)
        found = self._shelf.fitting(wanted)
        choices = [
            w.Choice("", g.title, do(self._choose, g), look=g.look)
            for g in found[: self._pager.shown]
        ]
        if title_key(wanted) and self._shelf.titled(wanted) not in self._shelf.known:
            label = say("past.new-game", title=wanted)
            choices.append(w.Choice("plus", label, do(self._choose_typed)))
        search = w.list_field(ui, say("games.search"), self._typed, do(self._entered))
        top = [
            w.header(ui, say("filter.game"), say("past.log"), self.shell.back),
            w.row([search], margin=ft.Margin(10, 4, 10, 6)),
        ]
        body = [w.choice_list(ui, choices), *self._pager.button(ui, len(found))]
        return w.page(ui, w.column(top, 0), body)

    async def _entered(self) -> None:
        if game := self._shelf.meant_by(self._typed.value):
            await self._choose(game)

    async def _choose_typed(self) -> None:
        await self._choose(self._shelf.titled(clean_title(self._typed.value)))

    async def _choose(self, game: KnownGame) -> None:
        await self._draft.choose_game(self.library, game)
        self._draft.has_choices = True
        await self.shell.navigator.back()


class PastPlayersScreen(LibraryScreen):
    _picker: PlayerPicker

    def __init__(
        self, shell: Shell, route: routes.PastChoice, library: Library, draft: PastDraft
    ) -> None:
        super().__init__(shell, route, library)
        self._draft = draft

    @property
    def say(self) -> Translator:
        return super().say.about(SHEET)

    async def load(self) -> None:
        draft = self._draft
        await draft.load(self.library)
        draft.has_choices = True
        self._picker = PlayerPicker(draft.seating, draft.name, self.overlays, lambda: self.say)

    async def leave(self) -> None:
        self._draft.name.write_to_field()

    def build(self, ui: Ui) -> ft.Control:
        draft, seating = self._draft, self._draft.seating
        body = [
            *self._picker.build(ui),
            recent_groups(ui, seating),
            seats.left_out_note(ui, seating),
            w.column([seats.seats_heading(ui, seating), seats.seat_list(ui, seating, None)], 4),
        ]
        if draft.game and not draft.game.has_rules:
            body += team_options.options(ui, draft.form, draft.pad)
        top = w.header(ui, ui.say("tab.players"), ui.say("past.log"), self.shell.back)
        done = w.button(ui, ui.say("past.done"), do(self._done), "strong")
        return w.page(ui, top, body, [done])

    async def _done(self) -> None:
        if self._draft.name.value.strip():
            if self._picker.asks_who_is_meant():
                return
            self._picker.add_typed()
        await self.shell.navigator.back()
