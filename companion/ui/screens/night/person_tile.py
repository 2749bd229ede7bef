"""People as tiles that can be tapped."""

from collections.abc import Callable, Sequence

import flet as ft

from companion.app.players.roster import Player, Roster
from companion.text.short_names import short_names
from companion.ui import widgets as w
from companion.ui.runtime import Do, Ui

_GAP = 6


def person_tiles(
    ui: Ui,
    roster: Roster,
    players: Sequence[Player],
    width: float,
    across: int,
    tap: Callable[[Player], Do],
    is_on: Callable[[Player], bool],
) -> ft.Control:
    each = w.shares(width, across, _GAP)
    names = short_names(tuple(player.name for player in players), (each - 8) / ui.scale / 11)

    def tile(player: Player, name: str) -> ft.Control:
        colour, on = ui.colours.seats[roster.colour_of(player)], is_on(player)
        ink = ui.colours.on_strong if on else colour
        size = w.fitting(ui, name, each - 8, 14, 11)
        mark = w.icon(ui, "check", ink, 34) if on else w.avatar(ui, player.name, colour, 34)
        return w.tappable(
            ui,
            player.name,
            tap(player),
            w.centred([mark, w.text(ui, name, size, bold=True, colour=ink, lines=1)], 2),
            checked=on,
            width=each,
            height=46 + 22 * ui.scale,
            alignment=w.CENTRE,
            **w.surface(ui, colour if on else None),
        )

    tiles = [*map(tile, players, names)]
    return w.column(
        [w.row(tiles[n : n + across], _GAP) for n in range(0, len(tiles), across)], _GAP
    )
