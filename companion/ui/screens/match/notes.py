"""A match's note and place."""

import flet as ft

from companion.app.exchange.formats.records import clean_note
from companion.core.names import one_line
from companion.core.refusal import Refusal
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Notice, Ui, do
from companion.ui.screens.match.context import MatchContext
from companion.ui.screens.match.session_screen import SessionScreen
from storage.errors import StorageError


class NotesScreen(SessionScreen):
    """Saves whenever typing pauses, and only the field that was typed in."""

    def __init__(self, context: MatchContext, route: routes.Route) -> None:
        super().__init__(context, route)
        self._typed = {"place": w.Typed(), "note": w.Typed()}
        # What each field held when it was last read or saved.
        self._saved = {"place": "", "note": ""}

    @property
    def _unsaved(self) -> dict[str, str]:
        return {key: t.value for key, t in self._typed.items() if t.value != self._saved[key]}

    async def load(self) -> None:
        await super().load()
        for key in self._typed.keys() - self._unsaved.keys():
            stored = getattr(self.context.journal.notes, key)
            # Leaves alone a space or a new line that the user has just typed.
            if stored != _cleaned(key, self._saved[key]):
                self._typed[key].value = self._saved[key] = stored

    def build(self, ui: Ui) -> ft.Control:
        ignored, save = self.context.journal.notes.ignored, do(self._save)
        ignore = do(self.session.annotate, lambda journal: journal.noting(ignored=not ignored))
        place, note = self._typed["place"], self._typed["note"]
        body = [
            w.text_field(
                ui, ui.say("own.place"), place, on_pause=save, margin=ft.Margin.only(top=6)
            ),
            w.text_field(
                ui,
                ui.say("own.note"),
                note,
                on_pause=save,
                multiline=True,
                min_lines=3,
                max_lines=8,
            ),
            w.choice_list(ui, [w.Choice("stats", ui.say("status.ignored"), ignore, on=ignored)]),
        ]
        done = w.button(ui, ui.say("save"), self.shell.back, "strong")
        return w.page(
            ui, w.header(ui, ui.say("own.notes"), self.context.title, self.shell.back), body, [done]
        )

    def notice_for(self, problem: Refusal | StorageError) -> Notice:
        notice = super().notice_for(problem)
        if self._unsaved:
            return notice._replace(button=self.say("own.discard"), action=do(self._discard))
        return notice

    async def leave(self) -> None:
        await self._save()

    async def _save(self) -> None:
        if unsaved := self._unsaved:
            changes = {key: _cleaned(key, value) for key, value in unsaved.items()}
            await self.session.annotate(lambda journal: journal.noting(**changes))
            self._saved |= unsaved

    async def _discard(self) -> None:
        for key, typed in self._typed.items():
            typed.value = self._saved[key]
        await self.shell.navigator.back()


def _cleaned(key: str, value: str) -> str:
    return one_line(clean_note(value)) if key == "place" else clean_note(value)
