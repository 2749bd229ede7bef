"""Everything entered in a match, newest first."""

from itertools import groupby

import flet as ft

from companion.ui.look import Ui
from companion.ui.match_part import MatchPart
from companion.ui.taps import do
from companion.ui.widgets.basics import heading, quiet
from companion.ui.widgets.buttons import Choice, button, choice_list
from companion.ui.widgets.frame import header, page, page_width
from companion.ui.widgets.sheet_table import sheet_table

_PAGE = 30


class LogScreen(MatchPart):
    _shown = _PAGE

    def build(self, ui: Ui) -> ft.Control:
        ui, match = ui.saying(self.say), self.match
        body = [sheet_table(ui, match, self.sitters, page_width(ui))]
        newest = list(enumerate(match.moments))[::-1][: self._shown]
        for number, lines in groupby(newest, key=lambda line: line[1].round):
            choices = [Choice("", ui.say.events(moment.events), None) for _, moment in lines]
            body += [heading(ui, ui.say("match.round", round=number)), choice_list(ui, choices)]
        if not match.moments:
            body.append(quiet(ui, ui.say("match.nothing-yet"), 16, centred=True))
        if len(match.moments) > self._shown:
            body.append(button(ui, ui.say("show-more"), do(self._show_more)))
        return page(ui, header(ui, ui.say("match.log"), self.title, self.back), body)

    def _show_more(self) -> None:
        self._shown += _PAGE
