"""Where a score sheet stands: the totals, whether it is over, and in what order."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from companion.core.fields import Score
from companion.games.pads.formula import Exact
from companion.games.pads.scoring import Numbers, Round
from companion.games.score_sheet.entries import End, EndInOrder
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
        return self.named or self.scored

    @property
    def running_totals(self) -> tuple[Score, ...]:
        return tuple(self.sheet.start if total is None else total for total in self.totals)

    @cached_property
    def winning_columns(self) -> tuple[int, ...]:
        sheet, ended, columns = self.sheet, self.ended, range(len(self.totals))
        if isinstance(ended, EndInOrder):
            return tuple(column for column in columns if ended.places[column] == 1)
        if ended and ended.winners is not None:
            return tuple(sorted({sheet.column_of(seat) for seat in ended.winners}))
        if sheet.cooperative:
            return tuple(columns) if self.reached and self.target_is_a_goal else ()
        if not self.scored:
            return ()
        if self.finisher is not None:
            return (self.finisher,)
        merits = [self._merit(column) for column in columns]
        return tuple(column for column in columns if merits[column] == min(merits))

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
        is_level = winner is not None and self.totals.count(self.totals[winner]) > 1
        return winner if is_level and not others else None

    @property
    def target_is_a_goal(self) -> bool:
        """False where reaching it loses, as in Hearts."""
        sheet = self.sheet
        return sheet.target is not None and (sheet.target < sheet.start) == sheet.lowest_wins

    @property
    def ranks(self) -> tuple[int, ...]:
        """For each column. Winners rank first whatever their totals. Ties: 1, 1, 3."""
        winners, columns = self.winning_columns if self.over else (), range(len(self.totals))
        keys: list[tuple[Score | Exact, ...]]
        if isinstance(self.ended, EndInOrder):
            keys = [(place,) for place in self.ended.places]
        else:
            level = columns if self.sheet.cooperative else winners
            keys = [(0,) if column in level else self._merit(column) for column in columns]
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
        number = self.rounds_done + 1
        return Round(sheet.pad, numbers, number, self.running_totals, sheet.columns, waiting)

    def _merit(self, column: int) -> tuple[Score | Exact, ...]:
        """Lower is better. A column with no number comes last."""
        if (total := self.totals[column]) is None:
            return (2,)
        tie_break = self.tie_breaks[column] if self.tie_breaks else 0
        return 1, total if self.sheet.lowest_wins else -total, -tie_break
