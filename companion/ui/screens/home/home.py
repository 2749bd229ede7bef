"""Tonight: who is here, the running matches, what to play, and what has been played."""

from collections.abc import Callable
from itertools import filterfalse

import flet as ft

from companion.app.catalogue.overview import Overview, overview
from companion.app.library.library import Library
from companion.app.library.repair import Repair
from companion.app.library.set_aside import is_missing_note
from companion.app.night.tonight import Tonight
from companion.text.import_report import repair_line, set_aside_line
from companion.text.translator import Translator
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import TARGET, Notice, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.match_watch import MatchWatch
from companion.ui.screens.common.picked_files import old_log_offer, preview_picked_files
from companion.ui.screens.common.tabs import tab_page
from companion.ui.screens.common.tonight import load_tonight
from companion.ui.screens.history.copy_question import copy_question
from companion.ui.screens.home.game_offer import GameOffer
from companion.ui.screens.home.game_tiles import card_game_tiles, usual_games
from companion.ui.screens.home.ios_install import install_advice
from companion.ui.screens.home.night_cards import here_card, played_card
from companion.ui.screens.home.running_card import running_card
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.settings.preferences import language_choice

Notices = Callable[[Translator], list[Notice]]

_MOST_REPORTS = 3
# With less left for the title, Scan is an icon.
_TITLE_ROOM = 150
_CHIP_GAP = 4
_REMIND_AFTER = 10
_FEWEST_FOR_TABLES = 4


class HomeScreen(LibraryScreen):
    _overview: Overview
    _now: Tonight

    def __init__(
        self, shell: Shell, route: routes.Route, library: Library, notices: Notices
    ) -> None:
        super().__init__(shell, route, library)
        self._notices = notices
        self._pager, self._offer = w.Pager(2, 10), GameOffer(shell)

    async def load(self) -> None:
        preview_picked_files(self.shell, self.route)
        self._overview = await overview(self.library, self._pager.shown, self.say.language)
        self._now = await load_tonight(self.library, self.say)
        # A running match's card shows its scores, so only those without a card are ignored.
        self.watch = MatchWatch(self._overview.more_running)

    def build(self, ui: Ui) -> ft.Control:
        shown, now, to = self._overview, self._now, self.shell.to
        advice = install_advice(self.shell, self.library, is_unused=shown.is_unused)
        notices = [*self._notices(ui.say), *advice, *self._reminders(ui.say)]
        running = len(shown.running) + len(shown.more_running)
        suggested, table = self._offer.controls(ui, now), now.attendance.table_number
        body = [
            self._title(ui),
            *self._reports(ui),
            *(w.notice_box(ui, notice) for notice in notices if notice.urgent),
            *(copy_question(ui, self.shell, self.library, s, shown.games) for s in shown.undecided),
            *([here_card(ui, now, to)] if now.here else []),
            *(
                running_card(ui, j, shown, table(j.id), to(routes.Match(j.id)))
                for j in shown.running
            ),
            *self._pager.button(ui, running, do(self.load)),
            *suggested,
            card_game_tiles(ui, shown.games, to, large=not (now.here or running)),
            self._buttons(ui),
            *([] if now.here else usual_games(ui, shown, to)),
            *([played_card(ui, shown, to)] if any(s.counts for s in shown.tonight) else []),
            *(usual_games(ui, shown, to) if now.here else []),
            *([old_log_offer(ui, self.shell)] if shown.is_unused else []),
            *(w.notice_box(ui, notice) for notice in notices if not notice.urgent),
        ]
        return tab_page(ui, self, body)

    def _buttons(self, ui: Ui) -> ft.Control:
        say, now, to = ui.say, self._now, self.shell.to
        steps: list[tuple[str, routes.Route, w.Kind]] = []
        if not now.here:
            steps.append((say("night.who"), routes.Night("here"), "plain"))
        elif now.waiting:
            waiting = say("night.waiting", count=len(now.waiting))
            steps.append((waiting, routes.Night("tables"), "strong"))
        elif len(now.free) >= _FEWEST_FOR_TABLES:
            steps.append((say("night.make-tables"), routes.Night("tables"), "strong"))
        elif now.handed:
            handed = say("night.handed-count", count=len(now.handed))
            steps.append((handed, routes.Night("tables"), "plain"))
        steps.append((say("past.log"), routes.PastPlay(routes.HOME), "plain"))
        width = w.shares(w.page_width(ui), len(steps))
        return w.row([w.button(ui, name, to(at), kind, width=width) for name, at, kind in steps])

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

    def _title(self, ui: Ui) -> ft.Control:
        say, now, to = ui.say, self._now, self.shell.to
        title, below = "Tableside", say("home.tagline")
        if now.here:
            title = say("night.weekdays").split("|")[now.night.weekday()]
            below = now.attendance.place or say.day_of_month(now.night)
        buttons = [w.icon_button(ui, "settings", say("settings.title"), to(routes.Settings()))]
        room = w.page_width(ui) - TARGET - 6
        if self._overview.is_unused:
            other = language_choice(self.shell)
            buttons[:0] = [w.chip(ui, other.label, other.action), w.blank(_CHIP_GAP, 0)]
            room -= w.chip_width(ui, other.label) + _CHIP_GAP
        scan, to_scan = say("scan.title"), to(routes.Scan(routes.HOME))
        if room - w.chip_width(ui, scan) >= _TITLE_ROOM * ui.scale:
            buttons.insert(-1, w.chip(ui, scan, to_scan))
            room -= w.chip_width(ui, scan)
        else:
            buttons.insert(-1, w.icon_button(ui, "scan", scan, to_scan))
            room -= TARGET
        words = [
            w.text(ui, title, w.fitting(ui, title, room, 26), bold=True, lines=1),
            w.quiet(ui, below, 13, lines=2),
        ]
        heading = w.spoken(say.sentences([title, below]), w.column(words, 0), header=True)
        parts = [ft.Container(heading, expand=True), *buttons]
        return w.row(parts, 0, margin=ft.Margin(6, 4, 0, 0))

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
