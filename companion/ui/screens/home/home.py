"""Continue a match, or start one."""

from collections.abc import Callable
from itertools import filterfalse

import flet as ft

from companion.app.basics.period import Period
from companion.app.catalogue.overview import Overview, overview
from companion.app.library.library import Library
from companion.app.library.repair import Repair
from companion.app.library.set_aside import is_missing_note
from companion.app.night.tonight import Tonight
from companion.text.import_report import repair_line, set_aside_line
from companion.text.translator import Translator
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Notice, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.match_watch import MatchWatch
from companion.ui.screens.common.tabs import tab_page
from companion.ui.screens.common.tonight import load_tonight
from companion.ui.screens.history.copy_question import copy_question
from companion.ui.screens.history.match_list import match_line
from companion.ui.screens.home.game_tiles import game_tiles
from companion.ui.screens.home.home_cards import running_card, tonight_card
from companion.ui.screens.home.ios_install import install_advice
from companion.ui.screens.home.night_cards import for_the_free, here_card
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.settings.preferences import language_choice

Notices = Callable[[Translator], list[Notice]]

_MOST_REPORTS = 3
_LATEST_SHOWN = 3
_REMIND_AFTER = 10
# With fewer players than this, the question who is here stays out of the way of the games.
_SMALLEST_CLUB = 8


class HomeScreen(LibraryScreen):
    _overview: Overview
    _now: Tonight

    def __init__(
        self, shell: Shell, route: routes.Route, library: Library, notices: Notices
    ) -> None:
        super().__init__(shell, route, library)
        self._notices = notices
        self._pager = w.Pager(2, 10)

    async def load(self) -> None:
        self._overview = await overview(self.library, self._pager.shown, self.say.language)
        self._now = await load_tonight(self.library, self.say)
        # A running match's card shows its scores, so only those without a card are ignored.
        self.watch = MatchWatch(self._overview.more_running)

    def build(self, ui: Ui) -> ft.Control:
        advice = install_advice(self.shell, self.library, is_unused=self._overview.is_unused)
        notices = [*self._notices(ui.say), *advice, *self._reminders(ui.say)]
        body = [self._title(ui), *self._reports(ui)]
        body += [w.notice_box(ui, notice) for notice in notices if notice.urgent]
        shown, to = self._overview, self.shell.to
        body += [
            copy_question(ui, self.shell, self.library, each, shown.games)
            for each in shown.undecided
        ]
        who = here_card(ui, self._now, to)
        is_a_club = bool(self._now.here) or len(shown.roster.players) >= _SMALLEST_CLUB
        body += [who] if is_a_club else []
        body += [running_card(ui, each, shown, to(routes.Match(each.id))) for each in shown.running]
        body += self._pager.button(ui, len(shown.running) + len(shown.more_running), do(self.load))
        body += for_the_free(ui, self._now, to)
        if any(each.counts for each in shown.tonight):
            recap = routes.Recap(self.route, Period.around("night", shown.tonight[0].night))
            body.append(tonight_card(ui, shown.tonight, shown.roster, to(recap)))
        body += game_tiles(ui, shown, to)
        body += [] if is_a_club else [who]
        body += self._latest(ui)
        body += [w.notice_box(ui, notice) for notice in notices if not notice.urgent]
        return tab_page(ui, self, body)

    def _reminders(self, say: Translator) -> list[Notice]:
        if self._overview.finished_since_backup < _REMIND_AFTER:
            return []
        settings = self.shell.to(routes.Settings())
        return [
            Notice(
                say("home.backup", count=self._overview.finished_since_backup),
                False,
                say("home.back-up"),
                settings,
            )
        ]

    def _latest(self, ui: Ui) -> list[ft.Control]:
        if not self._overview.tonight:
            return []
        shown = self._overview
        latest = shown.tonight[: -_LATEST_SHOWN - 1 : -1]
        return [
            w.heading(ui, ui.say("home.latest")),
            *(
                match_line(
                    ui, each, shown.roster, shown.games, self.shell.to(routes.Match(each.id))
                )
                for each in latest
            ),
        ]

    def _title(self, ui: Ui) -> ft.Control:
        words = w.column(
            [
                w.text(ui, "Tableside", 26, bold=True, lines=1),
                w.quiet(ui, ui.say("home.tagline"), 13),
            ],
            0,
        )
        title = w.spoken(f"Tableside. {ui.say('home.tagline')}", words, header=True)
        other = language_choice(self.shell)
        switch = w.chip(ui, other.label, other.action, symbol="globe" if ui.scale == 1 else "")
        gear = w.icon_button(
            ui, "settings", ui.say("settings.title"), self.shell.to(routes.Settings())
        )
        return w.row([ft.Container(title, expand=True), switch, gear], margin=ft.Margin(6, 6, 0, 0))

    def _reports(self, ui: Ui) -> list[ft.Control]:
        errors = [*self._overview.errors, *self.library.unreadable.values()]
        understood = ui.say("home.understood")
        notices = [Notice(ui.say.problem(e)) for e in errors if e.kind != "unreplayable"]
        if self._overview.unreplayable:
            message = ui.say("home.unreplayable", count=len(self._overview.unreplayable))
            notices.append(
                Notice(message, True, understood, do(self._seen, *self._overview.unreplayable))
            )
        notices += [
            Notice(repair_line(ui.say, repair), True, understood, do(self._repair_seen, repair))
            for repair in self.library.repairs
        ]
        folder = self.library.store.backend.location
        if missing := [*filter(is_missing_note, self._overview.set_aside)]:
            message = ui.say("home.missing", count=len(missing))
            notices.append(Notice(message, True, understood, do(self._seen, *missing)))
        for name in filterfalse(is_missing_note, self._overview.set_aside):
            message = set_aside_line(ui.say, name, folder)
            notices.append(Notice(message, True, understood, do(self._seen, name)))
        return [w.notice_box(ui, notice) for notice in notices[:_MOST_REPORTS]]

    async def _seen(self, *names: str) -> None:
        await self.library.acknowledge(*names)
        await self.load()

    async def _repair_seen(self, repair: Repair) -> None:
        self.library.repairs = [each for each in self.library.repairs if each != repair]
