"""The board of a game without points: its winners, its order, or whether the table won together."""

from collections.abc import Sequence

import flet as ft

from companion.games.score_sheet.entries import End, EndInOrder
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.boards.score_sheet.placing import Placing, option_row
from companion.ui.boards.score_sheet.result_tiles import INSET
from companion.ui.boards.score_sheet.way import Way
from companion.ui.runtime import Do, Ui, do

# The view's key for tapping everyone in order, and not only the winners.
IN_ORDER = "in-order"


class WhoWon(Way):
    """Each tapped side gets a pick, so that it is saved, shared and undone like a typed number."""

    _ties = False

    @property
    def _placing(self) -> Placing:
        shown, columns = self.shown, self.sheet.columns
        state = shown.state
        if state.over and isinstance(state.ended, EndInOrder):
            return Placing(columns, dict(enumerate(state.ranks)), in_order=True)
        if state.over:
            return Placing(columns, dict.fromkeys(state.winning_columns, 1))
        picks = {n: shown.picks.get(columns[n][0], "") for n in state.playing_columns}
        turns = {column: int(pick) for column, pick in picks.items() if pick.isdecimal()}
        in_order = bool(shown.view.get(IN_ORDER))
        return Placing(columns, turns, in_order, self._ties, state.gone_columns)

    def question(self, say: Translator) -> tuple[str, str]:
        if self.sheet.cooperative:
            return say("ask.together"), say("ask.together.hint")
        return self._placing.question(say)

    def play_area(
        self, ui: Ui, width: float, height: float, explain: Sequence[Do] | None
    ) -> ft.Control:
        sides, only_shows = self.sides(ui), self.shown.read_only or self.sheet.cooperative
        taps = None if only_shows else [do(self._tap, n) for n in range(len(sides))]
        size = (width - 2 * INSET, height - 2 * INSET)
        return ft.Container(self._placing.tiles(ui, sides, taps, size), padding=INSET)

    def controls(self, ui: Ui, width: float) -> list[ft.Control]:
        say, half, placing = ui.say, w.shares(width, 2), self._placing
        if self.sheet.cooperative:
            lost = w.button(ui, say("board.we-lost"), self._verdict(False), width=half)
            won = w.button(ui, say("board.we-won"), self._verdict(True), "strong", width=half)
            return [w.row([lost, won])]
        ways = [
            (key, do(self.callbacks.set_view, IN_ORDER, in_order), in_order == placing.in_order)
            for in_order, key in enumerate(("board.winners", "board.in-order"))
        ]
        if placing.in_order:
            other = option_row(ui, half, [("board.tie", do(self._toggle_tie), self._ties)])
        else:
            other = w.button(ui, say("board.nobody-won"), self._verdict(False), width=half)
        look: w.Kind = "strong" if placing.turns else "dim"
        done = w.button(ui, say("board.done"), do(self._finish), look, width=half)
        return [option_row(ui, width, ways), w.row([other, done])]

    def action_for_key(self, key: str) -> Do | None:
        """A digit taps a side, + ties the next one, and Enter finishes. Together, + wins."""
        if self.sheet.cooperative:
            return self._verdict(key == "+") if key in ("+", "-") else None
        if key.isdecimal() and (column := (int(key) - 1) % 10) in self.shown.state.playing_columns:
            return do(self._tap, column)
        return {"Enter": do(self._finish), "+": do(self._toggle_tie)}.get(key)

    def _verdict(self, everyone_won: bool) -> Do:
        winners = tuple(range(self.sheet.seat_count)) if everyone_won else ()
        return do(self.callbacks.enter, End(winners))

    def _toggle_tie(self) -> None:
        self._ties = not self._ties

    async def _tap(self, column: int) -> None:
        placing = self._placing
        turn = placing.turn_after_tap(column)
        await self.callbacks.pick(self.sheet.columns[column][0], str(turn or ""))
        self._ties = self._ties and not placing.turns

    async def _finish(self) -> None:
        await self.callbacks.enter(self._placing.entry())
