"""Makes a score sheet of what a play states, even where that contradicts itself."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from companion.core.fields import Score, as_number
from companion.core.match import Match
from companion.core.rules import Sides, Teams
from companion.games import GAMES
from companion.games.score_sheet.entries import End, EndInOrder, Leave, Tally
from companion.games.score_sheet.rules import ScoreSheet


class Stated(NamedTuple):
    """One seat's result. A rank of 0 and an empty team were not stated."""

    name: str
    score: Score | None
    won: bool
    rank: Score
    team: str
    has_left: bool


def finished_sheet(
    seats: Sequence[Stated], setup: Mapping[str, Any], *, cooperative: bool
) -> Match[Any]:
    teams = _teams(seats, fewest=1 if cooperative else 2)
    sides = [[seats[n] for n in team] for team in teams] or [[seat] for seat in seats]
    setup = {**setup, "teams": list(map(list, teams)), "cooperative": cooperative}
    match = Match.begin(GAMES[ScoreSheet.id], [seat.name for seat in seats], setup)
    points = _points(sides, summed=scores_differ(seats, teams))
    if any(each is not None for each in points):
        match = match.enter(Tally(points))
    match = match.enter(*map(Leave, _leavers(seats, match.sides)))
    winners = tuple(number for number, seat in enumerate(seats) if seat.won)
    plain = match.enter(End(winners))
    if cooperative or not winners:
        return plain
    by_score = tuple(plain.ranks[seats.index(side[0])] for side in sides)
    places = _places(sides, by_score)
    return plain if places == by_score else match.enter(EndInOrder(winners, places))


def scores_differ(seats: Sequence[Stated], teams: Teams) -> bool:
    """Whether any team-mates have scores of their own, and not just their team's."""
    return any(len({seats[n].score for n in team} - {None}) > 1 for team in teams)


def _leavers(seats: Sequence[Stated], sides: Sides) -> list[int]:
    """The result may have been edited since. A side that won has stayed, as has somebody."""
    left = {number for number, seat in enumerate(seats) if seat.has_left}
    for side in () if sides.cooperative else sides.seats_of_each(len(seats)):
        if seats[side[0]].won and left.issuperset(side):
            left.difference_update(side)
    return sorted(left) if len(left) < len(seats) else []


def _teams(seats: Sequence[Stated], fewest: int) -> Teams:
    """None if a team both won and lost. Whoever has no team plays alone."""
    # Shorter labels first, so that 10 comes after 9.
    labels = sorted({seat.team for seat in seats} - {""}, key=lambda label: (len(label), label))
    teams = [tuple(n for n, seat in enumerate(seats) if seat.team == label) for label in labels]
    teams += [(n,) for n, seat in enumerate(seats) if not seat.team]
    agreed = all(len({seats[n].won for n in team}) == 1 for team in teams)
    return tuple(teams) if labels and agreed and len(teams) >= fewest else ()


def _points(sides: list[list[Stated]], *, summed: bool) -> tuple[Score | None, ...]:
    given = ([seat.score for seat in side if seat.score is not None] for side in sides)
    return tuple(
        (as_number(float(sum(scores))) if summed else scores[0]) if scores else None
        for scores in given
    )


def _places(sides: list[list[Stated]], by_score: tuple[int, ...]) -> tuple[int, ...]:
    """The winners, then those with a rank, then the rest by their scores: 1, 2, 2, 4."""
    keys: list[tuple[int, Score]] = []
    for side, place in zip(sides, by_score, strict=True):
        ranks = [seat.rank for seat in side if seat.rank > 0]
        keys.append((0, 0) if side[0].won else (1, min(ranks)) if ranks else (2, place))
    return tuple(1 + sum(other < key for other in keys) for key in keys)
