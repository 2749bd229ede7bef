"""The round-by-round score table, derived from a match's events."""

from dataclasses import dataclass, field
from typing import Any

from companion.core.fields import Score
from companion.core.match import Match
from companion.core.rules import ADJUSTED, RECOUNTED, Event, Moment


@dataclass
class Column:
    """A round, or the points that were set by hand before it (`by_hand`)."""

    round: int
    by_hand: bool
    start: int
    stop: int
    events: list[Event] = field(default_factory=list)

    def events_of(self, seat: int) -> list[Event]:
        return [event for event in self.events if event.seat == seat]

    def points(self, seat: int) -> Score | None:
        points = [event.points for event in self.events_of(seat) if event.points is not None]
        return sum(points) if points else None


def score_columns(match: Match[Any]) -> list[Column]:
    """A column's entries are `start:stop`. Those that only prepare a round are in none."""
    columns: list[Column] = []
    between = match.rules.between_rounds
    for index, moment in enumerate(match.moments):
        scoring = [event for event in moment.events if event.points is not None]
        if between(match.state_before(index)):
            if not scoring and between(moment.state):
                continue
            columns.append(Column(moment.round, _is_by_hand(match, moment), index, index))
        column = columns[-1]
        column.stop = index + 1
        if any(event.code == RECOUNTED for event in moment.events):
            column.events.clear()
        column.events.extend(scoring)
    return columns


def _is_by_hand(match: Match[Any], moment: Moment[Any]) -> bool:
    """Whether its points belong to no round: scores that were set, or a late joiner's start."""
    rules = match.rules
    if any(event.code == ADJUSTED for event in moment.events):
        return True
    if not (match.has_rounds and rules.between_rounds(moment.state)):
        return False
    after = rules.standing(moment.state)
    # A match that is over stays in its last round.
    return after.round + after.over <= moment.round


def running_totals(match: Match[Any], columns: list[Column], seat: int) -> list[Score]:
    """At the start, and after each column."""
    totals = [match.rules.standing(match.opening).scores[seat]]
    for column in columns:
        totals.append(totals[-1] + (column.points(seat) or 0))
    return totals


def scores_a_round(match: Match[Any], index: int) -> bool:
    """Whether the entry at `index` completes a round, and does not only prepare or adjust one."""
    between, moment = match.rules.between_rounds, match.moments[index]
    if not between(moment.state) or _is_by_hand(match, moment):
        return False
    scoring = any(event.points is not None for event in moment.events)
    return scoring or not between(match.state_before(index))


def rounds_played(match: Match[Any]) -> int:
    """Includes rounds that an `adjust` skipped, because the app joined the match late."""
    standing = match.standing
    begun = standing.round > 1 or any(not column.by_hand for column in score_columns(match))
    return standing.round if standing.over and begun else standing.round - 1


def at_first_move(match: Match[Any]) -> Match[Any]:
    """Before the first move that was entered. The start player can be changed until then."""
    columns = (column for column in score_columns(match) if not column.by_hand)
    return match.until(next((column.start for column in columns), len(match.moments)))


def opening_starter(match: Match[Any]) -> int | None:
    """Who really started. None for a match joined midway, whose start nobody entered."""
    opening = at_first_move(match)
    return None if match.rules.missed_rounds(opening.state) else opening.standing.first
