"""Everything entered in a match, newest first. Any line or score can be tapped to change it."""

from itertools import groupby

import flet as ft

from companion.app.library.library import MatchChanged
from companion.app.playing.correction_draft import CorrectionKind
from companion.text.actions import log_line
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Dialog, Ui, do
from companion.ui.screens.match.context import MatchContext
from companion.ui.screens.match.session_screen import SessionScreen
from companion.ui.widgets.score_table import score_table

_CORRECTION_ICONS: dict[CorrectionKind, str] = {
    "replace": "pencil",
    "insert": "plus",
    "round": "undo",
    "remove": "bin",
}


class LogScreen(SessionScreen):
    def __init__(self, context: MatchContext, route: routes.Route) -> None:
        super().__init__(context, route)
        self._pager = w.Pager(30)

    async def match_changed(self, change: MatchChanged) -> None:
        before = self.context.match.entries
        await super().match_changed(change)
        # The open dialog names its entry by position, which may now be another entry's.
        if self.context.match.entries[: len(before)] != before:
            self.overlays.close_dialog()

    def build(self, ui: Ui) -> ft.Control:
        say, match, may_write = ui.say, self.context.match, self.session.may_write
        correct = self.context.to_correction if may_write else None
        body = [score_table(ui, match, self.session.seated, w.page_width(ui), correct)]
        if may_write or not match.moments:
            hint = say("log.hint" if match.moments else "match.nothing-yet")
            body.append(w.quiet(ui, hint, centred=True))
        newest = range(len(match.moments))[::-1][: self._pager.shown]
        for number, lines in groupby(
            newest, key=lambda n: match.has_rounds and match.moments[n].round
        ):
            choices = [
                w.Choice("", log_line(say, match, n), do(self._offer, n) if may_write else None)
                for n in lines
            ]
            heading = [w.heading(ui, say("match.round", round=number))] if match.has_rounds else []
            body += [*heading, w.choice_list(ui, choices)]
        body += self._pager.button(ui, len(match.moments))
        return w.page(ui, w.header(ui, say("match.log"), self.context.title, self.shell.back), body)

    def _offer(self, index: int) -> None:
        match, between = self.context.match, self.context.match.rules.between_rounds
        moment, before = match.moments[index], match.until(index)
        icons = dict(_CORRECTION_ICONS)
        if between(before.state) and between(moment.state):
            del icons["round"]
        if before.standing.over:
            del icons["insert"], icons["replace"]
        choices = []
        for kind, icon in icons.items():
            route: routes.Route = routes.Correction(self.context.route, kind, index)
            if kind == "replace" and match.rules.adjusted_fields(moment.entry) is not None:
                route = routes.Adjustment(self.context.route, index)
            choices.append(w.Choice(icon, self.say(f"fix.{kind}"), self.shell.to(route)))
        dialog = Dialog(log_line(self.say, match, index), lambda ui: [w.choice_list(ui, choices)])
        self.overlays.open_dialog(dialog)
