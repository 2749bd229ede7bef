"""When a match was played, and for how long."""

from datetime import date
from typing import NamedTuple

import flet as ft

from companion.app.basics import clock
from companion.app.history.redating import redate
from companion.app.library.library import Library
from companion.core.refusal import Refusal
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Notice, Ui, do
from companion.ui.screens.common.when_fields import WhenFields
from companion.ui.screens.match.context import MatchContext
from companion.ui.screens.match.session_screen import SessionScreen
from storage.errors import StorageError


class _Answers(NamedTuple):
    night: date
    time: str
    length: str


class DateScreen(SessionScreen):
    """Saves on leaving, and only what was changed, so that a length still being timed goes on."""

    _when: WhenFields

    def __init__(self, context: MatchContext, route: routes.Route, library: Library) -> None:
        super().__init__(context, route)
        self._library = library
        # The answers as they were read or saved.
        self._saved: _Answers | None = None

    @property
    def _answers(self) -> _Answers:
        when = self._when
        return _Answers(when.night, when.time.value.strip(), when.length.value.strip())

    async def load(self) -> None:
        await super().load()
        if not self._saved or self._answers == self._saved:
            self._show_stored()

    def build(self, ui: Ui) -> ft.Control:
        say, running = ui.say, self.context.journal.status == "running"
        hints = [say("past.night-hint"), say("past.running-hint") if running else ""]
        body = [
            self._when.date_row(ui, self.overlays),
            self._when.time_row(ui),
            w.quiet(ui, say.sentences(hints), 13, margin=ft.Margin.symmetric(horizontal=4)),
        ]
        top = w.header(ui, say("past.date-and-length"), self.context.title, self.shell.back)
        save = w.button(ui, say("save"), do(self.leave).then(self.shell.back), "strong")
        return w.page(ui, top, body, [save])

    def notice_for(self, problem: Refusal | StorageError) -> Notice:
        notice = super().notice_for(problem)
        if self._saved and self._answers != self._saved and not self.overlays.dialog:
            discard = do(self._show_stored).then(self.shell.back)
            return notice._replace(button=self.say("own.discard"), action=discard)
        return notice

    async def leave(self) -> None:
        answers, saved, when = self._answers, self._saved, self._when
        if saved and answers != saved:
            same_start = (answers.night, answers.time) == (saved.night, saved.time)
            started = None if same_start else when.started()
            minutes = None if answers.length == saved.length else when.minutes()
            await redate(self._library, self.session.match_id, started, minutes)
            self._saved = answers

    def _show_stored(self) -> None:
        journal = self.context.journal
        self._when = WhenFields(clock.night_of(journal.started))
        if clock.has_time(journal.started):
            self._when.time.value = f"{clock.wall_clock(journal.started):%H:%M}"
        if journal.minutes and (journal.status != "running" or journal.notes.minutes):
            self._when.length.value = str(journal.minutes)
        self._saved = self._answers
