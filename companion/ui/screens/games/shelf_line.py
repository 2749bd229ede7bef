"""One game on the shelf. A tap starts it, and its end leads to its page."""

from datetime import date

import flet as ft

from companion.app.catalogue.looks import Look
from companion.app.catalogue.shelf_games import ShelfGame
from companion.text.shelf_text import facts_line, last_played, when_played
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Do, Ui, named
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.game_choice import new_match

_END = 76


def shelf_line(ui: Ui, shell: Shell, each: ShelfGame, night: date) -> ft.Control:
    say, game = ui.say, each.game
    when, last = when_played(say, each.last_night, night), last_played(say, each.last_night, night)
    about = [say("shelf.about", title=game.title), facts_line(say, each, in_full=True), last]
    words = game.title, facts_line(say, each), when, say.sentences(about)
    actions = shell.to(new_match(game, routes.SHELF)), shell.to(routes.Game(game.tag))
    return named(game.key, _line, ui, game.look, *words, *actions)


def _line(
    ui: Ui, look: Look, title: str, facts: str, when: str, about: str, start: Do, page: Do
) -> ft.Control:
    room = w.page_width(ui) - 2 - _END - 58
    words = [
        w.text(ui, title, 16, bold=True, lines=2),
        w.quiet(ui, facts, w.fitting(ui, facts, room, 13, 12)),
    ]
    first = w.tappable(
        ui,
        ui.say("home.new", title=title),
        start,
        w.row([w.game_badge(ui, look, 40), w.column(words, 0, expand=True)], 10),
        width=w.page_width(ui) - 2 - _END,
        padding=ft.Padding(8, 7, 0, 7),
        border_radius=16,
    )
    face = [
        w.icon(ui, "stats", ui.colours.accent, 18),
        w.quiet(ui, when, w.fitting(ui, when, _END - 6, 12, 9), lines=2, centred=True),
    ]
    box: w.Box = {"width": _END, "height": ui.row + 6, "border_radius": 16}
    return w.row([first, w.tappable(ui, about, page, w.centred(face, 1), **box)], 0)
