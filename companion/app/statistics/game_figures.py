"""What a game's page says. Each figure comes with the size of its sample."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import fmean, median
from typing import NamedTuple

from companion.app.index.summary import Summary
from companion.core.fields import Score


class Figure(NamedTuple):
    value: float
    sample: int


class Scored(NamedTuple):
    match: Summary
    seat: int


class Record(NamedTuple):
    score: Score
    # Each match and seat in which it was scored, oldest first.
    scored: list[Scored]


class StartPlayer(NamedTuple):
    wins: int
    expected_wins: float
    matches: int


class GameFigures(NamedTuple):
    plays: int
    record: Record | None
    average_score: Figure | None
    # Both are medians.
    winning_score: Figure | None
    minutes: Figure | None
    start_player: StartPlayer | None
    # By a category's English name: the average points of everyone, and of the winners.
    categories: dict[str, tuple[Figure, Figure | None]]


def game_figures(newest_first: Sequence[Summary]) -> GameFigures:
    played = [each for each in newest_first if each.counts]
    # Scores under different rules do not compare, so the latest match decides.
    scored = [
        each for each in played if each.is_complete and any(s is not None for s in each.scores)
    ]
    scored = [each for each in scored if each.scored_under == scored[0].scored_under]
    scores = [each.full_scores[team[0]] for each in scored for team in each.teams]
    winning = [each.scores[each.winners[0]] for each in scored if each.winners]
    return GameFigures(
        len(played),
        _record(scored),
        _figure(scores),
        _figure(winning, median),
        _figure([each.minutes for each in played if each.tells_length], median),
        _start_player(played),
        _categories(scored),
    )


def _record(newest_first: Sequence[Summary]) -> Record | None:
    best: Record | None = None
    for summary in reversed(newest_first):
        for seat, score in enumerate(summary.full_scores if summary.sets_records else ()):
            if score is not None and (best is None or summary.is_better(score, best.score)):
                best = Record(score, [])
            if best and score == best.score:
                best.scored.append(Scored(summary, seat))
    return best


def _start_player(played: Sequence[Summary]) -> StartPlayer | None:
    """The start player's wins, and those that chance would give, which shared wins add to."""
    known = [
        s for s in played if s.first is not None and s.winners and s.is_ranked and s.side_count > 1
    ]
    wins = sum(each.first in each.winners for each in known)
    winning_sides = (sum(team[0] in each.winners for team in each.teams) for each in known)
    expected = sum(n / each.side_count for n, each in zip(winning_sides, known, strict=True))
    return StartPlayer(wins, expected, len(known)) if known else None


def _categories(played: Sequence[Summary]) -> dict[str, tuple[Figure, Figure | None]]:
    everyone, winners = defaultdict(list), defaultdict(list)
    for summary in played:
        scores = summary.full_scores
        for name, points in summary.categories.items():
            for seat in (team[0] for team in summary.teams if scores[team[0]] is not None):
                everyone[name].append(points[seat])
                if seat in summary.winners:
                    winners[name].append(points[seat])
    means = {name: _figure(points) for name, points in everyone.items()}
    return {name: (mean, _figure(winners[name])) for name, mean in means.items() if mean}


def _figure(
    values: Sequence[Score | None], average: Callable[[list[float]], float] = fmean
) -> Figure | None:
    given = [float(each) for each in values if each is not None]
    return Figure(average(given), len(given)) if given else None
