"""The stored match, in play or finished. Each tap is saved."""

import math
import time
from collections.abc import Mapping
from typing import Any

import flet as ft

from companion.app.library.library import MatchChanged
from companion.app.match.journal import NO_VIEW, Journal, View
from companion.app.match.turn_clock import clock_of
from companion.app.playing.match_session import Change
from companion.core.match import Match
from companion.core.refusal import Code, Refusal
from companion.core.rules import Cell, Entry
from companion.games import SHEET
from companion.text.actions import last_action, score_announcement
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.boards.table_layout import board_width, side_width, table_layout
from companion.ui.runtime import Do, Notice, Ui, do
from companion.ui.screens.match.dialogs import score_dialog, swap_dialog
from companion.ui.screens.match.menu import MatchMenu, open_menu
from companion.ui.screens.match.result import result_page
from companion.ui.screens.match.source import MatchSource
from companion.ui.screens.match.spectator_view import seen_from_afar, spectator_view
from companion.ui.screens.match.viewer import Viewer
from companion.ui.widgets.score_chart import ChartKey
from companion.ui.widgets.undo_bar import undo_bar

# Taps on a counter that follow each other within this time become one entry.
GATHER_SECONDS = 2.0


class LiveMatch(MatchSource):
    is_live = True

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        # A revision, and what to say of the undo that made it.
        self._undone = (-1, "")
        self._known_turn: int | None = None
        self._counted_at = -math.inf
        self._chart_key = ChartKey()
        viewer.greet()

    @property
    def view(self) -> Mapping[str, int]:
        return self.context.journal.view

    @property
    def cells(self) -> Mapping[Cell, str]:
        return self.context.journal.cells

    @property
    def cells_seen(self) -> Mapping[Cell, str]:
        return self.context.session.seen.cells

    @property
    def takes_keys(self) -> bool:
        return self.context.journal.status == "running"

    def check_tap(self, action: Do) -> None:
        """A move asks anew, unless the board has no question, as counters do not."""
        session, navigator = self.context.session, self.context.shell.navigator
        seen = session.still_showing
        if seen is None or self.board.fills_screen or not self.viewer.may_play:
            return
        only_looks = (navigator.go, navigator.back, self._open_menu, self._explain_score)
        has_moved = not seen.position.same_except_picks(session.journal.position)
        if has_moved and action.function not in only_looks:
            raise Refusal(Code.STALE)

    async def enter(self, *entries: Entry) -> None:
        await self._move(lambda journal: journal.entering(*entries))

    async def count(self, entry: Entry) -> None:
        before, now = self.match, time.monotonic()
        await self.context.session.count(entry, gather=now - self._counted_at < GATHER_SECONDS)
        self._counted_at = now
        self._confirm(before)

    async def pick(self, seat: int, value: str, row: str = "", view: View = NO_VIEW) -> None:
        await self.context.session.pick(seat, value, row, view)
        self._confirm(self.match)

    def correction(self, entry: int, row: int, seat: int) -> Do | None:
        route = routes.Correction(self.context.route, "round", entry, seat, row)
        return self.context.shell.to(route) if self.viewer.may_play else None

    async def amend(self, label: str, match: Match[Any]) -> None:
        before = self.match
        await self.context.session.amend(label, match)
        self._confirm(before)

    async def set_view(self, key: str, value: int) -> None:
        if self.view.get(key, 0) != value:
            await self.context.session.annotate(lambda journal: journal.viewing(key, int(value)))

    def announce_question(self) -> None:
        if not self.overlays.notice:
            self._announce(self.match)

    def changed_elsewhere(self, before: Journal, change: MatchChanged) -> None:
        say, revision, author = self.context.say, self.context.journal.revision, change.author
        if change.undone and revision == before.revision + 1:
            who = say.names[author] if isinstance(author, int) else say(f"author.{author}")
            self._undone = (
                revision,
                say("match.undone-by", who=who, what=last_action(say, before)),
            )
        self.overlays.dismiss_notice()
        self._announce(before.match)
        if (turn := self._own_turn()) not in (None, self._known_turn):
            self._known_turn, question = turn, self.board.question(say)[0]
            self.overlays.tell(Notice(f"{say('guest.your-move')} {question}", warning=False))
            self.context.shell.device.vibrate()

    def build(self, ui: Ui) -> ft.Control:
        context, subtitle = self.context, self.board.subtitle(ui.say)
        self._known_turn = self._own_turn()
        if self._known_turn is not None:
            subtitle = f"{ui.say('guest.your-move')} {subtitle}"
        if not self.viewer.may_play:
            ui = seen_from_afar(ui)
            top = self._header(ui, subtitle)
            return w.column([top, spectator_view(ui, context, self.board, self._latest())], 0)
        explain = [do(self._explain_score, seat) for seat in range(len(self.match.players))]
        if context.journal.status != "running":
            return result_page(
                ui,
                context,
                self._result_choices(),
                lambda facts: self._header(ui, facts),
                lambda width: self._bar(ui, width),
                explain=explain,
                sheet=self.board.result_sheet(ui, w.page_width(ui), explain),
                chart_key=self._chart_key,
                with_notes=self.viewer.owns_match,
                warning=self.viewer.result_warning(),
            )
        top, bar = (
            self._header(ui, subtitle, board_width(ui, self.board)),
            self._bar(ui, side_width(ui)),
        )
        return table_layout(ui, self.board, top, bar, self.overlays.inline_notice, explain=explain)

    def _own_turn(self) -> int | None:
        """The round, while it is the viewer's move."""
        seat = self.viewer.seat
        mine = seat is not None and self.takes_keys and self.board.active_seat() == seat
        return self.match.standing.round if mine else None

    def _header(self, ui: Ui, subtitle: str, width: float = 0) -> ft.Control:
        back = self.context.shell.back if self.viewer.owns_match else None
        if self.takes_keys and (clock := clock_of(self.context.journal)):
            # Imported here, as most matches have no clock.
            from companion.ui.screens.match.clock import clock_header

            return clock_header(ui, self.context, clock, subtitle, back, do(self._open_menu), width)
        # A card game's board is full of its own art.
        look = self.context.look if self.match.rules.id == SHEET else None
        return w.header(ui, self.context.title, subtitle, back, do(self._open_menu), width, look)

    def _bar(self, ui: Ui, width: float) -> ft.Control:
        journal, log = self.context.journal, self.context.to_page("log")
        undo, redo = do(self._undo), do(self._redo)
        undoes, can_redo = last_action(ui.say, journal), journal.redoable is not None
        return undo_bar(ui, width, self._latest(), log, undo, redo, undoes, can_redo)

    def _result_choices(self) -> list[w.Choice]:
        say = self.context.say
        if self.viewer.owns_match and self.context.journal.status == "abandoned":
            return [w.Choice("", say("own.resume"), do(self._move, Journal.resumed))]
        return self.viewer.result_choices(self.board.result_choices(say))

    def _open_menu(self) -> None:
        open_menu(self.context, self._menu)

    def _menu(self) -> MatchMenu:
        say = self.context.say
        menu = MatchMenu(w.Choice("book", say("rules.title"), do(self._show_rules)))
        log = w.Choice("log", say("match.log"), self.context.to_page("log"))
        if self.viewer.may_play:
            menu.fix.append(log)
            self._add_changes(menu)
        else:
            menu.first.append(log)
        self.viewer.add_to_menu(menu)
        return menu

    def _add_changes(self, menu: MatchMenu) -> None:
        context, say = self.context, self.context.say
        if self.match.rules.adjustable:
            adjust = context.shell.to(routes.Adjustment(context.route))
            menu.fix.append(w.Choice("settings", say("table.title"), adjust))
        if len(self.match.players) > 1:
            swap = do(self.overlays.open_dialog, swap_dialog(context, self._swap))
            menu.fix.append(w.Choice("swap", say("swap.title"), swap))
        board = self.board.menu(say)
        menu.end = board.end
        menu.first += board.players
        # Once the match is over, changing how it is played is a correction.
        options = menu.fix if self.match.standing.over else menu.game
        options += board.options
        if self.takes_keys:
            options.append(w.Choice("history", say("clock.title"), do(self._ask_about_clock)))
        if self.board.options_first and self.viewer.owns_match:
            options.append(w.Choice("settings", say("change.title"), context.to_page("setup")))

    async def _show_rules(self) -> None:
        context, page = self.context, routes.Rules(self.context.route, self.match.rules.id)
        if dialog := self.board.match_help(context.title, context.shell.to(page)):
            self.overlays.open_dialog(dialog)
        else:
            await context.shell.navigator.go(page)

    def _ask_about_clock(self) -> None:
        from companion.ui.screens.match.clock import clock_dialog

        active = self.board.active_seat()
        first = self.board.opening_seat() if active is None else active
        self.overlays.open_dialog(clock_dialog(self.context, first))

    def _explain_score(self, seat: int) -> None:
        self.overlays.open_dialog(score_dialog(self.context, seat))

    async def _swap(self, seat: int, other: int) -> None:
        await self._move(lambda journal: journal.swapping(seat, other))

    async def _move(self, change: Change) -> None:
        before = self.match
        await self.context.session.move(change)
        self._confirm(before)

    async def _redo(self) -> None:
        self._moves += 1
        before, action = self.match, self.context.journal.redoable
        await self.context.session.move(Journal.redone)
        if action and action.pick:
            self.board.cell_redone(action.pick.cell)
        self._confirm(before)

    async def _undo(self) -> None:
        self._moves += 1
        say, before = self.context.say, self.context.journal
        await self.context.session.move(Journal.undone)
        action, after = before.undoable, self.context.journal
        if action and action.pick and action is after.redoable:
            # A seated guest's next key is for their own number, whoever's was taken back.
            cell, seat = action.pick.cell, self.viewer.seat
            if seat is None or self.board.is_cell_of(seat, cell):
                self.board.cell_undone(cell)
        self._undone = (after.revision, say("match.undone", what=last_action(say, before)))
        self._confirm(self.match)

    def _latest(self) -> str:
        """What has just happened."""
        (revision, undone), journal, say = self._undone, self.context.journal, self.context.say
        if revision == journal.revision and not journal.undoable_flag:
            return undone
        return last_action(say, journal) or say("match.nothing-yet")

    def _confirm(self, before: Match[Any]) -> None:
        self.context.shell.device.tick()
        self._announce(before)

    def _announce(self, before: Match[Any]) -> None:
        say = self.context.say
        question = "" if self.match.standing.over else self.board.question(say)[0]
        scores = score_announcement(say, before, self.match)
        self.overlays.announcement = say.sentences([self._latest(), scores, question])
