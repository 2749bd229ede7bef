"""The Games tab: every game, the most played first, narrowed down by its title and its facts."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

import flet as ft

from companion.app.basics.period import tonight
from companion.app.catalogue.game_edits import clean_title, with_facts
from companion.app.catalogue.shelf import Shelf
from companion.app.catalogue.shelf_filter import ShelfFilter, in_order_to_propose
from companion.app.catalogue.shelf_games import ShelfGame, described
from companion.app.library.game_identity import title_key
from companion.app.library.library import Library
from companion.core.names import one_line
from companion.games import SHEET
from companion.text.shelf_text import facts_line, last_played
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Dialog, Notice, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.game_choice import new_match
from companion.ui.screens.common.match_watch import watch_results
from companion.ui.screens.common.picked_files import preview_picked_files
from companion.ui.screens.common.shelf import load_shelf
from companion.ui.screens.common.tabs import tab_page
from companion.ui.screens.games.shelf_filters import ShelfFilters
from companion.ui.screens.games.shelf_line import shelf_line
from companion.ui.screens.library_screen import LibraryScreen


class ShelfScreen(LibraryScreen):
    words_of_game = SHEET
    _shelf: Shelf

    def __init__(self, shell: Shell, route: routes.Route, library: Library) -> None:
        super().__init__(shell, route, library)
        self._typed, self._new_title = w.TypedList(), w.Typed()
        self._filters = ShelfFilters(self)
        # A search draws fewer lines, to keep up with the typing.
        self._pager, self._search_pager = w.Pager(30), w.Pager(10, 30)
        # By key. Of a thousand games, only those that are reached are worked out.
        self._described: dict[str, ShelfGame] = {}

    async def load(self) -> None:
        preview_picked_files(self.shell, self.route)
        self.watch = await watch_results(self.library)
        self._shelf, self._described = await load_shelf(self.library, self.say), {}

    async def leave(self) -> None:
        self._typed.write_to_field()

    def build(self, ui: Ui) -> ft.Control:
        say, pager = ui.say, self._search_pager if self._wanted else self._pager
        found = [*islice(self._found(), pager.shown + 1)]
        shown = found[: pager.shown]
        search = w.list_field(ui, say("games.search"), self._typed, do(self._open_typed))
        body = [
            w.row([search], margin=ft.Margin.only(top=4)),
            self._filters.build(ui),
            self._section(ui, "", [each for each in shown if each.game.is_on_shelf]),
            self._section(ui, say("games.built-in"), [g for g in shown if not g.game.is_on_shelf]),
            *pager.button(ui, len(found)),
            *self._filter_note(ui, bool(found)),
            *self._offer_new_game(ui),
        ]
        add = w.chip(ui, say("shelf.add"), do(self._ask_what_to_add))
        pick = do(self._filters.with_players, self._pick)
        footer = [w.button(ui, say("shelf.pick"), pick, "strong", symbol="dice")]
        return tab_page(ui, self, body, [add], footer=footer)

    @property
    def _wanted(self) -> str:
        return one_line(self._typed.value)

    def _found(self) -> Iterator[ShelfGame]:
        night = tonight()
        for game in self._shelf.fitting(self._wanted):
            if game.key not in self._described:
                self._described[game.key] = described(game, self._shelf.played)
            if self._filters.chosen.passes(self._described[game.key], night):
                yield self._described[game.key]

    def _section(self, ui: Ui, title: str, games: Sequence[ShelfGame]) -> ft.Control:
        night = tonight()
        lines = w.column([shelf_line(ui, self.shell, each, night) for each in games], 0)
        card = ft.Container(lines, **w.UNCLIPPED, **w.surface(ui))
        return w.column([w.heading(ui, title), card] if title else [card], visible=bool(games))

    def _filter_note(self, ui: Ui, is_any_left: bool) -> list[ft.Control]:
        if self._filters.chosen == ShelfFilter():
            return []
        say = ui.say
        note = say.sentences(["" if is_any_left else say("shelf.none"), say("shelf.left-out")])
        return [
            w.spoken(note, w.quiet(ui, note, 14, centred=True, margin=6), live_region=True),
            w.button(ui, say("shelf.clear"), do(self._filters.clear)),
        ]

    def _offer_new_game(self, ui: Ui) -> list[ft.Control]:
        if not title_key(self._wanted) or self._shelf.titled(self._wanted) in self._shelf.known:
            return []
        label = ui.say("games.start-new", title=self._wanted)
        start = w.Choice("play", label, do(self._start_new), ui.say("games.start-new.hint"))
        return [w.choice_list(ui, [start])]

    async def _open_typed(self) -> None:
        """Enter starts the game, where what was typed can mean only one."""
        if title_key(self._wanted) and (game := self._shelf.meant_by(self._wanted)):
            await self.shell.navigator.go(new_match(game, self.route))

    async def _start_new(self) -> None:
        game = self._shelf.titled(clean_title(self._wanted))
        await self.shell.navigator.go(new_match(game, self.route))

    async def _pick(self) -> None:
        players = self._filters.chosen.players
        if games := in_order_to_propose([*self._found()], players, tonight(), Random()):
            self._propose(games, 0)
        else:
            self.overlays.tell(Notice(self.say("shelf.none")))

    def _propose(self, games: Sequence[ShelfGame], turn: int) -> None:
        say, each = self.say, games[turn % len(games)]
        game = each.game
        lines = [facts_line(say, each, in_full=True), last_played(say, each.last_night, tonight())]

        def body(ui: Ui) -> list[ft.Control]:
            face = [
                w.game_picture(ui, game.look, 72),
                w.text(ui, game.title, 22, bold=True, centred=True),
                *(w.text(ui, line, 14, centred=True) for line in lines),
            ]
            card = w.panel(ui, w.centred(face, 4), w.game_tint(ui, game.look))
            start = ui.closing(self.shell.to(new_match(game, self.route)))
            again = w.button(ui, say("shelf.pick-again"), do(self._propose, games, turn + 1))
            return [
                w.spoken(say.sentences([game.title, *lines]), card, live_region=True),
                w.button(ui, say("games.new-match"), start, "strong"),
                *([again] if len(games) > 1 else []),
            ]

        title = say("shelf.picked", count=self._filters.chosen.players)
        self.overlays.open_dialog(Dialog(title, body))

    def _ask_what_to_add(self) -> None:
        say = self.say
        self._new_title.value = "" if self._shelf.fitting(self._wanted) else self._wanted

        def body(ui: Ui) -> list[ft.Control]:
            blank = ui.closing(self.shell.to(routes.NewMatch(SHEET, above=self.route)))
            sheet, picking = say("home.new", title=say("game.name")), self.shell.device.files
            others = [
                w.Choice("plus", say("pads.make"), do(self._make_pad), say("pads.make.hint")),
                w.Choice("save", say("pads.open-file"), None, client_action=picking.picking()),
                w.Choice("log", sheet, blank, say("shelf.blank.hint")),
            ]
            return [
                w.text_field(ui, say("setup.title"), self._new_title, do(self._add)),
                w.button(ui, say("shelf.add.owned"), do(self._add), "strong"),
                w.choice_list(ui, others),
            ]

        self.overlays.open_dialog(Dialog(say("shelf.add.title"), body))

    async def _add(self) -> None:
        game = self._shelf.titled(clean_title(self._new_title.value))
        await self.library.games.change(lambda games: with_facts(games, game, {"owned": True}))
        await self.shell.navigator.go(routes.Game(game.tag))

    async def _make_pad(self) -> None:
        """Opens the pad editor, for the game whose title was typed."""
        above: routes.Tab | routes.Game = routes.SHELF
        if title_key(one_line(self._new_title.value)):
            above = routes.Game(self._shelf.titled(clean_title(self._new_title.value)).tag)
        await self.shell.navigator.go(routes.PadEditor(above))
