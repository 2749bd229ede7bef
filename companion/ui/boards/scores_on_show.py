"""A running match's scores as its board shows them, for a place that has no board."""

from companion.app.match.journal import Journal
from companion.core.fields import Score
from companion.games import SHEET
from companion.ui.boards.score_sheet.at_a_glance import totals_on_show


def scores_on_show(journal: Journal) -> tuple[Score, ...] | None:
    """For each side. None for a game with no points."""
    match = journal.match
    if match.rules.id == SHEET:
        return totals_on_show(journal)
    teams = match.sides.seats_of_each(len(match.players))
    return tuple(match.standing.scores[team[0]] for team in teams)
