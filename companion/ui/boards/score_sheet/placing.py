"""A game without points: who won, the order, or whether the table won together."""

import math
from collections.abc import Sequence

import flet as ft

from companion.core.refusal import Refusal
from companion.games.score_sheet.entries import End, EndInOrder
from companion.games.score_sheet.refusals import SheetCode
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.boards.score_sheet.way import Way
from companion.ui.runtime import GAP, Do, Ui, do, memo
from companion.ui.widgets.players import Side

_HIGHEST_TILE = 120


class Placing(Way):
    """Each tapped side gets a pick. Its value rises with each tap, and is the same for a tie."""

    _ties = False

    @property
    def _turns(self) -> dict[int, int]:
        """By column."""
        picks, columns = self.shown.picks, enumerate(self.sheet.columns)
        return {n: int(t) for n, seats in columns if (t := picks.get(seats[0], "")).isdecimal()}

    @property
    def _places(self) -> dict[int, int]:
        state, turns = self.shown.state, self._turns
        if state.over:
            return dict(enumerate(state.ranks)) if self.shown.match.is_ranked else {}
        return {n: 1 + sum(other < turn for other in turns.values()) for n, turn in turns.items()}

    def question(self, say: Translator) -> tuple[str, str]:
        if self.sheet.cooperative:
            return say("ask.together"), say("ask.together.hint")
        if self._ties and self._turns:
            return say("ask.tie"), say("ask.tie.hint")
        if not self._turns:
            return say("ask.winner"), say("ask.winner.hint")
        if len(self._turns) >= len(self.sheet.columns) - 1:
            return say("ask.finish"), say("ask.finish.hint")
        return say("ask.next-place"), say("ask.next-place.hint")

    def play_area(
        self, ui: Ui, width: float, height: float, explain: Sequence[Do] | None
    ) -> ft.Control:
        sides, places, inner = self.sides(ui), self._places, min(width - 16, 720)
        if self.sheet.cooperative:
            return _together(ui, sides, width, height)
        most_rows = max(1, int((height + GAP) / (ui.row + GAP)))
        across = min(math.ceil(len(sides) / most_rows), 5)
        high = min(_HIGHEST_TILE, w.shares(height, math.ceil(len(sides) / across)))
        size = (w.shares(inner, across), high)
        names = w.short_names_for(ui, sides, (size[0] - 16) * (1 + (high >= 70)) - 30)
        tappable = not self.shown.read_only
        tiles = [
            _tile(ui, side, names[n], places.get(n), size, do(self._tap, n) if tappable else None)
            for n, side in enumerate(sides)
        ]
        return w.centred(w.in_rows(tiles, across, GAP), GAP, width=width, height=height)

    def controls(self, ui: Ui, width: float) -> list[ft.Control]:
        say, everyone = ui.say, tuple(range(self.sheet.seat_count))
        if self.sheet.cooperative:
            left = say("board.we-lost"), do(self.callbacks.enter, End(())), False
            right = say("board.we-won"), do(self.callbacks.enter, End(everyone)), True
        else:
            left = say("board.tie"), do(self._toggle_tie), self._ties
            right = say("board.finish"), do(self._finish), bool(self._turns)
        half = w.shares(width, 2)
        buttons = [
            w.button(ui, label, action, "strong" if on else "plain", width=half)
            for label, action, on in (left, right)
        ]
        return [w.row(buttons)]

    def action_for_key(self, key: str) -> Do | None:
        """A digit taps a side, + ties the next one, and Enter finishes. Together, + wins."""
        if self.sheet.cooperative:
            winners = tuple(range(self.sheet.seat_count)) if key == "+" else ()
            return do(self.callbacks.enter, End(winners)) if key in ("+", "-") else None
        if key.isdecimal() and (column := (int(key) - 1) % 10) < len(self.sheet.columns):
            return do(self._tap, column)
        return {"Enter": do(self._finish), "+": do(self._toggle_tie)}.get(key)

    def _toggle_tie(self) -> None:
        self._ties = not self._ties

    async def _tap(self, column: int) -> None:
        turns = self._turns
        latest = max(turns.values(), default=0)
        turn = latest if self._ties and turns else latest + 1
        await self.callbacks.pick(
            self.sheet.columns[column][0], "" if column in turns else str(turn)
        )
        self._ties = self._ties and not turns

    async def _finish(self) -> None:
        """Those who were not tapped share the last place."""
        places, columns = self._places, self.sheet.columns
        if not places:
            raise Refusal(SheetCode.NO_WINNER)
        if max(places.values()) == 1:
            await self.callbacks.enter(End(tuple(seat for n in places for seat in columns[n])))
        else:
            order = tuple(places.get(n, len(places) + 1) for n in range(len(columns)))
            await self.callbacks.enter(EndInOrder(places=order))


def _together(ui: Ui, sides: Sequence[Side], width: float, height: float) -> ft.Control:
    few = len(sides) <= 8
    size = min(64, w.shares(width - 32, len(sides)))
    discs = [w.avatar(ui, side.name, side.colour, size) for side in sides if few]
    names = ui.say.listed(ui.say.briefly().names)
    words = w.text(ui, names, 20 if few else 14, bold=True, centred=True, width=width - 32)
    return w.centred([w.row(discs, alignment=w.MIDDLE), words], 16, width=width, height=height)


@memo
def _tile(
    ui: Ui, side: Side, name: str, place: int | None, size: tuple[float, float], tap: Do | None
) -> ft.Control:
    width, height = size
    ink = ui.colours.on_strong if place else side.colour
    lines = 1 + (height >= 70)
    letters = w.fitting(ui, name, (width - 16) * lines - 30, 22)
    face: list[ft.Control] = [
        w.text(ui, name, letters, bold=True, colour=ink, lines=lines, centred=True, expand=True)
    ]
    if place:
        face.insert(0, w.text(ui, str(place), min(30, width / 6), bold=True, colour=ink))
    return w.tappable(
        ui,
        ui.say("board.placed", name=side.name, place=place) if place else side.name,
        tap,
        w.row(face, 4),
        selected=bool(place),
        width=width,
        height=height,
        alignment=w.CENTRE,
        padding=ft.Padding.symmetric(horizontal=min(16, width / 16)),
        **w.surface(ui, side.colour if place else None, 20),
    )
