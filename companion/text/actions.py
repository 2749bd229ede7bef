"""What a tap did to a match, in words."""

from collections.abc import Iterable
from typing import Any

from companion.app.match.journal import Journal
from companion.core.label import Label
from companion.core.match import Match
from companion.core.rules import Cell
from companion.text.translator import Translator


def last_action(say: Translator, journal: Journal) -> str:
    """What undo would take back. Empty if there is nothing."""
    action = journal.undoable
    if flag := journal.undoable_flag:
        return say(f"action.{flag}")
    if action is None:
        return ""
    if action.pick:
        return typed_line(say, journal.match, action.pick.cell, action.pick.value)
    if action.label:
        key = f"action.{action.label}"
        key = key if say.knows(key) else "action.correction"
        return say(key, seat=journal.match.standing.first)
    events = [event for moment in journal.last_moments for event in moment.events]
    # A later entry of the same tap may name another start player, or end the match.
    standing = journal.match.standing
    starter = None if standing.over else standing.first
    return say.events(e for e in events if e.code != "starts" or e.seat == starter)


def log_line(say: Translator, match: Match[Any], index: int) -> str:
    """The start player of a round that is then skipped is not the one who starts now."""
    moment = match.moments[index]
    following = (event for each in match.moments[index + 1 : index + 2] for event in each.events)
    if moment.entry.type == "first" and any(event.code == "round-set" for event in following):
        return say("log.skipped-start", round=moment.round, seat=moment.events[0].seat)
    return say.events(moment.events)


def typed_line(say: Translator, match: Match[Any], cell: Cell, value: str) -> str:
    if event := match.rules.typed_event(match.state, cell, value):
        return say.event(event)
    return say("pick", seat=cell.seat, value=value or "\N{EN DASH}")


def score_announcement(say: Translator, before: Match[Any], after: Match[Any]) -> str:
    """Everyone's score, for a screen reader. Empty if none has changed."""
    scores = after.standing.scores
    if scores == before.standing.scores:
        return ""
    return say.sentences(say("match.score-spoken", seat=s, score=n) for s, n in enumerate(scores))


def explanation_lines(say: Translator, parts: Iterable[tuple[Label, str]]) -> list[str]:
    return [say("explain.part", label=label, working=how) if label else how for label, how in parts]
