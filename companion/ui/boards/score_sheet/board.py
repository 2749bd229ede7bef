"""The score sheet: what its ways of entering share, and which of them a pad needs."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from types import MappingProxyType

import flet as ft

from companion.core.match import Match
from companion.core.refusal import Refusal
from companion.core.rules import Cell, Entry, Event
from companion.games.score_sheet.entries import Add, End, EndInOrder, PlayOn
from companion.games.score_sheet.refusals import SheetCode
from companion.games.score_sheet.state import SheetState
from companion.games.score_sheet.typed_round import Spot, cells_of
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.boards.board import Board, BoardMenu, SetupForm
from companion.ui.boards.score_sheet import dialogs, leaving, options
from companion.ui.boards.score_sheet.added_points import AddedPoints
from companion.ui.boards.score_sheet.at_a_glance import progress_of, stage_of
from companion.ui.boards.score_sheet.counters import Counters
from companion.ui.boards.score_sheet.dealer import dealer_of, opening_seat, opening_view
from companion.ui.boards.score_sheet.grid import Grid
from companion.ui.boards.score_sheet.paper import Paper, filled_in
from companion.ui.boards.score_sheet.result_tiles import INSET, tiles_height
from companion.ui.boards.score_sheet.way import Way
from companion.ui.boards.score_sheet.who_won import IN_ORDER, WhoWon
from companion.ui.boards.table_layout import board_width
from companion.ui.runtime import Dialog, Do, Ui, do
from companion.ui.style.game_pictures import picture_file

# More than any sheet needs.
_WHOLE_HEIGHT = 20_000


class SheetBoard(Board[SheetState]):
    options_first = True
    lessons = (picture_file("die", 168),)
    personal_views = ("facing",)
    rule_topics = MappingProxyType(
        {
            "points": ("empty-round", "malformed"),
            "pads": ("pad-check", "pad-formula", "wrong-phase"),
            "sides": ("bad-places", "no-winner", "not-together"),
            "leaving": ("has-left", "last-player"),
            "win": ("match-over",),
        }
    )
    setup_lead = staticmethod(options.setup_lead)
    setup_options = staticmethod(options.setup_options)
    setup_teams = staticmethod(options.setup_teams)
    finished_setup = staticmethod(options.finished_setup)
    opening_view = staticmethod(opening_view)
    seats_for = staticmethod(options.seats_for)
    change_options = staticmethod(options.change_options)
    changed_setup = staticmethod(options.changed_setup)

    @cached_property
    def _grid(self) -> Grid:
        return Grid(self.callbacks)

    @cached_property
    def _counters(self) -> Counters:
        return Counters(self.callbacks)

    @cached_property
    def _who_won(self) -> WhoWon:
        return WhoWon(self.callbacks)

    @cached_property
    def _added_points(self) -> AddedPoints:
        return AddedPoints(self.callbacks, next(iter(self.shown.corrected_cells)).seat)

    @property
    def _way(self) -> Way:
        shown = self.shown
        kind = shown.state.sheet.pad.kind
        if kind == "counter":
            return self._counters
        if shown.view.get("counting") and shown.corrected_cells:
            return self._added_points
        return self._who_won if kind == "result" else self._grid

    @property
    def shows_scores(self) -> bool:
        return True

    @property
    def is_seen_from_afar(self) -> bool:
        return not (isinstance(self._way, Grid) and self.shown.match.has_rounds)

    @property
    def fills_screen(self) -> bool:
        return isinstance(self._way, Counters)

    def least_height(self, ui: Ui) -> float:
        """A heading, one row and the arrows. A sheet pages its rows, so the keys come first."""
        sheet = self.state.sheet
        if sheet.is_final_scores or sheet.pad.kind == "result":
            return tiles_height(len(sheet.columns), board_width(ui, self) - 2 * INSET) + 2 * INSET
        return 104 * ui.scale

    @classmethod
    def stage(cls, say: Translator, match: Match[SheetState], view: Mapping[str, int]) -> list[str]:
        return stage_of(say, match)

    def subtitle(self, say: Translator) -> str:
        match, sheet = self.shown.match, self.state.sheet
        parts = progress_of(say, match)
        is_in_rows = isinstance(way := self._way, Grid) and way.shows_rows
        if (dealer := dealer_of(self.shown)) is not None and not is_in_rows:
            parts.append(say("board.deals", seat=dealer))
        elif sheet.cooperative:
            parts.append(say("setup.sides.together"))
        elif sheet.last_standing:
            parts.append(say("board.last-standing"))
        elif sheet.pad.kind != "result" and (match.has_rounds or not parts):
            parts.append(say("setup.wins.low" if match.lowest_wins else "setup.wins.high"))
        return " • ".join(parts)

    @staticmethod
    def setup_help(form: SetupForm, rules_page: Do) -> Dialog | None:
        from companion.ui.boards.score_sheet.pad_rules import pad_rules, sheet_being_set_up

        if form.game is None or form.pad is None:
            return None
        return pad_rules(form.game.title, sheet_being_set_up(form, form.pad), rules_page)

    def match_help(self, title: str, rules_page: Do) -> Dialog | None:
        # Imported here, as a match's start does without it.
        from companion.ui.boards.score_sheet.pad_rules import pad_rules

        sheet = self.state.sheet
        return pad_rules(title, sheet, rules_page) if sheet.pad.id or sheet.pad.title else None

    def opening_seat(self) -> int:
        return opening_seat(self.shown)

    def active_seat(self) -> int | None:
        return None

    def question(self, say: Translator) -> tuple[str, str]:
        return self._way.question(say)

    def play_area(self, ui: Ui, width: float, height: float) -> ft.Control:
        return self._way.play_area(ui, width, height, None)

    def area_with_scores(
        self, ui: Ui, width: float, height: float, explain: Sequence[Do] | None
    ) -> ft.Control:
        area = self._way.play_area(ui, width, height, explain)
        tint = w.game_tint(ui, self.shown.look)
        return ft.Container(area, bgcolor=tint) if isinstance(self._way, Grid | WhoWon) else area

    def controls(self, ui: Ui, width: float) -> list[ft.Control]:
        return self._way.controls(ui, width)

    def action_for_key(self, key: str) -> Do | None:
        return self._way.action_for_key(key)

    def result_sheet(self, ui: Ui, width: float, explain: Sequence[Do]) -> ft.Control | None:
        if filled_in(self.shown) is None:
            return None
        return Paper(self.callbacks).build(ui, (width, _WHOLE_HEIGHT), explain)

    def view_for(self, entry: Entry, *, whole_round: bool) -> dict[str, int]:
        return {"counting": isinstance(entry, Add), IN_ORDER: isinstance(entry, EndInOrder)}

    def picks_from(self, entry: Entry, events: Sequence[Event]) -> dict[Cell, str]:
        return {} if self.state.sheet.pad.kind == "counter" else cells_of(self.state, entry)

    def cell_at(self, seat: int, row: int) -> Cell:
        if row < len(self.state.sheet.pad.row):
            typed = self._grid.cursor.typed
            spot = typed.spot(Cell(seat))
            return typed.cell(Spot(row, spot.column) if len(typed.pad.row) > 1 else spot)
        return Cell(seat)

    def is_cell_of(self, seat: int, cell: Cell) -> bool:
        if not isinstance(self._way, Grid):
            return False
        typed = self._grid.cursor.typed
        return typed.spot(cell) in typed.own_cells(self.state.sheet.column_of(seat))

    def select_cell(self, cell: Cell) -> None:
        if isinstance(way := self._way, Grid):
            way.select_cell(cell)

    def cell_undone(self, cell: Cell) -> None:
        if isinstance(way := self._way, Grid):
            way.cell_undone(cell)

    def cell_redone(self, cell: Cell) -> None:
        if isinstance(way := self._way, Grid):
            way.cell_redone(cell)

    def typed_round(self) -> Entry | None:
        if not isinstance(self._way, Grid) or (entry := self._grid.cursor.typed.entry()) is None:
            return None
        if self._grid.scoring.missing:
            why = self._grid.scoring.what_is_missing(self.callbacks.translator())
            raise Refusal(SheetCode.EMPTY_ROUND, "cells", why=why)
        return entry

    def menu(self, say: Translator) -> BoardMenu:
        shown, sheet = self.shown, self.state.sheet
        if self.state.over:
            return BoardMenu(options=self._verdicts(say))
        players, options = [], []
        if shown.may_add_players:
            players.append(w.Choice("players", say("board.join"), do(self._ask, "join")))
        if shown.may_add_players and leaving.may_leave(shown):
            players.append(w.Choice("minus", say("board.leave"), do(self._ask, "leave")))
        if sheet.pad.kind == "counter":
            facing = bool(shown.view.get("facing"))
            switch = do(self.callbacks.set_view, "facing", int(not facing))
            hint = say("board.facing.hint")
            options.append(w.Choice("turn", say("board.facing"), switch, hint, facing))
        if sheet.pad.dealer:
            options.append(w.Choice("cards", say("board.dealer"), do(self._ask, "dealer")))
        if sheet.cooperative:
            end = do(self._ask, "verdict")
        elif sheet.pad.kind == "result":
            end = do(self._ask, "winners")
        else:
            end = do(self._way.end, End())
            options += self._verdicts(say)
        return BoardMenu(w.Choice("flag", say("board.end"), end), players, options)

    def result_choices(self, say: Translator) -> list[w.Choice]:
        state = self.state
        if self.shown.allows(PlayOn()):
            return [w.Choice("plus", say("board.play-on"), do(self.callbacks.enter, PlayOn()))]
        if finishes := state.shared_finishes:
            enter = self.callbacks.enter
            return [
                w.Choice("plus", say("board.got-there", seat=add.seat), do(enter, add))
                for add in finishes
            ]
        settled = len(state.winning_columns) == 1 or (state.sheet.cooperative and state.winners)
        return [] if settled and "pad" in self.shown.match.setup else self._verdicts(say)

    def _verdicts(self, say: Translator) -> list[w.Choice]:
        if not self.shown.allows(End()):
            return []
        if not self.state.sheet.cooperative:
            return [w.Choice("check", say("board.name-winners"), do(self._ask, "winners"))]
        everyone = tuple(range(len(self.shown.seated)))
        return [
            w.Choice("close", say("board.we-lost"), do(self._way.end, End(()))),
            w.Choice("check", say("board.we-won"), do(self._way.end, End(everyone))),
        ]

    def _ask(self, question: str) -> None:
        callbacks = self.callbacks
        match question:
            case "join":
                dialog = dialogs.join_dialog(callbacks)
            case "leave":
                dialog = leaving.leave_dialog(callbacks, self.typed_round)
            case "dealer":
                dialog = dialogs.dealer_dialog(callbacks)
            case "verdict":
                say = callbacks.translator()
                dialog = w.menu_dialog(say("ask.together"), lambda: w.Menu([self._verdicts(say)]))
            case _:
                dialog = dialogs.winners_dialog(callbacks, self._way.end)
        callbacks.open_dialog(dialog)
