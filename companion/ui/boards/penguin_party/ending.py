"""Ending the match during a round that is not finished."""

from companion.core.score_table import score_columns
from companion.games.penguin_party.counting import tally_of, uncounted
from companion.games.penguin_party.entries import End
from companion.games.penguin_party.state import Table
from companion.text.translator import Translator
from companion.ui.boards.board import BoardCallbacks, Snapshot
from companion.ui.boards.unfinished_round import unfinished_round_dialog
from companion.ui.runtime import Dialog, Do, do


def unfinished_reason(say: Translator, shown: Snapshot[Table]) -> str:
    """Why the round in play cannot be scored. Empty if it can."""
    if missing := uncounted(shown.state, shown.picks):
        return say("end.missing", seats=missing)
    refusal = shown.match.rules.refusal(shown.state, tally_of(shown.state, shown.picks))
    return say.problem(refusal) if refusal else ""


def ending_dialog(callbacks: BoardCallbacks[Table], go_on: Do) -> Dialog:
    say, shown = callbacks.translator(), callbacks.snapshot()
    why = say.sentences(
        [unfinished_reason(say, shown), say("end.chips") if shown.state.out else ""]
    )
    return unfinished_round_dialog(callbacks, why, do(_end_without_round, callbacks), go_on)


async def _end_without_round(callbacks: BoardCallbacks[Table]) -> None:
    match = callbacks.snapshot().match
    if match.rules.between_rounds(match.state):
        await callbacks.enter(End())
    else:
        before_round = match.until(score_columns(match)[-1].start)
        await callbacks.amend("end-without-round", before_round.enter(End()))
