"""The picture that a club sends to its chat."""

from collections.abc import Sequence

import flet as ft

from companion.app.catalogue.looks import match_look
from companion.app.library.game_list import GameList
from companion.app.players.roster import Roster
from companion.text.recap_text import Lines, Post, Step
from companion.ui import widgets as w
from companion.ui.runtime import Ui
from companion.ui.screens.common.played_line import game_line
from companion.ui.screens.match.story import confetti

_EDGE = 10
_MEDAL = 26


def post_picture(ui: Ui, post: Post, games: GameList, roster: Roster, width: float) -> ft.Control:
    room = width - 2 * _EDGE
    head = [
        w.text(ui, each, w.fitting(ui, each, room, 22, 17), bold=True, centred=True)
        for each in post.title
    ]
    head += [w.quiet(ui, each, 13, centred=True, room=room) for each in post.facts]
    played = [
        game_line(ui, match_look(games, match.game, match.title), title, lines, winners, roster)
        for match, title, lines, winners in post.games
    ]
    played += [w.quiet(ui, each, 13, centred=True) for each in post.other_games]
    parts: list[ft.Control] = [
        w.column(
            [confetti(ui, room, len(post.games)), _read_as(ui, post.title + post.facts, head)], 2
        ),
        w.panel(ui, w.column(played, 0), ui.colours.card, padding=ft.Padding(8, 4, 8, 4)),
        *(_story(ui, each) for each in post.stories),
    ]
    if post.steps:
        each_width = w.shares(room, len(post.steps))
        steps = [_step(ui, each, roster, each_width) for each in post.steps]
        league = [w.text(ui, each, 15, bold=True, centred=True) for each in post.league]
        stretch = ft.CrossAxisAlignment.STRETCH
        row = w.row(steps, vertical_alignment=stretch, intrinsic_height=True)
        parts.append(w.column([_read_as(ui, post.league, league), row]))
    parts.append(w.quiet(ui, "Tableside", 11, centred=True))
    padding = ft.Padding(_EDGE, 4, _EDGE, 8)
    return w.panel(
        ui, w.column(parts, 10), ui.colours.sand, width=width, padding=padding, border_radius=20
    )


def _read_as(ui: Ui, lines: Lines, controls: Sequence[ft.Control]) -> ft.Control:
    return w.spoken(ui.say.sentences(lines), w.column(controls, 1))


def _story(ui: Ui, lines: Lines) -> ft.Control:
    words = w.column([w.text(ui, each, 13) for each in lines], 1, expand=True)
    star = w.icon(ui, "star", ui.colours.accent, 20)
    return w.spoken(
        ui.say.sentences(lines), w.row([star, words], 8, margin=ft.Margin.symmetric(horizontal=4))
    )


def _step(ui: Ui, step: Step, roster: Roster, width: float) -> ft.Control:
    medal = ft.Container(
        w.text(ui, str(step.place), 14 / ui.scale, bold=True),
        width=_MEDAL,
        height=_MEDAL,
        alignment=w.CENTRE,
        bgcolor=ui.colours.medals[step.place - 1],
        border_radius=_MEDAL / 2,
    )
    named = [(each.name, ui.colours.seats[roster.colour_of(each)]) for each in step.players]
    named += [(each, ui.colours.ink) for each in step.crowd]
    names = [
        w.text(ui, name, w.fitting(ui, name, width - 8, 15), bold=True, colour=ink, centred=True)
        for name, ink in named
    ]
    points = w.text(ui, step.points, w.fitting(ui, step.points, width - 8, 20), bold=True)
    between = ft.MainAxisAlignment.SPACE_BETWEEN
    face = w.column(
        [medal, w.centred(names), points],
        3,
        alignment=between,
        horizontal_alignment=w.ACROSS_MIDDLE,
    )
    who = ui.say.listed([each.name for each in step.players]) or ui.say.sentences(step.crowd)
    label = ui.say("result.rank-spoken", rank=step.place, name=who, score=step.points)
    box: w.Box = {"width": width, "padding": ft.Padding(4, 8, 4, 6), "border_radius": 14}
    return w.spoken(label, w.panel(ui, face, ui.colours.card, **box))
