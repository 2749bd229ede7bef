"""Typing rounds and categories: the question, the keys, and which view has the cells."""

import math
from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.core.fields import Score, plain_number
from companion.core.refusal import Code, IllegalEntry, Refusal
from companion.core.rules import Cell, Entry
from companion.games.pads.pad import PLAIN, Row
from companion.games.score_sheet.state import SheetState
from companion.games.score_sheet.sums import ERASE, add_up, replaces, typed
from companion.games.score_sheet.typed_round import Spot, TypedRound
from companion.text.actions import explanation_lines
from companion.text.translator import Translator, number
from companion.ui import widgets as w
from companion.ui.boards.board import BoardCallbacks
from companion.ui.boards.score_sheet.category_card import CategoryCard
from companion.ui.boards.score_sheet.cursor import Cursor
from companion.ui.boards.score_sheet.entry_parts import Asking
from companion.ui.boards.score_sheet.final_scores import score_tiles
from companion.ui.boards.score_sheet.keypad import (
    ACROSS,
    GAP,
    KEYPAD_ROWS,
    key_rows,
    keypad,
    last_row,
    sheet_key,
)
from companion.ui.boards.score_sheet.paper import Paper
from companion.ui.boards.score_sheet.result_tiles import INSET
from companion.ui.boards.score_sheet.round_rows import RoundRows
from companion.ui.boards.score_sheet.scoring import Scoring
from companion.ui.boards.score_sheet.way import Way
from companion.ui.runtime import GAP as ROW_GAP
from companion.ui.runtime import Dialog, Do, Notice, Ui, do, named
from companion.ui.runtime.taps import call

# At the usual text size.
_WIDEST = 900
_WIDEST_ROW = 640
_ABOVE = 3
_COMFORTABLE_LINE = 42
# The height of the header, the sheet's names and totals, and the controls if they are below it.
_AROUND_SHEET, _AROUND_SHEET_WIDE = 412, 136
_SEATS_ACROSS = 4


class Grid(Way):
    def __init__(self, callbacks: BoardCallbacks[SheetState]) -> None:
        super().__init__(callbacks)
        self._paper, self.cursor = Paper(callbacks), Cursor(callbacks.snapshot)
        self.scoring = Scoring(callbacks, self.cursor)
        self._rows, self._card = RoundRows(), CategoryCard()
        self._shows_sheet = False
        # The cell that a typed digit went on to by itself, and all that was typed by then.
        self._led_to: tuple[Spot, TypedRound] | None = None

    @property
    def _typed(self) -> TypedRound:
        return self.cursor.typed

    @property
    def _row(self) -> Row:
        return self.sheet.pad.row[self.cursor.spot.row]

    def question(self, say: Translator) -> tuple[str, str]:
        spot, row = self.cursor.spot, self._row
        if self._shows_sheet:
            return say("round.sheet"), say("round.sheet.hint") if self.shown.is_live else ""
        if self._typed.is_known(spot) and self.cursor.next_spot is None:
            return say("round.rest-are-0"), say("round.rest-are-0.hint")
        name = say.team(self.sheet.columns[spot.column])
        label = row.name.in_language(say.language)
        if row.question:
            asked = row.question.filled({"player": name}).in_language(say.language)
        elif self.sheet.pad is PLAIN:
            asked = say("ask.points", name=name)
        else:
            asked = say("board.cell-of", row=label, name=name) if row.asks == "player" else label
        return asked, self._hint(say, spot, row)

    def _hint(self, say: Translator, spot: Spot, row: Row) -> str:
        value, total = self._typed.text(spot), self._typed.number(spot)
        if total is not None and row.asks != "seat" and not self._keys():
            if value != self.cursor.own_text and replaces(value, "0"):
                return say("ask.points.replace", total=total)
            if not value.lstrip("-").isdecimal():
                return f"{value[-36:]} = {number(total)}"
        if row.hint:
            return row.hint.in_language(say.language)
        if row.times not in (None, 1):
            return say("ask.points.each", times=row.times)
        rows = self.sheet.pad.row
        if self.shown.match.has_rounds and spot.row and rows[spot.row - 1].asks == "player":
            earlier = self._typed.number(spot._replace(row=spot.row - 1))
            if earlier is not None:
                return say("ask.earlier", row=rows[spot.row - 1].name, value=earlier)
        if self._keys() or row.asks == "seat":
            return ""
        return say("ask.points.optional" if self.scoring.is_optional(spot) else "ask.points.hint")

    @property
    def shows_rows(self) -> bool:
        """Whether the round screen is on show, and not the sheet."""
        shown = self.shown
        return shown.match.has_rounds and not (self._shows_sheet or shown.read_only)

    def play_area(
        self, ui: Ui, width: float, height: float, explain: Sequence[Do] | None
    ) -> ft.Control:
        if self.sheet.is_final_scores:
            tiles = self._final_scores(ui, (width - 2 * INSET, height - 2 * INSET))
            return ft.Container(tiles, padding=INSET)
        shown, inner = self.shown, min(width - 16, _WIDEST * ui.scale)
        if explain and self.sheet.pad.kind == "categories" and self._typed.numbers:
            explain = [do(self._explain_typed, seat) for seat in range(len(shown.seated))]
        box: w.Box = {"width": width, "height": height, "alignment": ft.Alignment.TOP_CENTER}
        if shown.read_only:
            paper = self._paper.build(ui, (inner, height), explain)
            return ft.Container(w.column([paper], width=inner), **box)
        spot, room = self.cursor.spot, height - self._room_for_keys(ui) - _ABOVE
        asking = Asking(shown, self._typed, self.sides(ui), spot, self._select, explain)
        if self.shows_rows:
            inner = min(inner, _WIDEST_ROW * ui.scale)
            content = self._rows.build(ui, asking, inner, room)
        elif self._shows_sheet or self._sheet_is_comfortable(ui, inner):
            content = self._paper.build(ui, (inner, room - _ABOVE), explain, spot, self._select)
        else:
            content = self._card.build(ui, asking, inner, room)

        async def swiped() -> None:
            await ui.taps.tapped(do(self._turn_page), None)

        area = w.column([content], width=inner, margin=ft.Margin.only(top=_ABOVE))
        return ft.GestureDetector(
            ft.Container(area, bgcolor=ft.Colors.TRANSPARENT, **box),
            on_horizontal_drag_end=swiped,
            exclude_from_semantics=True,
        )

    def _final_scores(self, ui: Ui, size: tuple[float, float]) -> ft.Control:
        shown, sides = self.shown, self.sides(ui)
        spots = [Spot(0, column) for column in range(len(sides))]
        texts = [self._typed.text(spot) for spot in spots]
        if shown.state.over:
            texts = ["" if total is None else plain_number(total) for total in shown.state.totals]
        gone = shown.state.gone_columns
        if shown.read_only:
            return score_tiles(ui, sides, texts, None, None, size, gone)
        taps = [do(self._select, spot) for spot in spots]
        return score_tiles(ui, sides, texts, self.cursor.spot.column, taps, size, gone)

    def _room_for_keys(self, ui: Ui) -> float:
        """What a keypad would take beyond the keys on show, so that no cell moves between them."""
        if ui.wide or self._shows_sheet:
            return 0
        seats = len(self.shown.state.playing_columns)
        rows = seats / _SEATS_ACROSS if self._row.asks == "seat" else len(self._keys()) / ACROSS
        return max(0, KEYPAD_ROWS - 1 - math.ceil(rows)) * (ui.row + ROW_GAP) if rows else 0

    def _sheet_is_comfortable(self, ui: Ui, width: float) -> bool:
        """Whether all its cells fit at a size for fingers. By the screen, as the keys change."""
        pad, around = self.sheet.pad, _AROUND_SHEET_WIDE if ui.wide else _AROUND_SHEET
        line = (ui.height / ui.scale - around) / (len(pad.row) + len(pad.part))
        return line >= _COMFORTABLE_LINE and width * 0.68 / len(self.sheet.columns) >= ui.row

    def controls(self, ui: Ui, width: float) -> list[ft.Control]:
        say, spot, row = ui.say, self.cursor.spot, self._row
        if self._shows_sheet:
            return [w.button(ui, say("round.back"), do(self._turn_page), "strong", radius=14)]
        given, offer = self._typed.number(spot), self._typed.offer(spot)
        sheet = partial(sheet_key, ui, do(self._turn_page))
        advance = partial(self._advance_button, ui)
        if row.asks == "seat":
            everyone = self.sides(ui)
            sides = [everyone[column] for column in self.shown.state.playing_columns]
            each = min(len(sides), _SEATS_ACROSS)
            names = w.short_names_for(ui, sides, w.shares(width, each, GAP) - 12)
            seats = [
                (name, do(self._choose, side.seats[0]), _look(given in side.seats), side.colour)
                for name, side in zip(names, sides, strict=True)
            ]
            return [*key_rows(ui, width, seats, each), last_row(width, sheet, advance)]
        if keys := self._keys():
            marked = offer if given is None else given
            buttons = [(number(k), do(self._choose, k), _look(k == marked), None) for k in keys]

            def other(wide: float) -> ft.Control:
                action = do(self.cursor.use_keypad)
                return w.button(
                    ui, say("board.other"), action, "dim", width=wide, size=14, radius=14
                )

            return [*key_rows(ui, width, buttons), last_row(width, sheet, advance, (2, other))]
        fractions = bool(row.step % 1) if row.step else self.sheet.pad.decimals
        extra = "." if fractions else "00" if row.step and row.step % 100 == 0 else ""
        if self.sheet.is_final_scores:
            return keypad(ui, width, self._press, extra, advance)
        rows = keypad(ui, width, self._press, extra, advance, sheet)
        if row.quick and not self.scoring.is_optional(spot):
            common = [
                (number(k), do(self._choose, k), _look(False), ui.colours.accent)
                for k in row.quick[:ACROSS]
            ]
            return [*key_rows(ui, width, common), *rows]
        return rows

    def action_for_key(self, key: str) -> Do | None:
        if key == "Enter":
            return do(self._turn_page if self._shows_sheet else self._enter_pressed)
        if self._row.asks == "seat":
            columns = self.sheet.columns
            wanted = key.isdecimal() and int(key) - 1 in self.shown.state.playing_columns
            return do(self._choose_by_key, columns[int(key) - 1][0]) if wanted else None
        keys = self._keys()
        if key.isdecimal() and int(key) in keys and all(each in range(10) for each in keys):
            return do(self._choose_by_key, int(key))
        return do(self._press, ERASE if key == "Backspace" else key)

    async def end(self, entry: Entry) -> None:
        await self.scoring.score(entry)

    def select_cell(self, cell: Cell) -> None:
        self._move_to(self._typed.spot(cell))

    def cell_undone(self, cell: Cell) -> None:
        self.cursor.follow_undo(self._typed.spot(cell))
        self._follow_cursor()

    def cell_redone(self, cell: Cell) -> None:
        self.cursor.follow_redo(self._typed.spot(cell))
        self._follow_cursor()

    def _turn_page(self) -> None:
        self._shows_sheet = not self._shows_sheet
        self._paper.follow_again()
        self.callbacks.announce_question()

    def _follow_cursor(self) -> None:
        self._shows_sheet = False
        for view in (self._paper, self._rows, self._card):
            view.follow_again()

    async def _select(self, spot: Spot) -> None:
        self._move_to(spot)
        await self._finish_number()

    def _move_to(self, spot: Spot) -> None:
        self.cursor.move_to(spot, is_placed=True)
        self._follow_cursor()
        self.callbacks.announce_question()

    async def _finish_number(self) -> None:
        await self.callbacks.set_view(self.cursor.typing_key, 0)

    def _keys(self) -> tuple[Score, ...]:
        if self.cursor.wants_keypad:
            return ()
        # A bonus has its common numbers alone. Any other row has them above the keypad.
        spot = self.cursor.spot
        return self._typed.keys(spot) or (self._row.quick if self.scoring.is_optional(spot) else ())

    @property
    def _offer(self) -> Score | None:
        """What the check leaves for the cell, while it is empty and its player takes part."""
        spot, typed = self.cursor.spot, self._typed
        if typed.text(spot) or not (offer := typed.offer(spot)):
            return None
        passed = [s for s in self.scoring.missing if s.column == spot.column and s.row < spot.row]
        return None if passed and typed.only_absences(passed) else offer

    def _advance(self, say: Translator) -> tuple[str, Do, bool]:
        """The forward button's label and action, and whether it is the thing to tap."""
        if (offer := self._offer) is not None:
            return say("board.use", value=offer), do(self._choose, offer), True
        if self.cursor.next_spot is not None:
            key = "board.next" if self.sheet.pad is PLAIN else "board.next-cell"
            return say(key), do(self._go_on), False
        is_complete = self.scoring.is_complete
        if self.shown.own_seat is not None and self.cursor.own_text and not is_complete:
            return say("board.done"), do(self._go_on), True
        if self.cursor.lacks_own(self.scoring.missing):
            # With a cell empty, this scores nothing: it says what is missing.
            return say("board.done"), do(self.scoring.score), False
        key = "board.score" if self.shown.match.has_rounds else "board.finish"
        return say(key), do(self.scoring.score), is_complete

    def _advance_button(self, ui: Ui, width: float) -> ft.Control:
        label, action, is_main = self._advance(ui.say)
        # By name, so that it keeps the keyboard's focus when the keys before it come and go.
        return named("advance", w.button, ui, label, action, _look(is_main), width=width, radius=14)

    async def _go_on(self, anyway: bool = False, from_a_key: bool = False) -> None:
        """A number that cannot be true is questioned while the player is still at hand."""
        say, column = self.callbacks.translator(), self.cursor.spot.column
        try:
            if not anyway and self.sheet.pad is not PLAIN:
                if not from_a_key:
                    self._typed.round.check_cell(self._row, column)
                self._typed.check_early(self._row)
        except IllegalEntry as refusal:
            keep = do(self._go_on, True)
            self.callbacks.tell(Notice(say.problem(refusal), True, say("board.keep"), keep))
            return
        is_last = self.shown.own_seat is not None and self.cursor.next_spot is None
        if is_last and not self.scoring.is_complete:
            self.callbacks.tell(Notice(say("board.column-done"), warning=False))
        self.cursor.go_on()
        self._follow_cursor()
        self.callbacks.announce_question()
        await self._finish_number()

    async def _write(self, text: str, *, is_finished: bool) -> None:
        cell = self._typed.cell(self.cursor.spot)
        if self.cursor.has_moved_unseen:
            raise Refusal(Code.STALE)
        typing = self.cursor.typing_view(text, is_finished=is_finished)
        await self.callbacks.pick(cell.seat, text, cell.row, typing)
        self._follow_cursor()

    async def _choose(self, value: Score) -> None:
        await self._write(plain_number(value), is_finished=True)
        if self._typed.rules_of_entry.any_order:
            self.cursor.stay_in_own_column()
        else:
            await self._go_on(from_a_key=True)

    async def _choose_by_key(self, value: Score) -> None:
        before = self.cursor.spot
        await self._choose(value)
        has_moved = self.cursor.spot != before
        self._led_to = (self.cursor.spot, self._typed) if has_moved else None

    async def _enter_pressed(self) -> None:
        """People end a number with Enter. After a digit that went on, it would skip a player."""
        ends_number = self._led_to == (self.cursor.spot, self._typed)
        takes_last_offer = self._offer is not None and self.cursor.next_spot is None
        self._led_to = None
        if takes_last_offer or not ends_number:
            await call(self._advance(self.callbacks.translator())[1])

    async def _press(self, key: str) -> None:
        value = self._typed.text(self.cursor.spot)
        value = typed("" if value != self.cursor.own_text and replaces(value, key) else value, key)
        add_up(value)
        await self._write(value, is_finished=not value)
        self.cursor.own_text = value

    def _explain_typed(self, seat: int) -> None:
        say, column = self.callbacks.translator(), self.sheet.column_of(seat)
        lines = explanation_lines(say, self._typed.round.explanation(column))
        words = "\n".join(lines) or say("explain.nothing")
        self.callbacks.open_dialog(
            Dialog(say("explain.title", seat=seat), lambda ui: [w.text(ui, words, 16, margin=6)])
        )


def _look(marked: bool) -> w.Kind:
    return "strong" if marked else "plain"
