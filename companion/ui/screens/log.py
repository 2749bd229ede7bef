"""Everything entered in a match, newest first."""

from itertools import groupby

import flet as ft

from companion.app.sitting import Sitting
from companion.messages.words import Words
from companion.ui.look import Ui
from companion.ui.screen import Screen
from companion.ui.shell import Shell
from companion.ui.taps import do
from companion.ui.widgets.basics import heading, quiet
from companion.ui.widgets.buttons import Choice, button, choice_list
from companion.ui.widgets.frame import header, page, page_width
from companion.ui.widgets.sheet_table import sheet_table

_PAGE = 30


class LogScreen(Screen):
    def __init__(self, shell: Shell, route: str, sitting: Sitting) -> None:
        super().__init__(shell, route)
        self.sitting = sitting
        self._shown = _PAGE

    async def load(self) -> None:
        await self.sitting.refresh()

    @property
    def say(self) -> Words:
        names = (sitter.name for sitter in self.sitting.sitters)
        return self.shell.say.about(self.sitting.journal.match.rules.id, names)

    @property
    def keeps_awake(self) -> bool:
        return self.sitting.journal.status == "running"

    def build(self, ui: Ui) -> ft.Control:
        ui, match = ui.saying(self.say), self.sitting.journal.match
        body = [sheet_table(ui, match, self.sitting.sitters, page_width(ui))]
        newest = list(enumerate(match.moments))[::-1][: self._shown]
        for number, lines in groupby(newest, key=lambda line: line[1].round):
            choices = [Choice("", ui.say.events(moment.events), None) for _, moment in lines]
            body += [heading(ui, ui.say("match.round", round=number)), choice_list(ui, choices)]
        if not match.moments:
            body.append(quiet(ui, ui.say("match.nothing-yet"), 16, centred=True))
        if len(match.moments) > self._shown:
            body.append(button(ui, ui.say("show-more"), do(self._show_more)))
        title = ui.say.title(match.rules.id, match.rules.title(match.setup))
        return page(ui, header(ui, ui.say("match.log"), title, self.back), body)

    def _show_more(self) -> None:
        self._shown += _PAGE
