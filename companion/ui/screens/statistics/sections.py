"""What the statistics pages share: headings with a definition, the league and the rating chart."""

from collections.abc import Callable, Sequence
from datetime import timedelta

import flet as ft

from companion.app.index.summary import Summary
from companion.app.match.journal import Seat
from companion.app.players.roster import Player, Roster
from companion.app.statistics.careers import FIRST_RATING, Career, Statistics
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


def heading(ui: Ui, overlays: Overlays, key: str, title: str = "") -> ft.Control:
    """A section's heading, with a button that shows the explanation `stats.<key>.means`."""
    say = ui.say
    title = title or say(f"stats.{key}")
    dialog = Dialog(
        title,
        lambda ui: [
            w.text(ui, say(f"stats.{key}.means"), 16, margin=6),
            w.quiet(ui, say("stats.counted"), margin=6),
        ],
    )
    meaning = w.icon_button(
        ui, "help", say("stats.meaning", title=title), do(overlays.open_dialog, dialog)
    )
    return w.row([ft.Container(w.heading(ui, title), expand=True), meaning], height=ui.row)


def sample_size(say: Translator, matches: int, nights: int) -> str:
    small = say("stats.small") if matches < SMALL_SAMPLE else ""
    return say.sentences([say("stats.sample", count=matches, nights=nights), small])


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


def _match_names(say: Translator, matches: Sequence[Summary]) -> list[str]:
    """Labels for a night's matches: their times or, unless all have one, their numbers."""
    times = [say.time_of(each.started) for each in matches]
    return times if all(times) else [str(number) for number in range(1, len(times) + 1)]


def rating_chart(
    ui: Ui, figures: Statistics, careers: Sequence[Career], key: ChartKey | None = None
) -> ft.Control:
    """Ratings by date or, within one night, match by match. Each career must have a rating."""
    counted, say = figures.counted, ui.say
    start = counted[min(career.ratings[0].position for career in careers)].night
    days = (counted[max(career.ratings[-1].position for career in careers)].night - start).days

    # Each match's place along the axis.
    steps = (
        [(n - start).days for n in figures.night_of_each] if days else range(1, len(counted) + 1)
    )
    stretch = (days or len(counted)) / (_STRETCHES if len(careers) == 1 else _STRETCHES / 3)

    def line(career: Career, colour: str) -> Line:
        # Of one night's ratings, the last stands.
        points = list({steps[n]: rating for n, rating in career.ratings}.items())
        opening = (points[0][0] - (not days), FIRST_RATING)
        return Line(career.player.name, colour, [opening, *thinned(points, stretch)])

    names = [] if days else _match_names(say, counted)

    def step_name(step: int) -> str:
        if not days:
            return names[step - 1] if 0 < step <= len(names) else ""
        day = start + timedelta(step)
        return say.short_month(day) if days >= _MONTHS_FROM else say.day_of_month(day)

    return line_chart(
        ui,
        say("stats.rating"),
        [*map(line, careers, distinct_colours(ui, careers))],
        step_name,
        key,
    )
