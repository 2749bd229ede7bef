"""A match's outcome: who won, and how the scores went."""

from collections.abc import Callable, Sequence
from typing import Any

import flet as ft

from companion.app.players.roster import SeatedPlayer
from companion.core.match import Match
from companion.core.score_table import running_totals, score_columns
from companion.text.outcome import (
    column_name,
    house_rules_told,
    play_details,
    result_facts,
    result_notes,
    verdict_of,
)
from companion.ui import widgets as w
from companion.ui.boards.score_sheet.result_tiles import ranking_tiles
from companion.ui.runtime import Do, Notice, Ui, memo
from companion.ui.screens.match.context import MatchContext
from companion.ui.screens.match.story import confetti, story_card
from companion.ui.widgets.score_chart import ChartKey, Line, line_chart
from companion.ui.widgets.score_table import CellAction, score_table


def result_page(
    ui: Ui,
    context: MatchContext,
    choices: Sequence[w.Choice],
    header: Callable[[str], ft.Control],
    undo_bar: Callable[[float], ft.Control],
    *,
    explain: Sequence[Do],
    sheet: ft.Control | None,
    chart_key: ChartKey,
    with_notes: bool,
    warning: Notice | None,
) -> ft.Control:
    """`header` is given its subtitle, and `undo_bar` its width. `sheet` is the board's table."""
    body = result_body(ui, context, context.to_correction, explain, sheet, chart_key, with_notes)
    if warning:
        body.insert(0, w.notice_box(ui, warning))
    width = w.page_width(ui)
    low = ui.wide and ui.height < 500
    across = w.shares(width, 2) if low else width

    def buttons(some: Sequence[w.Choice], room: float) -> ft.Control:
        return w.row(
            [
                w.button(
                    ui,
                    choice.label,
                    choice.action,
                    "strong" if choice is choices[-1] else "plain",
                    width=w.shares(room, len(some)),
                )
                for choice in some
            ]
        )

    notice = context.shell.overlays.inline_notice
    footer = [w.notice_box(ui, notice)] if notice else []
    # The last two keep their places, whatever else the game offers.
    footer += [buttons(choices[:-2], width)] if choices[:-2] else []
    actions = [buttons(choices[-2:], across), undo_bar(across)]
    footer += [w.row(actions[::-1])] if low else actions
    return w.page(ui, header(result_facts(ui.say, context.journal)), body, footer)


def result_body(
    ui: Ui,
    context: MatchContext,
    correct: CellAction | None,
    explain: Sequence[Do],
    sheet: ft.Control | None,
    chart_key: ChartKey,
    with_notes: bool,
) -> list[ft.Control]:
    match, seated, width = context.match, context.session.seated, w.page_width(ui)
    notes = result_notes(ui.say, context.journal) if with_notes else ""
    # Totals alone are stored as one round, whose cells are only of use for correcting them.
    with_rounds = bool(correct) or not context.journal.is_only_totals
    if correct and not match.has_rounds and any(e.type == "tally" for e in match.entries[:1]):
        # Final scores have no cells and no working, so a player's own line corrects them.
        explain = [correct(score_columns(match)[0], seat) for seat in range(len(seated))]
    scores = match.rules.reported_scores(match.state)
    if match.is_ranked and all(score is None for score in scores):
        ranking = ranking_tiles(ui, w.sides_of(ui, match.sides, seated), match.ranks, width)
    else:
        ranking = score_table(ui, match, seated, width, correct, explain, with_rounds)
    return [
        winner_card(ui, context, width),
        *play_line(ui, context),
        story_card(ui, context),
        *([w.panel(ui, w.text(ui, notes))] if notes else []),
        ranking,
        *filter(None, [sheet]),
        _chart(ui, match, seated, chart_key, chart_key.chosen),
    ]


def play_line(ui: Ui, context: MatchContext) -> list[ft.Control]:
    """The house rules, expansions and roles, if there are any."""
    facts = play_details(ui.say, context.journal, [p.name for p in context.session.seated])
    details = ui.say.sentences([*house_rules_told(ui.say, context.match), *facts])
    # A role stays on the line of its player.
    details = details.replace(": ", ":\N{NO-BREAK SPACE}")
    return [w.quiet(ui, details, 13, centred=True)] if details else []


def winner_card(ui: Ui, context: MatchContext, width: float) -> ft.Control:
    match, seated = context.match, context.session.seated
    standing = match.standing
    look = context.look
    say = ui.say.about(match.rules.id, (player.name for player in seated))
    headline = verdict_of(say.briefly() if len(standing.winners) > 1 else say, match)
    if context.journal.status == "running":
        headline = say("status.running")
    reported = match.rules.reported_scores(match.state)
    scores = dict.fromkeys(reported[seat] for seat in standing.winners)
    detail = ui.say.listed([ui.say("result.points", score=s) for s in scores if s is not None])
    # On one line if that stays large; otherwise on about two.
    room = width - 134
    size = w.fitting(ui, headline, room, 28, 0)
    size = size if size >= 19 else w.fitting(ui, headline, room * 1.7, 24, 16)
    words = [w.text(ui, headline, size, bold=True, room=room)]
    words += [w.quiet(ui, detail, 15, room=room)] if detail else []
    content = w.row([w.game_picture(ui, look, 76), w.column(words, 2, expand=True)], 16)
    parts: list[ft.Control] = [ft.Container(content, padding=ft.Padding.symmetric(horizontal=16))]
    if standing.winners:
        parts = [confetti(ui, width, 1), *parts, confetti(ui, width, 2)]
    edge = ft.Padding.symmetric(vertical=2 if standing.winners else 16)
    card = w.panel(ui, w.column(parts, 0), w.game_tint(ui, look), padding=edge)
    return w.spoken(" ".join([headline, detail]), card, header=True)


@memo
def _chart(
    ui: Ui, match: Match[Any], seated: Sequence[SeatedPlayer], key: ChartKey, chosen: object
) -> ft.Control:
    """`chosen` has it drawn again when the key changes."""
    columns = score_columns(match)
    if len(columns) < 2:
        return ft.Container(visible=False)
    ranks = match.ranks
    lines = [
        Line(name, colour, list(enumerate(map(float, running_totals(match, columns, seats[0])))))
        for seats, name, colour, _ in sorted(
            w.sides_of(ui, match.sides, seated), key=lambda side: ranks[side.seats[0]]
        )
    ]
    steps = ["", *(column_name(ui.say, each) if match.has_rounds else "" for each in columns)]
    return line_chart(ui, ui.say("result.chart"), lines, lambda n: "".join(steps[n : n + 1]), key)
