"""Sheets that rise over a match: where a score came from, and swapping two names."""

from collections.abc import Awaitable, Callable

import flet as ft

from companion.core.sheet import running_totals, score_sheet
from companion.ui.look import Ui
from companion.ui.match_part import MatchPart
from companion.ui.screen import Sheet
from companion.ui.taps import do
from companion.ui.widgets.basics import quiet
from companion.ui.widgets.buttons import Choice, choice_list

_MOST_LINES = 60


def explanation(screen: MatchPart, seat: int) -> Sheet:
    def body(ui: Ui) -> list[ft.Control]:
        columns, say = score_sheet(screen.match), ui.say
        lines = [
            Choice(
                "",
                say.events(events),
                None,
                f"{say('match.round', round=column.round)} • {say('explain.total', total=total)}",
            )
            for column, total in zip(columns, running_totals(columns, seat)[1:], strict=True)
            if (events := column.events_of(seat))
        ]
        return [
            choice_list(ui, lines[-_MOST_LINES:])
            if lines
            else quiet(ui, say("explain.nothing"), 16, margin=6)
        ]

    return Sheet(screen.say("explain.title", seat=seat), body)


def name_swap(screen: MatchPart, swap: Callable[[int, int], Awaitable[None]]) -> Sheet:
    chosen: list[int] = []

    async def tap(seat: int) -> None:
        if chosen and chosen != [seat]:
            screen.shell.close_sheet()
            await swap(chosen[0], seat)
        else:
            chosen[:] = [] if chosen else [seat]

    def body(ui: Ui) -> list[ft.Control]:
        names = [
            Choice("", each.name, do(tap, seat), on=seat in chosen)
            for seat, each in enumerate(screen.sitters)
        ]
        return [quiet(ui, ui.say("swap.hint"), margin=6), choice_list(ui, names)]

    return Sheet(screen.say("swap.title"), body)
