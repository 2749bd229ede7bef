"""A finished match on one line: its game, who won, and their avatars."""

import math
from collections.abc import Sequence

import flet as ft

from companion.app.catalogue.looks import Look, match_look
from companion.app.index.summary import Summary
from companion.app.library.game_list import GameList
from companion.app.players.roster import Player, Roster
from companion.text.played import played_text, winners_of
from companion.ui import widgets as w
from companion.ui.runtime import TARGET, Do, Ui

_BADGE, _AVATAR, _GAP = 40, 26, 3
_AVATARS_ACROSS = 3


def played_line(
    ui: Ui, summary: Summary, roster: Roster, games: GameList, action: Do | None = None
) -> ft.Control:
    look = match_look(games, summary.game, summary.title)
    title = ui.say.title(summary.game, summary.title, games)
    line = played_text(ui.say, summary, roster)
    return game_line(ui, look, title, [line], winners_of(summary, roster), roster, action)


def game_line(
    ui: Ui,
    look: Look,
    title: str,
    lines: Sequence[str],
    winners: Sequence[Player],
    roster: Roster,
    action: Do | None = None,
) -> ft.Control:
    words = [w.text(ui, title, 15, bold=True), *(w.quiet(ui, line, 13) for line in lines)]
    parts = [w.game_badge(ui, look, _BADGE), w.column(words, 0, expand=True)]
    if winners:
        discs = [
            w.avatar(ui, p.name, ui.colours.seats[roster.colour_of(p)], _AVATAR) for p in winners
        ]
        # Several go in even rows, to leave room for their names.
        rows = math.ceil(len(discs) / _AVATARS_ACROSS)
        width = math.ceil(len(discs) / rows) * (_AVATAR + _GAP)
        end = ft.MainAxisAlignment.END
        parts.append(w.row(discs, _GAP, wrap=True, run_spacing=_GAP, width=width, alignment=end))
    padding = ft.Padding.symmetric(vertical=(TARGET - _BADGE) / 2)
    label = ui.say.sentences([title, *lines])
    return w.tappable(ui, label, action, w.row(parts, 10), padding=padding, border_radius=12)
