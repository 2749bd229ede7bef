"""Where a score sheet stands: the totals, whether it is over, and in what order."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from companion.core.fields import Score
from companion.games.pads.formula import Exact
from companion.games.pads.scoring import Numbers, Round
from companion.games.score_sheet.entries import Add, End, EndInOrder
from companion.games.score_sheet.setup import Sheet

T = TypeVar("T")


@dataclass(frozen=True)
class SheetState:
    sheet: Sheet
    # For each column. None until it has been given a number.
    totals: tuple[Score | None, ...]
    rounds_done: int = 0
    scored: bool = False
    # Whether a total has ended the match: at the target, or as the last one standing.
    reached: bool = False
    played_on: bool = False
    # After playing on, the column that then reached the target, and so wins a tie.
    finisher: int | None = None
    tie_breaks: tuple[Exact, ...] = ()
    # How much the pad's formulas have been asked to work out.
    work: int = 0
    ended: End | None = None
    # The seats of those who have left.
    left: frozenset[int] = frozenset()

    def is_playing(self, column: int) -> bool:
        """False once its player has left, or the last member of its team."""
        return not self.left.issuperset(self.sheet.columns[column])

    @property
    def playing_columns(self) -> list[int]:
        return [column for column in range(len(self.totals)) if self.is_playing(column)]

    @property
    def gone_columns(self) -> tuple[int, ...]:
        return tuple(column for column in range(len(self.totals)) if not self.is_playing(column))

    @property
    def can_share_finish(self) -> bool:
        """Whether others who reached the target in the same round may still be brought to it."""
        if not (self.sheet.pad.shared_finish and self.reached and self.target_is_a_goal):
            return False
        return not (self.ended or self.sheet.cooperative)

    @property
    def shared_finishes(self) -> list[Add]:
        """For the result: an entry for each player whom one more step would make a winner too."""
        if not self.can_share_finish:
            return []
        sheet = self.sheet
        step = -sheet.pad.steps[0] if sheet.lowest_wins else sheet.pad.steps[0]
        totals = ((c, self.running_totals[c]) for c in self.playing_columns)
        return [
            Add(sheet.columns[column][0], step)
            for column, total in totals
            if sheet.reaches_target(total + step) and not sheet.reaches_target(total)
        ]

    @property
    def over(self) -> bool:
        return bool(self.ended) or self.reached or self.rounds_done == self.sheet.rounds

    @property
    def named(self) -> bool:
        """Whether the players have said who won."""
        ended = self.ended
        return isinstance(ended, EndInOrder) or (ended is not None and ended.winners is not None)

    @property
    def has_result(self) -> bool:
        return self.named or self.scored or (self.reached and bool(self.left))

    @property
    def running_totals(self) -> tuple[Score, ...]:
        return tuple(self.sheet.start if total is None else total for total in self.totals)

    @cached_property
    def winning_columns(self) -> tuple[int, ...]:
        sheet, ended = self.sheet, self.ended
        columns = range(len(self.totals)) if sheet.cooperative else self.playing_columns
        if isinstance(ended, EndInOrder):
            first = min(ended.places[column] for column in columns) if 1 in ended.places else 1
            return tuple(column for column in columns if ended.places[column] == first)
        if ended and ended.winners is not None:
            return tuple(sorted({sheet.column_of(seat) for seat in ended.winners}))
        if sheet.cooperative:
            return tuple(columns) if self.reached and self.target_is_a_goal else ()
        if not self.has_result:
            return ()
        at_target = tuple(c for c in columns if sheet.reaches_target(self.totals[c]))
        if at_target and sheet.pad.shared_finish and self.target_is_a_goal:
            return at_target
        if self.finisher is not None:
            return (self.finisher,)
        best = min(map(self._merit, columns))
        return tuple(column for column in columns if self._merit(column) == best)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(
            sorted(s for column in self.winning_columns for s in self.sheet.columns[column])
        )

    @property
    def tie_break_winner(self) -> int | None:
        """The column that won alone by the pad's tie-break, from a total that another has too."""
        if self.named or self.sheet.cooperative or self.finisher is not None:
            return None
        winner, *others = self.winning_columns or (None,)
        totals = [self.totals[column] for column in self.playing_columns]
        is_level = winner is not None and totals.count(self.totals[winner]) > 1
        return winner if is_level and not others else None

    @property
    def target_is_a_goal(self) -> bool:
        """False where reaching it loses, as in Hearts."""
        sheet = self.sheet
        return sheet.target is not None and (sheet.target < sheet.start) == sheet.lowest_wins

    @property
    def ranks(self) -> tuple[int, ...]:
        """For each column. Winners rank first, and those who left last. Ties: 1, 1, 3."""
        winners, columns = self.winning_columns if self.over else (), range(len(self.totals))
        keys: list[tuple[Score | Exact, ...]]
        if isinstance(self.ended, EndInOrder):
            keys = [(place,) for place in self.ended.places]
        else:
            level = columns if self.sheet.cooperative else winners
            keys = [(0,) if column in level else self._merit(column) for column in columns]
        if self.left and not self.sheet.cooperative:
            keys = [(0, *keys[c]) if self.is_playing(c) else (1, *self._merit(c)) for c in columns]
        return tuple(1 + sum(other < key for other in keys) for key in keys)

    def for_each_seat(self, values: Sequence[T]) -> tuple[T, ...]:
        columns = self.sheet.columns
        seated = {
            seat: value for seats, value in zip(columns, values, strict=True) for seat in seats
        }
        return tuple(seated[seat] for seat in range(len(seated)))

    def round_with(self, numbers: Numbers) -> Round:
        """The round in play, with these numbers."""
        sheet = self.sheet
        waiting = frozenset(
            sheet.column_of(seat) for seat, missed in sheet.late if self.rounds_done < missed
        )
        gone = frozenset(c for c in range(len(self.totals)) if not self.is_playing(c))
        number, totals = self.rounds_done + 1, self.running_totals
        return Round(
            sheet.pad, numbers, number, totals, sheet.columns, sheet.constants, waiting, gone
        )

    def _merit(self, column: int) -> tuple[Score | Exact, ...]:
        """Lower is better. A column with no number comes last."""
        if (total := self.totals[column]) is None:
            return (2,)
        tie_break = self.tie_breaks[column] if self.tie_breaks and self.is_playing(column) else 0
        return 1, total if self.sheet.lowest_wins else -total, -tie_break
