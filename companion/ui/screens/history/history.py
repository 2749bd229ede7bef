"""Every match, night by night."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

import flet as ft

from companion.app.basics.period import Period
from companion.app.catalogue.search import words_in
from companion.app.history.queries import Filter, undecided_matches
from companion.app.index.summary import Summary
from companion.app.library.library import Library
from companion.app.players.roster import Roster
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.boards.registry import cover_picture
from companion.ui.runtime import Do, Ui, do, memo
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.match_watch import watch_results
from companion.ui.screens.common.picked_files import old_log_offer, preview_picked_files
from companion.ui.screens.common.tabs import empty_state, tab_page
from companion.ui.screens.history.copy_question import copy_question
from companion.ui.screens.history.filters import Filters
from companion.ui.screens.history.folded_filters import FoldedFilters
from companion.ui.screens.history.match_finder import MatchFinder
from companion.ui.screens.history.match_list import match_line
from companion.ui.screens.library_screen import LibraryScreen

_PAGE = 20
_MOST_QUESTIONS = 3


class HistoryScreen(LibraryScreen):
    def __init__(self, shell: Shell, route: routes.Route, library: Library) -> None:
        super().__init__(shell, route, library)
        self._filters = Filters(library, self.overlays, self.load)
        self._pager = w.Pager(_PAGE)
        self._fold, self._roster = FoldedFilters(), Roster()
        self._typed, self._finder = w.TypedList(), MatchFinder(library)
        self._undecided: Sequence[Summary] = ()

    async def load(self) -> None:
        preview_picked_files(self.shell, self.route)
        self.watch = await watch_results(self.library)
        self._roster = await self.library.roster.read()
        self._filters.games = await self.library.games.read()
        await self._finder.begin(self._filters.wanted, words_in(self._typed.value))
        await self._search()

    async def leave(self) -> None:
        self._typed.write_to_field()

    def build(self, ui: Ui) -> ft.Control:
        say, filters, found = ui.say, self._filters, self._finder.found
        is_narrowed = filters.wanted != Filter() or self._finder.words
        body = self._controls(ui) if self._fold.shows(ui) else []
        body += [
            copy_question(ui, self.shell, self.library, each, filters.games)
            for each in self._undecided[:_MOST_QUESTIONS]
        ]
        for night, group in groupby(found[: self._pager.shown], key=lambda summary: summary.night):
            matches = list(group)
            body.append(self._night_heading(ui, night, matches))
            for each in matches:
                route = routes.Match(each.id, from_history=True)
                body.append(match_line(ui, each, self._roster, filters.games, self.shell.to(route)))
        body += self._pager.button(ui, len(found), do(self._search))
        if self._has_new_words or self._finder.lacks(self._pager.shown + 1):
            # Each drawing asks for the next step, so a key or a tap never waits for more than one.
            ui.taps.run_after(0, do(self._search))
            body.append(w.quiet(ui, say("history.searching"), 16, centred=True, margin=30))
        elif not found and is_narrowed:
            body.append(w.quiet(ui, say("history.none-found"), 16, centred=True, margin=30))
        elif not found:
            body.append(empty_state(ui, self, cover_picture(0), say("history.empty")))
            body.append(old_log_offer(ui, self.shell))
        log = w.chip(ui, say("past.log"), self.shell.to(routes.PastPlay(routes.Tab("history"))))
        unfold = self._fold.button(ui, say("filter.in-use" if is_narrowed else "filter.open"))
        return tab_page(ui, self, body, [*unfold, log])

    def _controls(self, ui: Ui) -> list[ft.Control]:
        filters = self._filters
        search = w.list_field(ui, ui.say("history.search"), self._typed, do(self._search))
        return [
            w.row([search, filters.month_chip(ui)], margin=ft.Margin.only(top=4)),
            w.wrapped([filters.game_chip(ui), filters.player_chip(ui), filters.deleted_chip(ui)]),
        ]

    @property
    def _has_new_words(self) -> bool:
        return words_in(self._typed.value) != self._finder.words

    async def _search(self) -> None:
        finder = self._finder
        if self._has_new_words:
            self._pager = w.Pager(_PAGE)
            await finder.begin(self._filters.wanted, words_in(self._typed.value))
        await finder.go_on(self._pager.shown + 1)
        self._undecided = ()
        if not finder.words:
            self._undecided = await undecided_matches(self.library, finder.found)

    def _night_heading(self, ui: Ui, night: date, matches: Sequence[Summary]) -> ft.Control:
        places = dict.fromkeys(each.place[:40] for each in matches if each.place)
        title = " • ".join([ui.say.day(night), *places])
        if self._filters.wanted.deleted:
            return w.heading(ui, title)
        recap = self.shell.to(routes.Recap(self.route, Period.around("night", night)))
        return _recap_heading(ui, title, recap)


@memo
def _recap_heading(ui: Ui, title: str, action: Do) -> ft.Control:
    recap = ui.say("history.recap")
    parts = [
        w.text(ui, title, 15, bold=True, lines=2, expand=True),
        w.text(ui, recap, 14, bold=True, colour=ui.colours.accent),
    ]
    box: w.Box = {"height": ui.row, "padding": ft.Padding.symmetric(horizontal=4)}
    return w.tappable(ui, ui.say.sentences([title, recap]), action, w.row(parts, 8), **box)
