"""Asks what becomes of a round that is not finished when the match is ended."""

from typing import Any

import flet as ft

from companion.core.refusal import Code, Refusal
from companion.ui import widgets as w
from companion.ui.boards.board import BoardCallbacks
from companion.ui.runtime import Dialog, Do, Ui, do
from companion.ui.runtime.taps import call

Answer = tuple[str, Do]


def unfinished_round_dialog(
    callbacks: BoardCallbacks[Any],
    why: str,
    end_without: Do,
    go_on: Do,
    score: Answer | None = None,
    *,
    is_filled_in: bool = False,
) -> Dialog:
    """`score` scores the round as it is. That is the main answer where no cell is empty."""
    say, round = callbacks.translator(), callbacks.snapshot().match.standing.round
    answers = [
        (say("unfinished.end"), if_unchanged(callbacks, end_without)),
        (say("unfinished.finish"), go_on),
        *([score] if score else []),
    ]
    if score and is_filled_in:
        answers.reverse()
    return answers_dialog(say("unfinished.round", round=round), why, *answers)


def if_unchanged(callbacks: BoardCallbacks[Any], action: Do) -> Do:
    """For a button that stays on show while other screens type or score."""

    def table() -> object:
        shown = callbacks.snapshot()
        return shown.match.entries, shown.cells

    seen = table()

    async def checked() -> None:
        if table() != seen:
            raise Refusal(Code.STALE)
        await call(action)

    return do(checked)


def answers_dialog(title: str, why: str, *answers: Answer) -> Dialog:
    """The first answer is the main one."""

    def body(ui: Ui) -> list[ft.Control]:
        buttons = (
            w.button(ui, label, ui.closing(action), "plain" if n else "strong")
            for n, (label, action) in enumerate(answers)
        )
        return [w.quiet(ui, why, 15, margin=6, room=w.page_width(ui) - 12), *buttons]

    return Dialog(title, body)
