"""Set-up's row of those who played together lately. A tap seats them."""

import flet as ft

from companion.app.playing.seating import Group, Seating
from companion.text.short_names import short_names
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.runtime import Ui, do

_MOST_GROUPS = 4
_SIZE = 12
_SHORTEST_EMS = 3


def recent_groups(ui: Ui, seating: Seating) -> ft.Control:
    groups = seating.groups[:_MOST_GROUPS]

    def room() -> float:
        """The ems that fit a button's two lines, which seldom break at their very ends."""
        return 1.7 * (w.shares(w.page_width(ui), len(groups)) - 34) / ui.scale / _SIZE

    while len(groups) > 2 and any("…" in _names(ui.say, each, room()) for each in groups):
        groups.pop()

    def button(group: Group) -> ft.Control:
        names = w.text(ui, _names(ui.say, group, room()), _SIZE, bold=True, lines=2, expand=True)
        return w.tappable(
            ui,
            ui.say("setup.seat-group", names=ui.say.listed([player.name for player in group])),
            do(seating.replace, group),
            w.row([w.icon(ui, "players", ui.colours.accent, 18), names], 4),
            expand=True,
            height=ui.row,
            padding=ft.Padding.only(left=8, right=4),
            **w.surface(ui, ui.colours.mint),
        )

    return w.row([button(group) for group in groups], visible=bool(groups))


def _names(say: Translator, group: Group, most_ems: float) -> str:
    """Cuts long names first, and then counts the last players in place of naming them."""
    whole, comma = tuple(player.name for player in group), say("list.comma")
    for longest in (most_ems, 6, 4.5, _SHORTEST_EMS):
        names = list(short_names(whole, longest))
        if w.ems(line := comma.join(names)) <= most_ems:
            return line
    while len(names) > 1 and w.ems(line) > most_ems:
        names.pop()
        line = f"{comma.join(names)} …+{len(group) - len(names)}"
    return line
