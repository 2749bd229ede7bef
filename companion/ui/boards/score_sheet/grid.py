"""Typing rounds and categories into a sheet."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.core.fields import Score, plain_number
from companion.core.refusal import Code, IllegalEntry, Refusal
from companion.core.rules import Cell, Entry
from companion.games.pads.pad import PLAIN, Row
from companion.games.score_sheet.entries import End
from companion.games.score_sheet.refusals import SheetCode
from companion.games.score_sheet.state import SheetState
from companion.games.score_sheet.sums import ERASE, add_up, replaces, typed
from companion.games.score_sheet.typed_round import Spot, TypedRound
from companion.text.actions import explanation_lines
from companion.text.translator import Translator, number
from companion.ui import widgets as w
from companion.ui.boards.board import BoardCallbacks
from companion.ui.boards.score_sheet.cursor import WENT_ON, Cursor
from companion.ui.boards.score_sheet.dialogs import together_dialog
from companion.ui.boards.score_sheet.keypad import GAP, key_rows, keypad
from companion.ui.boards.score_sheet.paper import Paper
from companion.ui.boards.score_sheet.way import Way
from companion.ui.runtime import Dialog, Do, Notice, Ui, do
from companion.ui.runtime.taps import call

_WIDEST = 900


class Grid(Way):
    def __init__(self, callbacks: BoardCallbacks[SheetState]) -> None:
        super().__init__(callbacks)
        self._paper, self.cursor = Paper(callbacks), Cursor(callbacks.snapshot)
        # The cell that a typed digit went on to by itself, and the pick that it made.
        self._led_to: tuple[Spot, int] | None = None

    @property
    def _typed(self) -> TypedRound:
        return self.cursor.typed

    @property
    def _row(self) -> Row:
        return self.sheet.pad.row[self.cursor.spot.row]

    def question(self, say: Translator) -> tuple[str, str]:
        spot, row = self.cursor.spot, self._row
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
        return "" if self._keys() or row.asks == "seat" else say("ask.points.hint")

    def play_area(
        self, ui: Ui, width: float, height: float, explain: Sequence[Do] | None
    ) -> ft.Control:
        shown, inner = self.shown, min(width - 16, _WIDEST * ui.scale)
        if explain and self.sheet.pad.kind == "categories" and self._typed.numbers:
            explain = [do(self._explain_typed, seat) for seat in range(len(shown.seated))]
        if shown.read_only:
            paper = self._paper.build(ui, (inner, height), explain)
        else:
            paper = self._paper.build(ui, (inner, height), explain, self.cursor.spot, self._select)
        top = ft.Alignment.TOP_CENTER
        return ft.Container(
            w.column([paper], width=inner), width=width, height=height, alignment=top
        )

    def controls(self, ui: Ui, width: float) -> list[ft.Control]:
        spot, row = self.cursor.spot, self._row
        given, offer = self._typed.number(spot), self._typed.offer(spot)
        if row.asks == "seat":
            sides, each = self.sides(ui), min(len(self.sheet.columns), 4)
            names = w.short_names_for(ui, sides, w.shares(width, each, GAP) - 12)
            seats = [
                (name, do(self._choose, side.seats[0]), _look(given in side.seats), side.colour)
                for name, side in zip(names, sides, strict=True)
            ]
            return [*key_rows(ui, width, seats, each), self._advance_button(ui, width)]
        if keys := self._keys():
            marked = offer if given is None else given
            buttons = [(number(k), do(self._choose, k), _look(k == marked), None) for k in keys]
            half = w.shares(width, 2, GAP)
            other = do(self.cursor.use_keypad)
            last = [
                w.button(ui, ui.say("board.other"), other, "dim", width=half, radius=14),
                self._advance_button(ui, half),
            ]
            return [*key_rows(ui, width, buttons), w.row(last, GAP)]
        fractions = bool(row.step % 1) if row.step else self.sheet.pad.decimals
        extra = "." if fractions else "00" if row.step and row.step % 100 == 0 else ""
        return keypad(ui, width, self._press, extra, lambda wide: self._advance_button(ui, wide))

    def action_for_key(self, key: str) -> Do | None:
        if key == "Enter":
            return do(self._enter_pressed)
        if self._row.asks == "seat":
            columns = self.sheet.columns
            wanted = key.isdecimal() and 1 <= int(key) <= len(columns)
            return do(self._choose_by_key, columns[int(key) - 1][0]) if wanted else None
        keys = self._keys()
        if key.isdecimal() and int(key) in keys and all(each in range(10) for each in keys):
            return do(self._choose_by_key, int(key))
        return do(self._press, ERASE if key == "Backspace" else key)

    async def end(self, entry: Entry) -> None:
        """Numbers that were typed but not yet scored count too."""
        await self._score(entry)

    def select_cell(self, cell: Cell) -> None:
        self._select(self._typed.spot(cell))

    def _select(self, spot: Spot) -> None:
        self.cursor.move_to(spot)
        self._paper.follow_again()
        self.callbacks.announce_question()

    def _keys(self) -> tuple[Score, ...]:
        return () if self.cursor.wants_keypad else self._typed.keys(self.cursor.spot)

    @property
    def _offer(self) -> Score | None:
        """What the check leaves for the cell, while it is empty."""
        spot = self.cursor.spot
        return None if self._typed.text(spot) else self._typed.offer(spot)

    @property
    def _advance(self) -> Do:
        if (offer := self._offer) is not None:
            return do(self._choose, offer)
        return do(self._score) if self.cursor.next_spot is None else do(self._go_on)

    def _advance_button(self, ui: Ui, width: float) -> ft.Control:
        following, pad = self.cursor.next_spot, self.sheet.pad
        if (offer := self._offer) is not None:
            label = ui.say("board.use", value=offer)
        elif following is None:
            label = ui.say("board.score" if self.shown.match.has_rounds else "board.finish")
        else:
            label = ui.say("board.next" if pad is PLAIN else "board.next-cell")
        kind = _look(following is None or offer is not None)
        return w.button(ui, label, self._advance, kind, width=width, radius=14)

    async def _go_on(self, anyway: bool = False) -> None:
        """A number that cannot be true is questioned while the player is still at hand."""
        say, column = self.callbacks.translator(), self.cursor.spot.column
        try:
            if not anyway and self.sheet.pad is not PLAIN:
                self._typed.round.check_cell(self._row, column)
        except IllegalEntry as refusal:
            keep = do(self._go_on, True)
            self.callbacks.tell(Notice(say.problem(refusal), True, say("board.keep"), keep))
            return
        if self.cursor.ends_own_column:
            self.callbacks.tell(Notice(say("board.column-done"), warning=False))
        was_typing = bool(self.cursor.own_text)
        self.cursor.go_on()
        self._paper.follow_again()
        self.callbacks.announce_question()
        if was_typing:
            await self.callbacks.set_view(WENT_ON, self.cursor.latest_pick)

    async def _write(self, text: str) -> None:
        seat, row = self._typed.cell(self.cursor.spot)
        await self.callbacks.pick(seat, text, row)
        self._paper.follow_again()

    async def _choose(self, value: Score) -> None:
        await self._write(plain_number(value))
        await self._go_on(anyway=True)

    async def _choose_by_key(self, value: Score) -> None:
        before = self.cursor.spot
        await self._choose(value)
        has_moved = self.cursor.spot != before
        self._led_to = (self.cursor.spot, self.cursor.latest_pick) if has_moved else None

    async def _enter_pressed(self) -> None:
        """People end a number with Enter. After a digit that went on, it would skip a player."""
        ends_number = self._led_to == (self.cursor.spot, self.cursor.latest_pick)
        takes_last_offer = self._offer is not None and self.cursor.next_spot is None
        self._led_to = None
        if takes_last_offer or not ends_number:
            await call(self._advance)

    async def _press(self, key: str) -> None:
        value = self._typed.text(self.cursor.spot)
        value = typed("" if value != self.cursor.own_text and replaces(value, key) else value, key)
        add_up(value)
        await self._write(value)
        self.cursor.own_text = value

    async def _score(self, end: Entry | None = None, anyway: bool = False) -> None:
        shown = self.shown
        scored = None if shown.state.over else self._typed.entry(anyway=anyway)
        if scored is None and end is None:
            raise Refusal(SheetCode.EMPTY_ROUND)
        refusal = scored and shown.match.rules.refusal(shown.state, scored)
        if refusal and refusal.code == Code.PAD_CHECK:
            say = self.callbacks.translator()
            insist = do(self._score, end, True)
            self.callbacks.tell(Notice(say.problem(refusal), True, say("board.anyway"), insist))
        elif scored and end is None and self._leaves_verdict_open(scored):
            verdict = partial(self._score, anyway=anyway)
            self.callbacks.open_dialog(together_dialog(self.callbacks, verdict))
        elif scored and end == End() and shown.match.enter(scored).standing.over:
            await self.callbacks.enter(scored)
        else:
            await self.callbacks.enter(*filter(None, [scored, end]))

    def _leaves_verdict_open(self, scored: Entry) -> bool:
        """No score says whether a table that plays together has won."""
        if not (self.sheet.cooperative and self.shown.is_live):
            return False
        after = self.shown.match.enter(scored).state
        return after.over and not after.reached

    def _explain_typed(self, seat: int) -> None:
        say, column = self.callbacks.translator(), self.sheet.column_of(seat)
        lines = explanation_lines(say, self._typed.round.explanation(column))
        words = "\n".join(lines) or say("explain.nothing")
        self.callbacks.open_dialog(
            Dialog(say("explain.title", seat=seat), lambda ui: [w.text(ui, words, 16, margin=6)])
        )


def _look(marked: bool) -> w.Kind:
    return "strong" if marked else "plain"
