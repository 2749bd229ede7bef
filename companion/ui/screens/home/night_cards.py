"""The first screen's cards about the night: who is here, and what has been played."""

import flet as ft

from companion.app.basics.period import Period
from companion.app.catalogue.overview import Overview
from companion.app.night.tonight import Tonight
from companion.app.statistics.careers import statistics
from companion.text.translator import shortened
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Ui
from companion.ui.screens.common.played_line import played_line
from companion.ui.screens.home.game_tiles import To

_AVATAR, _GAP, _INSET = 30, 4, 12
_LATEST_SHOWN = 5
_MOST_WINNERS = 6


def here_card(ui: Ui, now: Tonight, to: To) -> ft.Control:
    """One row of discs, however many have come, so that the games stay in view."""
    say, here = ui.say, now.here
    title = say("night.here", count=len(here))
    change = w.text(ui, say("night.change"), 15, bold=True, colour=ui.colours.accent)
    fit = int((w.page_width(ui) - 2 * _INSET - 2 + _GAP) / (_AVATAR + _GAP))
    shown = here if len(here) <= fit else here[: fit - 2]
    discs = [
        w.avatar(ui, p.name, ui.colours.seats[now.roster.colour_of(p)], _AVATAR) for p in shown
    ]
    if rest := len(here) - len(shown):
        discs.append(w.quiet(ui, f"+{rest}", 15, bold=True))
    face = [w.row([w.text(ui, title, 15, bold=True, expand=True), change]), w.row(discs, _GAP)]
    return w.tappable(
        ui,
        say.sentences([say("night.who"), title, say.listed([each.name for each in here])]),
        to(routes.Night("here")),
        w.column(face, 6),
        padding=ft.Padding(_INSET, 8, _INSET, 10),
        **w.surface(ui, None, 20),
    )


def played_card(ui: Ui, shown: Overview, to: To) -> ft.Control:
    say, played = ui.say, [each for each in shown.tonight if each.counts]
    title, recap = say("night.played", count=len(played)), say("recap.open")
    heading = w.text(ui, title, 15, bold=True, margin=ft.Margin.only(left=6))
    night = routes.Recap(routes.HOME, Period.around("night", played[0].night))
    send = w.icon_button(ui, "qr", say("night.send"), to(routes.SendLink(night)))
    link = w.tappable(
        ui,
        recap,
        to(night),
        w.text(ui, recap, 15, bold=True, colour=ui.colours.accent),
        height=ui.row,
        padding=ft.Padding.symmetric(horizontal=10),
        alignment=w.CENTRE,
    )
    parts = [
        w.row([ft.Container(w.spoken(title, heading, header=True), expand=True), send, link], 0),
        *(
            played_line(ui, each, shown.roster, shown.games, to(routes.Match(each.id)))
            for each in played[: -_LATEST_SHOWN - 1 : -1]
        ),
        *(_wins(ui, shown) if len(played) > 1 else []),
    ]
    return w.panel(ui, w.column(parts, 0), padding=ft.Padding(6, 0, 6, 8), border_radius=20)


def _wins(ui: Ui, shown: Overview) -> list[ft.Control]:
    careers = statistics((s for s in shown.tonight if not s.undecided), shown.roster).careers
    wins = sorted(((c.wins + c.coop_wins, c.player.name) for c in careers), key=lambda p: -p[0])
    parts = [f"{shortened(name)}\N{NO-BREAK SPACE}{count}" for count, name in wins if count]
    if (rest := len(parts) - _MOST_WINNERS) > 0:
        parts[_MOST_WINNERS:] = [ui.say("setup.more", count=rest)]
    line = ui.say("night.wins", wins=" • ".join(parts))
    return [w.spoken(line, w.quiet(ui, line, 14, margin=6))] if parts else []
