"""Several matches in a link, such as a second table's results."""

import flet as ft

from companion.app.basics.period import Period
from companion.app.catalogue.looks import match_look
from companion.app.index.summary import summarise
from companion.text.import_report import outcome_lines
from companion.text.link_text import match_state
from companion.text.played import played_text
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Ui, do
from companion.ui.runtime.screen import Screen, Shell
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
        count = len(self._summaries)
        lines = w.column([self._line(ui, number) for number in range(count)], 0)
        body = link.around(ui, [w.panel(ui, lines, padding=8)])
        if news := count - link.if_kept.outcomes.count("skipped"):
            label = say("link.keep-all", count=news)
        else:
            label = say("link.keep" if link.if_kept.is_news else "recap.open")
        title = say("home.matches", count=count)
        top = w.header(ui, title, say.period(self._period), self.shell.back)
        return w.page(ui, top, body, [main_button(ui, label, do(self._keep))])

    def _line(self, ui: Ui, number: int) -> ft.Control:
        say, link, match = ui.say, self._link, self._summaries[number]
        title = say.title(match.game, match.title, link.games)
        facts = [played_text(say, match, link.if_kept.roster)]
        facts += [say.short_day(match.night)] * (self._period.kind != "night")
        outcome = link.if_kept.outcomes[number]
        state, *ours = match_state(say, link.contents, link.if_kept, number)
        colour = ui.colours.quiet if outcome == "skipped" else ui.colours.accent
        words = [w.text(ui, title, 15, bold=True), w.quiet(ui, " • ".join(facts), 13)]
        words += [w.text(ui, each, 13) for each in ours]
        parts = [
            w.game_badge(ui, match_look(link.games, match.game, match.title), 40),
            w.column(words, 0, expand=True),
            w.text(ui, state, 13, bold=True, colour=colour),
        ]
        return w.tappable(
            ui,
            say.sentences([title, *facts, state, *ours]),
            self.shell.to(routes.LinkPart(self._here, number + 1)),
            w.row(parts, 10),
            padding=4,
            border_radius=12,
        )

    async def _keep(self) -> None:
        kept = await self._link.keep(self.say)
        await self.shell.navigator.go(routes.Recap(routes.HOME, self._period))
        if kept.receipt:
            lines = outcome_lines(self.say, kept.outcomes)
            self.overlays.announcement = self.say.sentences(lines)
            dialog = report_dialog(self.shell, self._link.library, lines, kept.receipt, "link.kept")
            self.overlays.open_dialog(dialog)
