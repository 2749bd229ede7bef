"""What a score sheet's board says of a match, for a place that has no board."""

from typing import Any

from companion.app.match.journal import Journal
from companion.core.fields import Score
from companion.core.match import Match
from companion.games.score_sheet.state import SheetState
from companion.games.score_sheet.typed_round import TypedRound
from companion.text.translator import Translator


def totals_on_show(journal: Journal) -> tuple[Score, ...] | None:
    """For each side, as on the sheet, where categories count once typed. None with no points."""
    state: SheetState = journal.match.state
    return None if state.sheet.pad.kind == "result" else TypedRound(state, journal.cells).totals()


def progress_of(say: Translator, match: Match[Any]) -> list[str]:
    """The round and the target, where there is one."""
    state: SheetState = match.state
    sheet, now, parts = state.sheet, match.standing.round, []
    if match.has_rounds and sheet.rounds:
        parts.append(say("board.of-rounds", round=now, rounds=sheet.rounds))
    elif match.has_rounds:
        parts.append(say("match.round", round=now))
    if sheet.target is not None:
        first = state.target_is_a_goal and not parts
        parts.append(say("board.first-to" if first else "board.target", target=sheet.target))
    return parts


def stage_of(say: Translator, match: Match[Any]) -> list[str]:
    sheet, parts = match.state.sheet, progress_of(say, match)
    if sheet.cooperative:
        parts.append(say("setup.sides.together"))
    elif sheet.lowest_wins and sheet.pad.kind != "result":
        parts.append(say("setup.wins.low"))
    return parts
