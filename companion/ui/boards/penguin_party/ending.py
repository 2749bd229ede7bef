"""Ending the match during a round that is not finished."""

import flet as ft

from companion.core.refusal import Code, Refusal
from companion.core.score_table import score_columns
from companion.games.penguin_party.counting import tally_of, uncounted
from companion.games.penguin_party.entries import End
from companion.games.penguin_party.state import Table
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.boards.board import BoardCallbacks, Snapshot
from companion.ui.runtime import Dialog, Do, Ui, do


def unfinished_reason(say: Translator, shown: Snapshot[Table]) -> str:
    """Why the round in play cannot be scored. Empty if it can."""
    if missing := uncounted(shown.state, shown.picks):
        return say("end.missing", seats=missing)
    refusal = shown.match.rules.refusal(shown.state, tally_of(shown.state, shown.picks))
    return say.problem(refusal) if refusal else ""


def unfinished_round_dialog(callbacks: BoardCallbacks[Table], go_on: Do) -> Dialog:
    round = callbacks.snapshot().state.round

    async def end() -> None:
        match = callbacks.snapshot().match
        # Another screen may have scored the round while this was open.
        if match.standing.over or match.standing.round != round:
            raise Refusal(Code.STALE)
        if match.rules.between_rounds(match.state):
            await callbacks.enter(End())
        else:
            before_round = match.until(score_columns(match)[-1].start)
            await callbacks.amend("end-without-round", before_round.enter(End()))

    def body(ui: Ui) -> list[ft.Control]:
        say, shown = ui.say, callbacks.snapshot()
        lines = [unfinished_reason(say, shown), say("end.chips") if shown.state.out else ""]
        return [
            w.quiet(ui, " ".join(filter(None, lines)), 15, margin=6, room=w.page_width(ui) - 12),
            w.button(ui, say("end.without"), ui.closing(do(end)), "strong"),
            w.button(ui, say("end.finish"), ui.closing(go_on)),
        ]

    return Dialog(callbacks.translator()("end.title", round=round), body)
