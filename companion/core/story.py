"""Up to three things worth telling of a finished match. Each has a message `story.<code>`."""

from dataclasses import replace
from typing import Any

from companion.core.fields import Score
from companion.core.match import Match
from companion.core.rules import ADJUSTED, Event
from companion.core.score_table import score_columns

_MOST_TOLD = 3
_SMALLEST_GAP = 3


def story(match: Match[Any]) -> list[Event]:
    if not (match.standing.over and match.rules.has_result(match.state)):
        return []
    tie_break = filter(None, [match.rules.tie_break(match.state)])
    # First, as it explains why a good total ranks last.
    gone = match.rules.left_early(match.state)
    left = [Event("left", facts={"seats": gone})] if gone else []
    return [*left, *tie_break, *_comeback(match), *_highlights(match)][:_MOST_TOLD]


def _highlights(match: Match[Any]) -> list[Event]:
    """A score set by hand may take back anything that its seat did before, or none of it.

    So only what is true either way is told.
    """
    moments = list(enumerate(match.moments))
    set_at = {e.seat: n for n, moment in moments for e in moment.events if e.code == ADJUSTED}
    certain = [
        replace(moment, events=tuple(e for e in moment.events if n >= set_at.get(e.seat, 0)))
        for n, moment in moments
    ]
    rounds = [slice(c.start, c.stop) for c in score_columns(match) if not c.by_hand]
    as_entered = list(match.rules.highlights([match.moments[each] for each in rounds]))
    claims = match.rules.highlights([certain[each] for each in rounds])
    return [claim for claim in claims if claim in as_entered]


def _comeback(match: Match[Any]) -> list[Event]:
    """The largest gap that a sole winner made up by play, and not by scores set by hand."""
    if len(match.standing.winners) != 1 or match.sides.cooperative:
        return []
    (winner,) = match.standing.winners
    largest: Score = 0
    if _behind(match, match.state, winner)[0]:
        return []
    widest = max((max(s, -s) for s in _scores_of_stayers(match, match.state)), default=0)
    for column in score_columns(match):
        gap, best = _behind(match, match.moments[column.stop - 1].state, winner)
        if any(event.code == ADJUSTED for event in column.events):
            largest = 0
        # Far behind is a quarter of the match's largest total: an early lead may be tiny beside it.
        if gap >= _SMALLEST_GAP and 4 * gap >= max(best, -best, widest):
            largest = max(largest, gap)
    return [Event("comeback", winner, largest)] if largest else []


def _behind(match: Match[Any], state: Any, seat: int) -> tuple[Score, Score]:
    """How far the seat is from the best score, and that score. One with no score is not behind."""
    scores, gone = match.rules.reported_scores(state), match.rules.left_early(match.state)
    if (own := scores[seat]) is None or seat in gone:
        return 0, 0
    choose = min if match.rules.lowest_wins(match.setup) else max
    best = choose(_scores_of_stayers(match, state))
    return max(best - own, own - best), best


def _scores_of_stayers(match: Match[Any], state: Any) -> list[Score]:
    """Whoever left early was not overtaken, so their score is never the best."""
    scores, gone = match.rules.reported_scores(state), match.rules.left_early(match.state)
    return [score for seat, score in enumerate(scores) if score is not None and seat not in gone]
