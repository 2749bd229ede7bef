"""What the statistics pages share: headings with a definition, win bars and the rating chart."""

from collections.abc import Callable, Sequence
from datetime import timedelta

import flet as ft

from companion.app.match.journal import Seat
from companion.app.players.roster import Player, Roster
from companion.app.statistics.careers import FIRST_RATING, Career, Statistics
from companion.app.statistics.regulars import ENOUGH_MATCHES, Regulars
from companion.app.statistics.thinning import thinned
from companion.text.rounding import percent
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.runtime import Dialog, Do, Overlays, Ui, do
from companion.ui.widgets.figures import Bar, bar_list
from companion.ui.widgets.score_chart import ChartKey, Line, line_chart

SMALL_SAMPLE = 10
# Each keeps its highest and lowest rating. Several lines get fewer, as they would tangle.
_STRETCHES = 18
# From this many days on, the axis names months and not days.
_MONTHS_FROM = 200
# Fewer nights make no trend.
_LEAST_NIGHTS = 3


def heading(ui: Ui, overlays: Overlays, key: str, title: str = "") -> ft.Control:
    title = title or ui.say(f"stats.{key}")
    parts = [ft.Container(w.heading(ui, title), expand=True), meaning(ui, overlays, key, title)]
    return w.row(parts, height=ui.row)


def meaning(ui: Ui, overlays: Overlays, key: str, title: str) -> ft.Control:
    """A button that shows the explanation `stats.<key>.means`."""
    say = ui.say
    dialog = Dialog(
        title,
        lambda ui: [
            w.text(ui, say(f"stats.{key}.means"), 16, margin=6),
            w.quiet(ui, say("stats.counted"), margin=6),
        ],
    )
    return w.icon_button(
        ui, "help", say("stats.meaning", title=title), do(overlays.open_dialog, dialog)
    )


def regulars_rule(say: Translator, who: Regulars) -> str:
    is_enough = who.least_matches == ENOUGH_MATCHES
    return say("stats.regulars" if is_enough else "stats.regulars.half", count=who.least_matches)


def heads(ui: Ui, *keys: str) -> list[str]:
    return [ui.say(f"stats.column.{key}") for key in keys]


def distinct_colours(ui: Ui, careers: Sequence[Career]) -> list[str]:
    """Two players may have one colour. Side by side, the later gets another."""
    players = tuple(career.player for career in careers)
    seated = Roster(players).seated([Seat(each.id, each.name) for each in players])
    return [ui.colours.seats[each.colour] for each in seated]


def win_bars(ui: Ui, careers: Sequence[Career], tap: Callable[[Player], Do]) -> ft.Control:
    bars = [
        Bar(
            c.player.name,
            ui.colours.seats[c.player.colour],
            c.wins / c.matches,
            c.expected_wins / c.matches,
            ui.say(
                "stats.win-rate",
                wins=c.wins,
                matches=c.matches,
                rate=percent(c.wins / c.matches),
                chance=percent(c.expected_wins / c.matches),
            ),
            tap(c.player),
        )
        for c in careers
    ]
    return bar_list(ui, bars, ui.say("stats.chance-key"))


def rating_chart(
    ui: Ui, figures: Statistics, careers: Sequence[Career], key: ChartKey | None = None
) -> list[ft.Control]:
    """Ratings by date, or nothing until these players have played enough for it to say anything."""
    say, night_of = ui.say, figures.night_of_each
    played = {after.position for career in careers for after in career.ratings}
    nights = {night_of[position] for position in played}
    if len(played) < SMALL_SAMPLE or len(nights) < _LEAST_NIGHTS:
        return []
    start = min(nights)
    days = (max(nights) - start).days
    stretch = days / (_STRETCHES if len(careers) == 1 else _STRETCHES / 3)

    def line(career: Career, colour: str) -> Line:
        # Of one night's ratings, the last stands.
        points = [*{(night_of[n] - start).days: rating for n, rating in career.ratings}.items()]
        return Line(
            career.player.name, colour, [(points[0][0], FIRST_RATING), *thinned(points, stretch)]
        )

    def step_name(step: int) -> str:
        day = start + timedelta(step)
        return say.short_month(day) if days >= _MONTHS_FROM else say.day_of_month(day)

    lines = [*map(line, careers, distinct_colours(ui, careers))]
    return [line_chart(ui, say("stats.rating"), lines, step_name, key)]
