"""What the home screen shows of the night: who is here, and what the free could do."""

import flet as ft

from companion.app.catalogue.shelf_games import ShelfGame
from companion.app.night.suggestions import Reason, suggestions
from companion.app.night.tonight import Tonight
from companion.text.translator import Translator
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Ui
from companion.ui.screens.common.game_choice import new_match
from companion.ui.screens.home.game_tiles import To

_AVATAR, _GAP = 30, 4
_FEWEST_FOR_TABLES = 4


def here_card(ui: Ui, now: Tonight, to: To) -> ft.Control:
    say, here, action = ui.say, now.here, to(routes.Night("here"))
    if not here:
        return w.button(ui, say("night.who"), action, symbol="players")
    title = " • ".join(filter(None, [say("night.here", count=len(here)), now.attendance.place]))
    change = w.text(ui, say("night.change"), 15, bold=True, colour=ui.colours.accent)
    discs = [w.avatar(ui, p.name, ui.colours.seats[p.colour], _AVATAR) for p in here]
    face = [
        w.row([w.text(ui, title, 15, bold=True, lines=2, expand=True), change]),
        w.row(discs, _GAP, wrap=True, run_spacing=_GAP),
    ]
    label = say.sentences([say("night.who"), title, say.listed([each.name for each in here])])
    return w.tappable(ui, label, action, w.column(face, 8), padding=12, **w.surface(ui, None, 20))


def for_the_free(ui: Ui, now: Tonight, to: To) -> list[ft.Control]:
    say, count = ui.say, len(now.free)
    found = suggestions(now.shelf, count, now.night) if count > 1 else []
    width = w.shares(w.page_width(ui), max(len(found), 2))

    def tile(suggested: ShelfGame, reason: Reason) -> ft.Control:
        game, why = suggested.game, _why(say, suggested, reason)
        size = w.fitting(ui, game.title, width - 8, 14, 10)
        face = [
            w.game_picture(ui, game.look, 38),
            w.text(ui, game.title, size, bold=True, lines=2, centred=True),
            w.quiet(ui, why, w.fitting(ui, why, 1.7 * width, 12, 9), lines=2, centred=True),
        ]
        return w.tappable(
            ui,
            say.sentences([say("night.suggested", title=game.title), why]),
            to(new_match(game)),
            w.centred(face, 2),
            width=width,
            padding=ft.Padding(2, 8, 2, 8),
            **w.surface(ui, w.game_tint(ui, game.look)),
        )

    parts = []
    if found:
        stretch = ft.CrossAxisAlignment.STRETCH
        tiles = w.row(
            [tile(*each) for each in found], vertical_alignment=stretch, intrinsic_height=True
        )
        parts += [w.heading(ui, say("night.for-the-free", count=count)), tiles]
    if now.waiting or count >= _FEWEST_FOR_TABLES:
        label = (
            say("night.waiting", count=len(now.waiting))
            if now.waiting
            else say("night.make-tables")
        )
        parts.append(w.button(ui, label, to(routes.Night("tables")), "strong"))
    return parts


def _why(say: Translator, game: ShelfGame, reason: Reason) -> str:
    if reason == "not-lately" and game.last_night:
        return say("night.why.not-since", day=say.short_day(game.last_night))
    return say(f"night.why.{reason}", count=game.plays, minutes=game.minutes)
