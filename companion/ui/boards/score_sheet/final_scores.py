"""One number for each player or team, as it is being typed, live or afterwards."""

from collections.abc import Collection, Sequence

import flet as ft

from companion.games.score_sheet.sums import add_up
from companion.text.translator import number
from companion.ui.boards.score_sheet.result_tiles import Tile, result_tiles
from companion.ui.runtime import Do, Ui
from companion.ui.widgets.players import Side


def score_tiles(
    ui: Ui,
    sides: Sequence[Side],
    texts: Sequence[str],
    asked: int | None,
    taps: Sequence[Do] | None,
    size: tuple[float, float],
    gone: Collection[int] = (),
) -> ft.Control:
    """`texts` has what is typed for each side, and `asked` is the one that the keys type for."""

    def tile(column: int, name: str) -> Tile:
        is_asked, text = column == asked, texts[column]
        said = ui.say("board.points-of", name=name)
        if (score := add_up(text)) is None:
            empty = "?" if is_asked else "\N{EN DASH}"
            figure = text.replace("-", "\N{MINUS SIGN}") or empty
            return Tile(said, figure=figure, is_asked=is_asked)
        return Tile(f"{said}, {number(score)}", figure=number(score), is_asked=is_asked)

    tiles = [tile(column, side.name) for column, side in enumerate(sides)]
    return result_tiles(ui, sides, tiles, taps, size, gone)
