"""Correcting earlier entries on the board, with a preview before anything is saved."""

from collections.abc import Mapping
from typing import Any

import flet as ft

from companion.app.match.journal import NO_VIEW, View
from companion.app.playing.correction_draft import CorrectionDraft, entries_to_correct
from companion.core.match import Match
from companion.core.rules import Cell, Entry
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.boards.table_layout import board_width, side_width, table_layout
from companion.ui.runtime import GAP, Ui, do
from companion.ui.screens.match.preview import preview_page
from companion.ui.screens.match.source import MatchSource
from companion.ui.screens.match.viewer import Viewer
from companion.ui.widgets.undo_bar import bar_height


class Correction(MatchSource):
    follows_moves = False

    def __init__(self, route: routes.Correction, viewer: Viewer) -> None:
        super().__init__(viewer)
        old, self._kind = self.context.match, route.kind
        changed, column = entries_to_correct(old, route.kind, route.entry)
        self._draft = CorrectionDraft(self.context.session, changed)
        self._cells: dict[Cell, str] = {}
        self._has_typed = False
        self._view |= self.board.view_for(
            old.entries[changed.start], whole_round=route.kind == "round"
        )
        if column:
            self._cells = self.board.picks_from(old.entries[column.stop - 1], column.events)
            self.corrected_cells = self._cells
            if route.seat is not None and route.seat < len(old.players):
                self.board.select_cell(self.board.cell_at(route.seat, route.row))
        if route.kind == "remove":
            self._draft.make_preview()
            self._announce_preview()

    @property
    def match(self) -> Match[Any]:
        return self._draft.match

    @property
    def cells(self) -> Mapping[Cell, str]:
        return self._cells

    @property
    def takes_keys(self) -> bool:
        return self._draft.preview is None

    def loaded(self) -> None:
        self._draft.check_current()

    async def enter(self, *entries: Entry) -> None:
        self._draft.enter(*entries, whole_round=self._kind == "round")
        self._announce_preview()

    async def count(self, entry: Entry) -> None:
        self._draft.count(entry)

    async def pick(self, seat: int, value: str, row: str = "", view: View = NO_VIEW) -> None:
        # The latest pick comes first.
        cell, self._has_typed = Cell(seat, row), True
        self._cells = {cell: value} | {c: v for c, v in self._cells.items() if c != cell}

    def build(self, ui: Ui) -> ft.Control:
        say, draft, back, kind = ui.say, self._draft, self.context.shell.back, self._kind
        if draft.preview:
            return preview_page(ui, self.context, draft, draft.preview, may_retry=kind != "remove")
        side = 84 * ui.scale
        if draft.entered_count:
            task = say.events(self.match.moments[-1].events)
            done = w.button(ui, say("fix.done"), do(self._done), width=side)
        else:
            what = say.events(draft.original.moments[draft.changed.start].events)
            task = say(f"fix.now.{kind}", what=what)
            done = w.button(ui, say("cancel"), back, width=side)
        size = (side_width(ui) - side - GAP, bar_height(ui))
        bar = w.row([done, ft.Container(w.caption_box(ui, task, *size), width=size[0])])
        room = board_width(ui, self.board)
        top = w.header(ui, say("fix.title"), self.board.subtitle(say), back, width=room)
        return table_layout(ui, self.board, top, bar, self.overlays.inline_notice)

    async def _done(self) -> None:
        """A new start player alone leaves the round's numbers as they are."""
        between = self.match.rules.between_rounds(self.match.state)
        if self._cells and (between or self._has_typed):
            await self.enter(*filter(None, [self.board.typed_round()]))
        self._draft.finish_early()
        self._announce_preview()

    def _announce_preview(self) -> None:
        if self._draft.preview:
            self.overlays.announcement = self.context.say("fix.preview")
