"""Totals only: one tap for each player's cards left, and one to score the round."""

import math
from typing import TYPE_CHECKING

import flet as ft

from companion.core.refusal import Refusal
from companion.core.rules import Event, clockwise
from companion.games.penguin_party.entries import First, Tally
from companion.games.penguin_party.plays import settlement
from companion.games.penguin_party.state import Table
from companion.messages.words import Words, signed
from companion.ui.art import penguin as art
from companion.ui.boards.penguin_party.recap import last_round
from companion.ui.boards.starter_row import starter_row
from companion.ui.look import GAP, TARGET, Ui
from companion.ui.memo import memo
from companion.ui.rehearsal import rehearsable
from companion.ui.taps import Do, do
from companion.ui.widgets.basics import (
    CENTRE,
    MIDDLE,
    SCREEN_CHANGE,
    Box,
    centred,
    fitting,
    outline,
    quiet,
    row,
    sprite,
    surface,
    tappable,
    text,
)
from companion.ui.widgets.buttons import Kind, button, shares
from companion.ui.widgets.drawing import drawn
from companion.ui.widgets.players import in_rows, player_name

if TYPE_CHECKING:
    from companion.ui.boards.penguin_party.board import PenguinBoard

_KEY_GAP = 4
_TALLEST_TILE = 108


class Totals:
    def __init__(self, board: "PenguinBoard") -> None:
        self._board = board
        # A player tapped out of order, which holds only for the table it was tapped on.
        self._chosen: tuple[Table, int] | None = None

    @property
    def counts(self) -> dict[int, int]:
        """Those who are out of the round are not asked again."""
        table = self._board.state
        picked = {s: int(v) for s, v in self._board.desk.picks.items() if v.isdecimal()}
        return {seat: table.left[seat] for seat in table.out} | picked

    @property
    def asking(self) -> int | None:
        table, counts = self._board.state, self.counts
        if self._chosen and self._chosen[0] is table:
            return self._chosen[1]
        latest = next(iter(self._board.desk.picks), -1)
        return next((s for s in clockwise(latest + 1, table.seats) if s not in counts), None)

    def question(self, say: Words) -> tuple[str, str]:
        if (seat := self.asking) is None:
            return say("ask.confirm"), say("ask.confirm.hint")
        return say("ask.count", seat=seat), say("ask.count.hint")

    def stage(self, ui: Ui, width: float, height: float) -> ft.Control:
        table = self._board.state
        inner = min(width - 16, 560)
        starters = starter_row(ui, self._board, First, inner)
        room = height - 12 - (ui.row + GAP if starters else 0)
        lines = 2 if table.seats > 3 and room >= 2 * 60 * min(ui.scale, 1.3) else 1
        across = math.ceil(table.seats / lines)
        size = (shares(inner, across), min(shares(room, lines), _TALLEST_TILE * ui.scale))
        parts = in_rows(self._tiles(ui, size), across, GAP)
        spare = room - lines * (size[1] + GAP)
        orca = (
            [sprite(ui, "orca", min(spare - 8, 130) * 1.6, min(spare - 8, 130))]
            if spare > 56
            else []
        )
        content = centred([*orca, *parts, *([starters] if starters else [])], GAP)
        return ft.Container(
            content, width=width, height=height, bgcolor=ui.colours.ice, alignment=CENTRE
        )

    def controls(self, ui: Ui, width: float) -> list[ft.Control]:
        numbers = range(self._board.state.hand_size + 1)
        lines = math.ceil(len(numbers) / ((width + _KEY_GAP) // (TARGET + _KEY_GAP)))
        across = math.ceil(len(numbers) / lines)
        each = shares(width, across, _KEY_GAP)
        keys = [
            button(
                ui,
                str(count),
                do(self._count, count),
                width=each,
                says=ui.say("board.cards", count=count),
                size=21,
                radius=14,
            )
            for count in numbers
        ]
        half = shares(width, 2)
        follow = button(
            ui, ui.say("board.follow"), do(self._board.follow, True), width=half, size=15
        )
        kind: Kind = "strong" if len(self.counts) == self._board.state.seats else "dim"
        score = button(
            ui, ui.say("board.score"), do(self._score), kind, width=half, target=SCREEN_CHANGE
        )
        pad = [row(keys[i : i + across], _KEY_GAP) for i in range(0, len(keys), across)]
        return [*pad, row([follow, score])]

    def _tiles(self, ui: Ui, size: tuple[float, float]) -> list[ft.Control]:
        board, counts, asking = self._board, self.counts, self.asking
        before = {} if counts else last_round(board.match)
        return [
            _tile(
                ui,
                seat,
                board.colour(ui, seat),
                settlement(seat, counts[seat], held) if seat in counts else before.get(seat),
                board.state.rounds_done if before and not board.desk.only_looking else None,
                seat == asking and not board.desk.only_looking,
                size,
                do(self._choose, seat),
            )
            for seat, held in enumerate(board.state.opening_scores)
        ]

    @rehearsable
    def _choose(self, seat: int) -> None:
        self._chosen = (self._board.state, seat)

    @rehearsable
    async def _count(self, count: int) -> None:
        seat = self.asking
        if seat is None:
            # Everyone is counted, so this changes the latest count.
            seat = next(iter(self._board.desk.picks), 0)
        await self._board.desk.pick(seat, str(count))
        self._chosen = None

    @rehearsable
    async def _score(self) -> None:
        counts, seats = self.counts, range(self._board.state.seats)
        for seat in seats:
            if seat not in counts:
                raise Refusal("count-missing", seat=seat)
        await self._board.enter(Tally(tuple(counts[seat] for seat in seats)))


@memo
def _tile(
    ui: Ui,
    seat: int,
    colour: str,
    outcome: Event | None,
    past_round: int | None,
    asked: bool,
    size: tuple[float, float],
    action: Do,
) -> ft.Control:
    """This round's count and its chips or, before any count, what the last round brought."""
    width, height = size
    big = min(32, height / ui.scale * 0.36)
    label = [ui.say("board.count-of", seat=seat)]
    parts = [player_name(ui, seat, colour, width, 15)]
    if outcome and past_round is None:
        cards = ui.say("board.cards", count=outcome.facts["left"])
        parts.append(text(ui, cards, fitting(ui, cards, width - 8, big * 0.8), bold=True, lines=1))
        label.append(cards)
    else:
        parts.append(text(ui, "?", big * 0.8, bold=True, colour=ui.colours.quiet))
    if outcome and outcome.points is not None:
        points = signed(outcome.points)
        if past_round is not None:
            points = f"{ui.say('match.round-short', round=past_round)} {points}"
        chips = max(
            0, min(width - 62 * ui.scale, 14 * (outcome.facts["red"] + outcome.facts["yellow"]) + 2)
        )
        line: list[ft.Control] = [quiet(ui, points, 13, bold=True, lines=1)]
        if chips >= 15:
            line.append(drawn(art.chip_row(outcome.facts["red"], outcome.facts["yellow"], chips)))
        parts.append(row(line, 4, alignment=MIDDLE))
        label.append(ui.say.event(outcome))
    box: Box = surface(ui, ui.colours.paper, 14) | ({"border": outline(3, colour)} if asked else {})
    return tappable(
        ui,
        ui.say.sentences(label),
        action,
        centred(parts),
        selected=asked,
        width=width,
        height=height,
        alignment=CENTRE,
        **box,
    )
