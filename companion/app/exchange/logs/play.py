"""A match as a log states it, whatever kind of file the log is."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from companion.core.fields import Score
from companion.core.names import DIRECTION_CONTROLS, LONGEST_NAME, name_key, one_line
from companion.core.refusal import BadInput, Code, Refusal
from companion.games.pads.pad import MOST_PLAYERS

_WITHOUT_DIRECTION = dict.fromkeys(map(ord, DIRECTION_CONTROLS))


class Result(NamedTuple):
    """One player's result in a play. A guest has no name."""

    name: str
    # A number for each round. Most logs have only the total.
    points: tuple[Score | None, ...] = (None,)
    place: int | None = None
    # None where the log does not say.
    won: bool | None = None
    # A score that is no number, such as "Decisive".
    remark: str = ""
    started: bool = False
    # Who they are on the site that the log came from. It outranks the name.
    account: str = ""

    @property
    def total(self) -> Score | None:
        if len(self.points) == 1:
            return self.points[0]
        numbers = [each for each in self.points if each is not None]
        return sum(numbers) if numbers else None


class Expansion(NamedTuple):
    title: str
    bgg: int
    # The id of the play that the log has for it, beside its base game's.
    id: str


class Play(NamedTuple):
    title: str
    started: datetime | None
    results: tuple[Result, ...]
    # Empty unless the log has an id that is the play's own everywhere.
    id: str = ""
    location: str = ""
    note: str = ""
    minutes: int = 0
    bgg: int = 0
    ignored: bool = False
    cooperative: bool = False
    # Tableside's own CSV, whose ranks show for certain whether the lowest score won.
    exported: bool = False
    # Only that file has these two: the house rules, and the seats of those who left early.
    played_under: str = ""
    left: tuple[int, ...] = ()
    has_result: bool = True
    # How many of the log's plays with the same date and time were played before it.
    turn: int = 0
    expansions: tuple[Expansion, ...] = ()
    # Whether it is itself an expansion's play, which has found no base game.
    is_expansion: bool = False
    # The numbers of its rows in a sheet.
    rows: range = range(0)

    @property
    def stated_winners(self) -> tuple[int, ...]:
        """A winner's mark beats a place."""
        marked = tuple(seat for seat, each in enumerate(self.results) if each.won)
        return marked or tuple(seat for seat, each in enumerate(self.results) if each.place == 1)

    def checked(self) -> "Play":
        if len(self.results) > MOST_PLAYERS:
            raise BadInput(Code.TOO_LARGE, "log-players", most=MOST_PLAYERS)
        return self


@dataclass
class Log:
    name: str
    plays: list[Play] = field(default_factory=list)
    # Each has the fact `in_row` or `in_play`.
    refused: list[Refusal] = field(default_factory=list)
    notes: list[Refusal] = field(default_factory=list)
    # For a BoardGameGeek file: whose plays they are, and whether their other pages mark any win.
    account: str = ""
    marks_wins: bool = False

    def refuse(self, problem: Refusal, **where: object) -> None:
        problem.facts |= where
        self.refused.append(problem.with_traceback(None))


@lru_cache(maxsize=4096)
def player_name(text: str) -> str:
    """The text as a player's name, or empty if it cannot be one."""
    name = one_line(text.translate(_WITHOUT_DIRECTION))[:LONGEST_NAME].strip()
    return name if name_key(name) else ""
