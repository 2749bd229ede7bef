"""Totals only: one tap for each player's cards left, and one to score the round."""

from collections.abc import Mapping, Sequence

import flet as ft

from companion.core.rules import Event, clockwise
from companion.games.penguin_party.counting import known_counts, tally_of, uncounted
from companion.games.penguin_party.entries import First
from companion.games.penguin_party.plays import settlement
from companion.games.penguin_party.recap import last_round
from companion.games.penguin_party.state import Table
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.boards.board import BoardCallbacks, Snapshot
from companion.ui.boards.penguin_party.count_keys import count_keys
from companion.ui.boards.penguin_party.player_rows import PlayerRow, least_height, player_rows
from companion.ui.boards.start_player import let_start, other_starters
from companion.ui.runtime import Do, Notice, Ui, do, memo


class Totals:
    def __init__(self, callbacks: BoardCallbacks[Table], follow_pyramid: Do) -> None:
        self._callbacks, self._follow_pyramid = callbacks, follow_pyramid
        # A player tapped out of order, with the state that this is valid for.
        self._chosen: tuple[Table, int] | None = None
        # Whom this screen counted last. Another screen's counts do not move it.
        self._counted = (self._shown.state, -1)
        # Those still to be asked again, after counts that cannot be true.
        self._recount: tuple[Table, list[int]] | None = None

    @property
    def _shown(self) -> Snapshot[Table]:
        return self._callbacks.snapshot()

    @property
    def _last(self) -> int:
        table, seat = self._counted
        return seat if table == self._shown.state else -1

    @property
    def _doubted(self) -> list[int]:
        return self._recount[1] if self._recount and self._recount[0] == self._shown.state else []

    @property
    def counts(self) -> dict[int, int]:
        return known_counts(self._shown.state, self._shown.picks)

    def _asking(self, picks: Mapping[int, str]) -> int | None:
        """Whose count the keys give. For a seated guest it is their own, until they tap a row."""
        table = self._shown.state
        if self._chosen and self._chosen[0] == table:
            return self._chosen[1]
        if self._shown.own_seat is not None:
            return self._shown.own_seat
        wanted = [*uncounted(table, picks), *self._doubted]
        start = self._last + 1 if self._last in picks else 0
        return next((seat for seat in clockwise(start, table.seats) if seat in wanted), None)

    def question(self, say: Translator) -> tuple[str, str]:
        shown = self._shown
        seat, missing = self._asking(shown.picks), uncounted(shown.state, shown.picks)
        if seat is None:
            return say("ask.confirm"), say("ask.confirm.hint")
        if seat == self._shown.own_seat and seat not in (*missing, *self._doubted):
            question = say("ask.waiting", seats=missing) if missing else say("ask.confirm")
            return question, say("ask.own.hint")
        return say("ask.count", seat=seat), say("ask.count.hint")

    def least_height(self, ui: Ui) -> float:
        return least_height(ui, self._shown.state.seats)

    def play_area(
        self, ui: Ui, width: float, height: float, explain: Sequence[Do] | None = None
    ) -> ft.Control:
        shown, table = self._shown, self._shown.state
        past = {} if self.counts else last_round(shown.match)
        recap = [past.get(seat) for seat in range(table.seats)]
        rows = self._rows(ui, past, explain)
        return player_rows(ui, rows, recap, table.rounds_done if past else 0, (width, height))

    def controls(self, ui: Ui, width: float) -> list[ft.Control]:
        keys = count_keys(ui, self._shown.state.hand_size, width, self._count)
        complete = len(self.counts) == self._shown.state.seats
        return [*keys, _last_row(ui, width, self._follow_pyramid, do(self._score), complete)]

    def _rows(
        self, ui: Ui, past: Mapping[int, Event], explain: Sequence[Do] | None
    ) -> list[PlayerRow]:
        shown, table, counts = self._shown, self._shown.state, self.counts
        playing, first = not shown.read_only, None if table.over else table.first
        starters = other_starters(shown, First)
        highlighted = self._asking(shown.picks) if playing else first
        cards = counts if playing else counts or {seat: e.facts["left"] for seat, e in past.items()}
        return [
            PlayerRow(
                seat,
                shown.colour(ui, seat),
                table.scores[seat],
                settlement(seat, counts[seat], held) if seat in counts else None,
                cards.get(seat),
                highlighted=seat == highlighted,
                starts=seat == first,
                select=do(self.select_seat, seat) if playing else None,
                let_start=do(self._let_start, seat) if seat in starters else None,
                explain=explain[seat] if explain else None,
            )
            for seat, held in enumerate(table.opening_scores)
        ]

    async def _let_start(self, seat: int) -> None:
        await let_start(self._callbacks, First(seat))

    def leave_seat(self, seat: int) -> None:
        if self._chosen == (self._shown.state, seat):
            self._chosen = None

    def select_seat(self, seat: int) -> None:
        self._chosen = (self._shown.state, seat)

    def action_for_key(self, key: str) -> Do | None:
        if key.isdecimal() and int(key) <= self._shown.state.hand_size:
            return do(self._count, int(key))
        return {"Enter": do(self._score), "+": do(self._count_one_more)}.get(key)

    async def _count(self, count: int) -> None:
        picks = self._shown.picks_seen
        seat = self._asking(picks)
        if seat is None:
            # Everyone is counted, so this changes the latest count, if it was given here.
            if self._last != next(iter(picks), None):
                self._callbacks.tell(Notice(self._callbacks.translator()("ask.confirm.hint")))
                return
            seat = self._last
        await self._callbacks.pick(seat, str(count))
        table = self._shown.state
        self._recount = (table, [each for each in self._doubted if each != seat])
        self._chosen, self._counted = None, (table, seat)

    async def _count_one_more(self) -> None:
        """A keyboard has no keys above 9."""
        count = self.counts.get(self._last)
        if count is not None and count < self._shown.state.hand_size:
            await self._callbacks.pick(self._last, str(count + 1))

    def ask_again(self) -> None:
        """Goes round once more, as nothing tells which count is the wrong one."""
        table = self._shown.state
        self._recount = (table, [seat for seat in range(table.seats) if seat not in table.out])
        self._chosen, self._counted = None, (table, -1)

    async def _score(self) -> None:
        tally = tally_of(self._shown.state, self._shown.picks)
        if self._shown.allows(tally):
            self._recount = None
        else:
            self.ask_again()
        await self._callbacks.enter(tally)


@memo
def _last_row(ui: Ui, width: float, follow: Do, score: Do, complete: bool) -> ft.Control:
    half = w.shares(width, 2)
    return w.row(
        [
            w.button(ui, ui.say("board.follow"), follow, width=half, size=15),
            w.button(ui, ui.say("board.score"), score, "strong" if complete else "dim", width=half),
        ]
    )
