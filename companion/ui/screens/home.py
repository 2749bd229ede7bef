"""Continue a match, or start one."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import flet as ft

from companion.app.journal import Journal
from companion.app.library import Library
from companion.app.roster import Roster
from companion.core.refusal import Refusal
from companion.games import GAMES
from companion.messages.words import Words, number, shortened
from companion.ui.boards import board_of
from companion.ui.look import Ui
from companion.ui.screen import Screen
from companion.ui.screens.preferences import language_choice
from companion.ui.shell import Shell
from companion.ui.taps import do
from companion.ui.widgets.basics import (
    CENTRE,
    column,
    fitting,
    picture,
    quiet,
    row,
    spoken,
    surface,
    tappable,
    text,
)
from companion.ui.widgets.buttons import button, chip
from companion.ui.widgets.frame import Notice, notice_box, page, page_width
from storage.errors import StorageError

Notices = Callable[[Words], list[Notice]]

_RUNNING_PAGE = 2
_MOST_REPORTS = 3


class HomeScreen(Screen):
    def __init__(self, shell: Shell, route: str, library: Library, notices: Notices) -> None:
        super().__init__(shell, route)
        self._notices = notices
        self._library = library
        self._wanted = _RUNNING_PAGE
        self._running: list[Journal] = []
        self._more = False
        self._set_aside: list[str] = []
        self._roster = Roster()

    async def load(self) -> None:
        library = self._library
        self._roster = await library.roster.read()
        self._running, self._more = [], False
        for match_id in await library.running_ids():
            if len(self._running) == self._wanted:
                self._more = True
                break
            # The library has noted a file that it cannot read, and it is reported below.
            with suppress(StorageError, Refusal):
                self._running.append(await library.load(match_id))
        seen = (await library.settings.read()).damage_seen
        self._set_aside = [name for name in await library.set_aside_files() if name not in seen]

    def build(self, ui: Ui) -> ft.Control:
        body = [self._title(ui), *self._reports(ui)]
        body += [self._running_card(ui, journal) for journal in self._running]
        if self._more:
            body.append(button(ui, ui.say("show-more"), do(self._show_more)))
        body += [self._game_card(ui, game) for game in GAMES]
        body += [notice_box(ui, notice) for notice in self._notices(ui.say)]
        return page(ui, None, body)

    def _title(self, ui: Ui) -> ft.Control:
        words = column(
            [text(ui, "Tableside", 30, bold=True, lines=1), quiet(ui, ui.say("home.tagline"), 15)],
            0,
        )
        title = spoken(f"Tableside. {ui.say('home.tagline')}", words, header=True)
        other = language_choice(self.shell)
        switch = chip(ui, other.label, other.action, symbol="globe" if ui.scale == 1 else "")
        return row([ft.Container(title, expand=True), switch], margin=ft.Margin(6, 14, 0, 4))

    def _reports(self, ui: Ui) -> list[ft.Control]:
        notices = [Notice(ui.say.problem(error)) for error in self._library.unreadable.values()]
        folder = self._library.store.shelf.location
        for name in self._set_aside:
            message = ui.say("home.set-aside", name=f"{folder}/{name}" if folder else name)
            notices.append(Notice(message, True, ui.say("home.understood"), do(self._seen, name)))
        return [notice_box(ui, notice) for notice in notices[:_MOST_REPORTS]]

    def _running_card(self, ui: Ui, journal: Journal) -> ft.Control:
        match = journal.match
        say = ui.say.about(match.rules.id)
        title = say.title(match.rules.id, match.rules.title(match.setup))
        pairs = zip(self._roster.sitters(journal.seats), match.standing.scores, strict=True)
        scores = " • ".join(
            f"{shortened(sitter.name)}\N{NO-BREAK SPACE}{number(score)}" for sitter, score in pairs
        )
        words = [
            text(ui, title, 17, bold=True, lines=1),
            quiet(ui, say("match.round", round=match.standing.round), 13),
            text(ui, scores, 14, lines=2),
        ]
        go = ft.Container(
            text(ui, say("home.continue"), 16, bold=True, colour=ui.colours.on_strong),
            height=ui.row,
            alignment=CENTRE,
            padding=ft.Padding.symmetric(horizontal=18),
            **surface(ui, ui.colours.accent, 24),
        )
        label = say("home.continue-spoken", title=title, scores=scores)
        content = row([column(words, 1, expand=True), go], 10)
        action = self.to(f"/match/{journal.id}")
        return tappable(ui, label, action, content, padding=14, **surface(ui, ui.colours.mint, 20))

    def _game_card(self, ui: Ui, game: str) -> ft.Control:
        say, board, seats = ui.say.about(game), board_of(game), GAMES[game].seats
        name = say("game.name")
        words = [
            text(ui, name, fitting(ui, name, page_width(ui) - 140, 22), bold=True),
            quiet(ui, f"{say('home.players', low=seats[0], high=seats[-1])}\n{say('game.goal')}"),
        ]
        return tappable(
            ui,
            say("home.new", title=name),
            self.to(f"/new/{game}"),
            row([picture(board.cover, 88), column(words, 2, expand=True)], 18),
            padding=ft.Padding.symmetric(horizontal=16, vertical=14),
            **surface(ui, board.tint(ui.colours), 20),
        )

    async def _show_more(self) -> None:
        self._wanted += 10
        await self.load()

    async def _seen(self, name: str) -> None:
        await self._library.settings.change(
            lambda s: replace(s, damage_seen=(*s.damage_seen, name))
        )
        await self.load()
