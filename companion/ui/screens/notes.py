"""A match's note and place."""

import flet as ft

from companion.app.exchange.records import clean_note
from companion.app.sitting import Sitting
from companion.core.names import one_line
from companion.ui.look import Ui
from companion.ui.match_part import MatchPart
from companion.ui.shell import Shell
from companion.ui.taps import do
from companion.ui.widgets.buttons import Choice, button, choice_list
from companion.ui.widgets.frame import header, page
from companion.ui.widgets.inputs import Typed, text_field


class NotesScreen(MatchPart):
    def __init__(self, shell: Shell, route: str, sitting: Sitting) -> None:
        super().__init__(shell, route, sitting)
        self._typed: tuple[Typed, Typed] | None = None

    @property
    def _fields(self) -> tuple[Typed, Typed]:
        """Kept when the screen reloads, as it does after a switch to another app."""
        self._typed = self._typed or (
            Typed(self.journal.notes.place),
            Typed(self.journal.notes.note),
        )
        return self._typed

    def build(self, ui: Ui) -> ft.Control:
        (place, note), ignored = self._fields, self.journal.notes.ignored
        ignore = do(self.sitting.annotate, lambda journal: journal.noting(ignored=not ignored))
        body = [
            text_field(ui, ui.say("own.place"), place, margin=ft.Margin.only(top=6)),
            text_field(ui, ui.say("own.note"), note, multiline=True, min_lines=3, max_lines=8),
            choice_list(ui, [Choice("stats", ui.say("status.ignored"), ignore, on=ignored)]),
        ]
        save = button(ui, ui.say("save"), self.back, "strong")
        return page(ui, header(ui, ui.say("own.notes"), self.title, self.back), body, [save])

    async def leave(self) -> None:
        place, note = (clean_note(typed.value) for typed in self._fields)
        if (place, note) != (self.journal.notes.place, self.journal.notes.note):
            await self.sitting.annotate(
                lambda journal: journal.noting(place=one_line(place), note=note)
            )
