"""The working of one player's total, night by night and match by match."""

import flet as ft

from companion.app.library.game_list import GameList
from companion.app.statistics.standings import NightPoints, Standing
from companion.text.rounding import rounded
from companion.text.season_text import earned_line, night_line, working_line
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.runtime import Dialog, Do, Ui


def working_dialog(say: Translator, standing: Standing, games: GameList, page: Do) -> Dialog:
    """`page` opens the player's own page."""
    pager, name = w.Pager(10, 20), standing.player.name
    # Those that make up the total come first, and then the newest.
    in_order = sorted(standing.nights, key=lambda night: (night.counts, night.day), reverse=True)

    def body(ui: Ui) -> list[ft.Control]:
        nights = [_night(ui, each, games) for each in in_order[: pager.shown]]
        to_page = w.Choice(
            "players", say("league.player", name=name), page, say("league.player.hint")
        )
        return [
            w.quiet(ui, working_line(say, standing), margin=ft.Margin.symmetric(horizontal=6)),
            w.choice_list(ui, [to_page]),
            w.panel(ui, w.column(nights, 14)),
            *pager.button(ui, len(in_order)),
        ]

    return Dialog(say("season.total", name=name, points=rounded(standing.total)), body)


def _night(ui: Ui, night: NightPoints, games: GameList) -> ft.Control:
    def line(words: str, points: float, size: float, *, strong: bool = False) -> ft.Control:
        colour = ui.colours.ink if strong and night.counts else ui.colours.quiet
        figure = w.text(ui, rounded(points), size, bold=strong, colour=colour)
        parts = [w.text(ui, words, size, bold=strong, colour=colour, expand=True), figure]
        return w.spoken(
            ui.say("league.points-for", what=words, points=rounded(points)), w.row(parts)
        )

    matches = [line(earned_line(ui.say, each, games), each.points, 14) for each in night.earned]
    return w.column([line(night_line(ui.say, night), night.points, 16, strong=True), *matches], 2)
