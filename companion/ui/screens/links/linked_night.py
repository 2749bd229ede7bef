"""Several matches in a link, such as a second table's results."""

import flet as ft

from companion.app.basics.period import Period
from companion.app.index.summary import summarise
from companion.text.import_report import outcome_lines
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Ui, do
from companion.ui.runtime.screen import Screen, Shell
from companion.ui.screens.history.match_list import match_line
from companion.ui.screens.imports.taking_back import report_dialog
from companion.ui.screens.links.opened import OpenedLink, main_button


class LinkedNightScreen(Screen):
    def __init__(self, shell: Shell, route: routes.Link, link: OpenedLink) -> None:
        super().__init__(shell, route)
        self._here, self._link = route, link
        self._summaries = [summarise(each) for each in link.contents.matches]
        nights = [each.night for each in self._summaries]
        self._period = Period(min(nights), max(nights))

    async def load(self) -> None:
        await self._link.refresh()
        self._link.announce(self.say)

    def build(self, ui: Ui) -> ft.Control:
        say, link = ui.say, self._link
        lines = [
            match_line(
                ui,
                each,
                link.if_kept.roster,
                link.games,
                self.shell.to(routes.LinkPart(self._here, number)),
                dated=self._period.kind != "night",
            )
            for number, each in enumerate(self._summaries, 1)
        ]
        title = say("home.matches", count=len(lines))
        label = say("link.keep-all" if link.is_news else "recap.open")
        top = w.header(ui, title, say.period(self._period), self.shell.back)
        return w.page(ui, top, link.around(ui, lines), [main_button(ui, label, do(self._keep))])

    async def _keep(self) -> None:
        kept = await self._link.keep(self.say)
        await self.shell.navigator.go(routes.Recap(routes.HOME, self._period))
        if kept.receipt:
            lines = outcome_lines(self.say, kept.outcomes)
            self.overlays.announcement = self.say.sentences(lines)
            dialog = report_dialog(self.shell, self._link.library, lines, kept.receipt, "link.kept")
            self.overlays.open_dialog(dialog)
