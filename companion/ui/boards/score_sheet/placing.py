"""A result without points while it is being tapped, live or afterwards: winners, or an order."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import flet as ft

from companion.core.refusal import Refusal
from companion.core.rules import Teams
from companion.games.score_sheet.entries import End, EndInOrder
from companion.games.score_sheet.refusals import SheetCode
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.boards.score_sheet.result_tiles import Tile, result_tiles
from companion.ui.runtime import Do, Ui
from companion.ui.widgets.players import Side


class Placing(NamedTuple):
    columns: Teams
    # For each column that was tapped, a number that rises with each tap and is the same for a tie.
    turns: Mapping[int, int]
    # Otherwise everyone who was tapped has won.
    in_order: bool = False
    # Whether the next tap shares the latest place.
    ties: bool = False
    # The columns of those who have left.
    gone: tuple[int, ...] = ()

    @property
    def places(self) -> dict[int, int]:
        if not self.in_order:
            return dict.fromkeys(self.turns, 1)
        turns = self.turns.values()
        return {n: 1 + sum(other < turn for other in turns) for n, turn in self.turns.items()}

    def turn_after_tap(self, column: int) -> int | None:
        """None where the tap takes the column out again."""
        if column in self.turns:
            return None
        return max(self.turns.values(), default=0) + (not self._is_tying)

    def entry(self) -> End:
        """Those who were not tapped share the last place."""
        if not (places := self.places):
            raise Refusal(SheetCode.NO_WINNER)
        if max(places.values()) == 1:
            return End(tuple(sorted(seat for n in places for seat in self.columns[n])))
        last = len(places) + 1
        return EndInOrder(places=tuple(places.get(n, last) for n in range(len(self.columns))))

    def question(self, say: Translator) -> tuple[str, str]:
        if not self.in_order:
            return say("ask.winner"), say("ask.winner.hint")
        if self._is_tying:
            return say("ask.tie"), say("ask.tie.hint")
        if not self.turns:
            return say("ask.first-place"), say("ask.first-place.hint")
        if len(self.turns) >= len(self.columns) - len(self.gone) - 1:
            return say("ask.finish"), say("ask.finish.hint")
        return say("ask.next-place"), say("ask.next-place.hint")

    def tiles(
        self, ui: Ui, sides: Sequence[Side], taps: Sequence[Do] | None, size: tuple[float, float]
    ) -> ft.Control:
        places = self.places

        def tile(column: int, name: str) -> Tile:
            if column not in places:
                return Tile(name)
            if not self.in_order:
                return Tile(ui.say("board.winner", name=name), True)
            place = places[column]
            return Tile(ui.say("board.placed", name=name, place=place), True, place)

        tiles = [tile(column, side.name) for column, side in enumerate(sides)]
        return result_tiles(ui, sides, tiles, taps, size, self.gone)

    @property
    def _is_tying(self) -> bool:
        return self.in_order and self.ties and bool(self.turns)


def option_row(ui: Ui, width: float, options: Sequence[tuple[str, Do, bool]]) -> ft.Control:
    """Each has the key of its label, its action, and whether it is on."""
    each = w.shares(width, len(options))
    return w.row(
        [
            w.button(ui, ui.say(key), action, "strong" if on else "plain", width=each, selected=on)
            for key, action, on in options
        ]
    )
