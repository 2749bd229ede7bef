"""The League tab's cards: what the table is of, and the most played games."""

from collections.abc import Callable, Sequence

import flet as ft

from companion.app.basics.period import Period, tonight
from companion.app.catalogue.looks import Look
from companion.app.library.seasons import Season
from companion.text.season_text import progress_line, rule_lines
from companion.ui import widgets as w
from companion.ui.runtime import TARGET, Do, Ui

_GAMES_ACROSS = 4


def season_card(ui: Ui, season: Season, nights: int, edit: Do) -> ft.Control:
    say = ui.say
    title, rules = progress_line(say, season, nights, tonight()), rule_lines(say, season)
    link = w.text(ui, say("player.edit"), 15, bold=True, colour=ui.colours.accent)
    top = w.row([w.text(ui, title, 16, bold=True, expand=True), link], 10)
    return w.tappable(
        ui,
        say.sentences([say("season.edit"), title, *rules]),
        edit,
        w.column([top, *(w.quiet(ui, each, 13) for each in rules)], 1),
        padding=ft.Padding(14, 10, 14, 10),
        **w.surface(ui, ui.colours.mint),
    )


def period_card(ui: Ui, period: Period, step: Callable[[int], Do]) -> ft.Control:
    say, name, room = ui.say, ui.say.period(period), w.page_width(ui) - 2 * TARGET
    words = [
        w.text(ui, name, w.fitting(ui, name, room, 16), bold=True, centred=True),
        w.quiet(ui, say("season.by-league"), 13, centred=True),
    ]
    label = say.sentences([name, say("season.by-league")])
    parts: list[ft.Control] = [
        ft.Container(w.spoken(label, w.column(words, 0), live_region=True), expand=True)
    ]
    if period.kind not in ("all", "dates"):
        parts.insert(0, w.icon_button(ui, "back", say("period.before"), step(-1)))
        parts.append(w.icon_button(ui, "forward", say("period.after"), step(1)))
    row = w.row([w.blank(0, TARGET), *parts], 0)
    return w.panel(ui, row, ui.colours.mint, padding=ft.Padding.symmetric(vertical=6))


def game_tiles(ui: Ui, games: Sequence[tuple[str, Look, int, Do]]) -> ft.Control:
    """Each game has its title, its look, how often it was played, and the way to its page."""
    across = _GAMES_ACROSS if w.page_width(ui) / ui.scale >= 290 else 2
    width = (w.page_width(ui) - 14) / min(len(games), across)

    def tile(title: str, look: Look, count: int, action: Do) -> ft.Control:
        times, room = ui.say("stats.plays", count=count), width - 4
        size = 12 if " " in title else w.fitting(ui, title, room, 12, 9)
        face = [
            w.game_badge(ui, look),
            w.quiet(ui, times, w.fitting(ui, times, room, 12, 8), lines=1),
            w.text(ui, title, size, bold=True, lines=2, centred=True, room=room, width=room),
        ]
        label = ui.say.sentences([title, times])
        return w.tappable(ui, label, action, w.centred(face, 2), width=width, border_radius=12)

    tiles = [tile(*each) for each in games]
    grid = w.row(tiles, 0, wrap=True, run_spacing=8, vertical_alignment=ft.CrossAxisAlignment.START)
    heading = ft.Container(
        w.heading(ui, ui.say("league.most-played")), padding=ft.Padding.only(left=4)
    )
    return w.panel(ui, w.column([heading, grid]), padding=ft.Padding(6, 2, 4, 10))
