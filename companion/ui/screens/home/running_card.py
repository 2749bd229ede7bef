"""A running match on the first screen: its stage, who leads, and the way back into it."""

from typing import Any

import flet as ft

from companion.app.catalogue.looks import match_look
from companion.app.catalogue.overview import Overview
from companion.app.match.journal import Journal
from companion.core.match import Match
from companion.text.translator import Translator, number
from companion.ui import widgets as w
from companion.ui.boards.registry import BOARDS
from companion.ui.boards.scores_on_show import scores_on_show
from companion.ui.runtime import Do, Ui


def running_card(ui: Ui, journal: Journal, shown: Overview, table: int, action: Do) -> ft.Control:
    """`table` is its number tonight, or 0."""
    roster, games = shown.roster, shown.games
    match, names = journal.match, [player.name for player in roster.seated(journal.seats)]
    say = ui.say.about(match.rules.id, names).briefly()
    title, lead = say.title(match.rules.id, match.title, games), _lead(say, match)
    scores = _spoken_scores(say, journal)
    at = [say("night.table", number=table)] if table else []
    stage = " • ".join([*at, *BOARDS[match.rules.id].stage(say, match, journal.view)])
    button = say("home.continue")
    room = (w.page_width(ui) - 108) / ui.scale - w.ems(button) * 15
    one_line = w.ems(f"{stage} • {lead}") * 13 <= room
    words = [
        w.text(ui, title, 16, bold=True, lines=2),
        w.quiet(ui, (" • " if one_line else "\n").join(filter(None, [stage, lead])), 13),
    ]
    go = ft.Container(
        w.text(ui, button, 15, bold=True, colour=ui.colours.on_strong),
        height=44 * ui.scale,
        alignment=w.CENTRE,
        padding=ft.Padding.symmetric(horizontal=14),
        **w.surface(ui, ui.colours.accent, 24),
    )
    badge = w.game_badge(ui, match_look(games, match.rules.id, match.title))
    opening = say("home.continue-spoken", title=title, scores=scores or lead)
    return w.tappable(
        ui,
        say.sentences([opening, scores and lead]),
        action,
        w.row([badge, w.column(words, 1, expand=True), go], 8),
        padding=10,
        **w.surface(ui, ui.colours.mint, 20),
    )


def _spoken_scores(say: Translator, journal: Journal) -> str:
    """Empty for a game with no points."""
    if (scores := scores_on_show(journal)) is None:
        return ""
    teams = journal.match.sides.seats_of_each(len(journal.seats))
    return " • ".join(
        f"{say.team(team)}\N{NO-BREAK SPACE}{number(score)}"
        for team, score in zip(teams, scores, strict=True)
    )


def _lead(say: Translator, match: Match[Any]) -> str:
    if not (match.has_rounds or match.rules.has_result(match.state)) or match.sides.cooperative:
        return say.listed(say.names)
    leaders = [seat for seat, rank in enumerate(match.ranks) if rank == 1]
    score = match.standing.scores[leaders[0]]
    if len(match.players) == 1:
        return say("match.score-spoken", seat=0, score=score)
    if len(leaders) == len(match.players):
        return say("home.level", score=score)
    if len(leaders) > 2:
        return say("home.many-lead", count=len(leaders), score=score)
    return say("home.leads" if len(leaders) == 1 else "home.two-lead", seats=leaders, score=score)
