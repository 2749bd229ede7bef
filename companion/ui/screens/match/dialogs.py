"""A match's dialogs: where a score came from, swapping two names, and one rule."""

from collections.abc import Awaitable, Callable

import flet as ft

from companion.core.fields import Score
from companion.core.score_table import Column, running_totals, score_columns
from companion.text.actions import explanation_lines
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.runtime import Dialog, Do, Ui, do
from companion.ui.screens.match.context import MatchContext
from companion.ui.widgets.rule import rule_card

_MOST_LINES = 60


def score_dialog(context: MatchContext, seat: int) -> Dialog:
    def body(ui: Ui) -> list[ft.Control]:
        match, say = context.match, ui.say
        columns = score_columns(match)

        def line(column: Column, total: Score) -> w.Choice:
            before, entry = match.state_before(column.stop - 1), match.entries[column.stop - 1]
            working = explanation_lines(say, match.rules.explanation(before, entry, seat))
            said = say.sentences(map(say.event, column.events_of(seat)))
            in_a_round = match.has_rounds and not column.by_hand
            stage = [say("match.round", round=column.round)] if in_a_round else []
            hint = " • ".join([*stage, say("explain.total", total=total)])
            return w.Choice("", "\n".join([said, *working]), None, hint)

        totals = zip(columns, running_totals(match, columns, seat)[1:], strict=True)
        scored = [(column, total) for column, total in totals if column.events_of(seat)]
        lines = [line(*each) for each in scored[-_MOST_LINES:]]
        return [
            w.choice_list(ui, lines) if lines else w.quiet(ui, say("explain.nothing"), 16, margin=6)
        ]

    return Dialog(context.say("explain.title", seat=seat), body)


def swap_dialog(context: MatchContext, swap: Callable[[int, int], Awaitable[None]]) -> Dialog:
    chosen: list[int] = []

    async def tap(seat: int) -> None:
        if chosen and chosen != [seat]:
            context.shell.overlays.close_dialog()
            await swap(chosen[0], seat)
        else:
            chosen[:] = [] if chosen else [seat]

    def body(ui: Ui) -> list[ft.Control]:
        names = [
            w.Choice("", each.name, do(tap, seat), on=seat in chosen)
            for seat, each in enumerate(context.session.seated)
        ]
        return [w.quiet(ui, ui.say("swap.hint"), margin=6), w.choice_list(ui, names)]

    return Dialog(context.say("swap.title"), body)


def rule_dialog(say: Translator, topic: str, all_rules: Do) -> Dialog:
    return Dialog(
        say("rules.reference"),
        lambda ui: [rule_card(ui, topic), w.button(ui, say("rules.all"), all_rules)],
    )
