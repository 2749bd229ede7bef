"""The first screen's tiles, each of which opens set-up."""

from collections.abc import Callable, Sequence

import flet as ft

from companion.app.catalogue.known_games import KnownGame
from companion.app.catalogue.looks import Look, look_of
from companion.app.catalogue.overview import Overview
from companion.app.library.game_list import GameList
from companion.games import GAMES, SHEET
from companion.games.pads.builtin_pads import listings
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Do, Ui

To = Callable[[routes.Route], Do]

_GAP = 8
_ROWS_OF_TITLES = 2
# They fill the first row until the user has games of their own: each has another kind of pad.
_FEATURED = ("wingspan", "catan", "hearts", "codenames")


def card_game_tiles(ui: Ui, games: GameList, to: To, *, large: bool) -> ft.Control:
    tile = _large_tile if large else _low_tile
    return w.row([tile(ui, game, look_of(games, game), to) for game in GAMES if game != SHEET])


def usual_games(ui: Ui, overview: Overview, to: To) -> list[ft.Control]:
    """A tile for each of the user's usual games, and always one for the latest."""
    say, across, known = ui.say.about(SHEET), 4 if ui.wide else 3, overview.known_games
    yours = [game for game in known if game.is_yours][: across * _ROWS_OF_TITLES]
    if left_out := [g for g in known if g.key == overview.latest_game and g not in yours]:
        yours[-1:] = left_out
    others = {game.key: game for game in known if not game.is_yours}
    featured = [others[key] for key in _FEATURED if key in others][: max(0, across - len(yours))]
    heading = say("home.your-games") if yours else say("games.pads-for", count=len(listings()))
    return [w.heading(ui, heading), _title_tiles(ui, [*yours, *featured], across, to)]


def _low_tile(ui: Ui, game: str, look: Look, to: To) -> ft.Control:
    name, width = ui.say.title(game), w.shares(w.page_width(ui), 2, _GAP)
    room = width - 60
    size = w.fitting(ui, name, room, 16, 11 / ui.scale)
    face = [w.game_picture(ui, look, 38), w.text(ui, name, size, bold=True, lines=2, width=room)]
    return w.tappable(
        ui,
        ui.say("home.new", title=name),
        to(routes.NewMatch(game)),
        w.row(face, 6),
        width=width,
        height=ui.row + 6,
        padding=ft.Padding.only(left=8),
        **w.surface(ui, w.game_tint(ui, look)),
    )


def _large_tile(ui: Ui, game: str, look: Look, to: To) -> ft.Control:
    say, seats = ui.say.about(game), GAMES[game].seats
    name, width = say("game.name"), w.shares(w.page_width(ui), 2, _GAP)
    players = say("home.players", low=seats[0], high=seats[-1])
    picture = 96 if ui.wide else 76
    face = [
        w.game_picture(ui, look, picture),
        w.text(ui, name, w.fitting(ui, name, width - 16, 18), bold=True, lines=1),
        w.quiet(ui, players, 13, lines=1),
    ]
    return w.tappable(
        ui,
        say("home.new", title=name),
        to(routes.NewMatch(game)),
        w.centred(face, 1),
        width=width,
        height=picture + 20 + 44 * ui.scale,
        **w.surface(ui, w.game_tint(ui, look), 20),
    )


def _title_tiles(ui: Ui, titles: Sequence[KnownGame], across: int, to: To) -> ft.Control:
    width = w.shares(w.page_width(ui), across, _GAP)

    def tile(game: KnownGame) -> ft.Control:
        title, look = game.title, game.look
        size = w.fitting(ui, title, width - 12, 14, 12)
        face = [
            w.game_picture(ui, look, 38),
            w.text(ui, title, size, bold=True, lines=2, centred=True),
        ]
        return w.tappable(
            ui,
            ui.say("home.new", title=title),
            to(routes.NewMatch(SHEET, game.tag)),
            w.centred(face, 2),
            width=width,
            height=48 + 36 * ui.scale,
            padding=ft.Padding.symmetric(horizontal=5),
            **w.surface(ui, w.game_tint(ui, look)),
        )

    tiles = list(map(tile, titles))
    return w.column(
        [w.row(tiles[i : i + across], _GAP) for i in range(0, len(tiles), across)], _GAP
    )
