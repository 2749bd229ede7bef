"""A match in a link: its result and story, from memory alone."""

from collections.abc import Mapping

import flet as ft

from companion.app.match.copies import is_undecided
from companion.app.match.journal import Journal
from companion.app.playing.match_session import MatchSession
from companion.core.rules import Cell
from companion.text.link_text import kept_line
from companion.text.outcome import result_facts
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Notice, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.history.copy_question import ask_which_copy
from companion.ui.screens.links.opened import OpenedLink, main_button
from companion.ui.screens.match.context import MatchContext
from companion.ui.screens.match.dialogs import score_dialog
from companion.ui.screens.match.menu import MatchMenu
from companion.ui.screens.match.replay import Replay
from companion.ui.screens.match.result import result_body
from companion.ui.screens.match.source import MatchSource
from companion.ui.screens.match.viewer import Viewer
from companion.ui.widgets.score_chart import ChartKey


class _LinkSession(MatchSession):
    may_write = False

    def __init__(self, link: OpenedLink, journal: Journal) -> None:
        super().__init__(link.library, journal.id)
        self._link = link
        self._show(journal)

    async def refresh(self) -> None:
        await self._link.refresh()
        self.roster, self.games = self._link.if_kept.roster, self._link.games
        self._show(self.journal)

    def adopt(self, journal: Journal | None) -> bool:
        """A stored match with the same id is another copy."""
        return False


class Recipient(Viewer):
    """Whoever has opened the link. They can only look."""

    owns_match = False

    def __init__(self, shell: Shell, link: OpenedLink, journal: Journal) -> None:
        super().__init__(MatchContext(shell, _LinkSession(link, journal), routes.Match(journal.id)))

    def add_to_menu(self, menu: MatchMenu) -> None:
        """A link's screens have no menu."""

    def result_choices(self, common: list[w.Choice]) -> list[w.Choice]:
        return []


class LinkedMatch(MatchSource):
    read_only = True

    def __init__(self, link: OpenedLink, route: routes.Route, viewer: Viewer) -> None:
        super().__init__(viewer)
        self._link, self._route = link, route
        self._chart_key = ChartKey()
        # One of several is kept with the others, from their list.
        self._is_alone = link.contents.is_one_match

    def loaded(self) -> None:
        if self._is_alone:
            self._link.announce(self.context.say)

    def build(self, ui: Ui) -> ft.Control:
        context, say, width = self.context, ui.say, w.page_width(ui)
        explain = [do(self._explain_score, seat) for seat in range(len(self.match.players))]
        sheet = self.board.result_sheet(ui, width, explain)
        body = result_body(ui, context, None, explain, sheet, self._chart_key, with_notes=True)
        has_moves = not context.journal.is_only_totals
        each = w.shares(width, 2) if self._is_alone and has_moves else width
        label = say("link.table" if context.journal.status == "running" else "link.steps")
        steps = context.shell.to(routes.LinkSteps(self._route))
        buttons = [w.button(ui, label, steps, width=each)] if has_moves else []
        if self._is_alone:
            body = self._link.around(ui, body)
            buttons.append(main_button(ui, self._keep_label(), do(self._keep), each))
        notice = self.overlays.inline_notice
        footer = [*([w.notice_box(ui, notice)] if notice else []), w.row(buttons)]
        top = w.header(ui, context.title, result_facts(say, context.journal), context.shell.back)
        return w.page(ui, top, body, footer)

    def _keep_label(self) -> str:
        say, afterwards = self.context.say, self._link.if_kept.matches[0]
        if not self._link.if_kept.is_news:
            return say("link.open-yours")
        is_running = afterwards.status == self.context.journal.status == "running"
        return say("link.carry-on" if is_running else "link.keep")

    def _explain_score(self, seat: int) -> None:
        self.overlays.open_dialog(score_dialog(self.context, seat))

    async def _keep(self) -> None:
        shell, say = self.context.shell, self.context.say
        kept = await self._link.keep(say)
        (journal,), library = kept.matches, self._link.library
        await shell.navigator.go(routes.Match(journal.id))
        if not kept.receipt:
            return
        if is_undecided(journal) or "other-copy" in kept.remarks:
            await ask_which_copy(shell, library, journal.id)
        elif journal.status == "running":
            # The board says enough, and a notice would cover part of it.
            self.overlays.announcement = kept_line(say, kept)
        else:
            self.overlays.tell(Notice(kept_line(say, kept), warning=False))


class LinkedReplay(Replay):
    """A running match opens as it stands, with what has been typed for the round in play."""

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        if self.context.journal.status == "running":
            self._step = len(self.context.match.moments)

    @property
    def cells(self) -> Mapping[Cell, str]:
        is_at_end = self._step == len(self.context.match.moments)
        return self.context.journal.cells if is_at_end else {}
