"""The Stray Cat table."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

PLACES = 6
CARDS_EACH = 3
WINNING_SCORE = 6
NO_FOOD = (0,) * PLACES


class Phase(StrEnum):
    READY = "ready"
    LAYING = "laying"
    MOVING = "moving"
    OPENING = "opening"
    HOLDING = "holding"
    FEEDING = "feeding"


class Card(NamedTuple):
    seat: int
    place: int


class Outcome(NamedTuple):
    """What opening the face-down cards may show."""

    chases: int
    holds: tuple[int, ...]
    feeds: tuple[int, ...]


@dataclass(frozen=True)
class Table:
    scores: tuple[int, ...]
    cat: int
    first: int
    food: tuple[int, ...] = NO_FOOD
    turns_done: int = 0
    phase: Phase = Phase.READY
    laid: tuple[Card, ...] = ()
    steps: int = 0
    chased: tuple[int, ...] = ()
    holds: tuple[int, ...] = ()
    feeds: tuple[int, ...] = ()
    # The outcomes that the laid cards still allow; None when the cards were not entered.
    outcomes: frozenset[Outcome] | None = None
    # False after a `catch`, which tells neither where the cat is nor the food. Both are then 0.
    followed: bool = True
    # False once turns may have gone by unentered: between catches, or before joining midway.
    turns_counted: bool = True

    @property
    def seats(self) -> int:
        """The number of players."""
        return len(self.scores)

    @property
    def on_six(self) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(self.scores) if score >= WINNING_SCORE)

    @property
    def over(self) -> bool:
        return self.phase is Phase.READY and bool(self.on_six)

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(self.scores) if score == max(self.scores))

    @property
    def to_act(self) -> int:
        """Who lays the next card or makes the next step."""
        return (self.first + len(self.laid) + self.steps) % self.seats

    @property
    def reachable(self) -> tuple[int, ...]:
        """Each player moves the cat one place, so the distance is odd only with three players."""
        return tuple(p for p in range(PLACES) if (p - self.cat - self.seats) % 2 == 0)
