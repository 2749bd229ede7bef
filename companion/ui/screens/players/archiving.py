"""Ticking many players, to archive them at once."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date, timedelta

import flet as ft

from companion.app.basics.period import tonight
from companion.app.history.activity import Activity
from companion.app.players.roster import Player
from companion.text.shelf_text import when_played
from companion.ui import widgets as w
from companion.ui.runtime import Do, Ui, do, memo
from companion.ui.widgets.buttons import choice_line

_A_YEAR = timedelta(days=365)
_FEW_MATCHES = 5


class Archiving:
    def __init__(self, activity: Mapping[str, Activity], here: Collection[Player]) -> None:
        self._activity, self._here = activity, here
        self._pager = w.Pager(40)
        self.ticked: frozenset[str] = frozenset()

    def build(self, ui: Ui, players: Sequence[Player]) -> list[ft.Control]:
        """The regulars come first, so that they are quick to untick after ticking all."""
        in_order = sorted(players, key=lambda player: -self._of(player).matches)
        lines = [self._line(ui, player) for player in in_order[: self._pager.shown]]
        return [
            w.quiet(ui, ui.say("players.archive.hint"), 14, margin=ft.Margin.only(left=4)),
            self._groups(ui, players),
            ft.Container(w.column(lines, 0), visible=bool(lines), **w.surface(ui)),
            *self._pager.button(ui, len(players)),
        ]

    def _of(self, player: Player) -> Activity:
        return self._activity.get(player.id, Activity())

    def _groups(self, ui: Ui, players: Sequence[Player]) -> ft.Control:
        since, of = tonight() - _A_YEAR, self._of
        absent = [player for player in players if player not in self._here]
        groups = {
            "all": players,
            "gone": [p for p in absent if (of(p).last_night or date.max) <= since],
            "few": [p for p in absent if of(p).matches < _FEW_MATCHES],
        }
        chips = []
        for name, members in groups.items():
            if ids := frozenset(player.id for player in members):
                label = ui.say(f"players.archive.{name}", count=len(ids), matches=_FEW_MATCHES)
                chips.append(w.chip(ui, label, do(self._switch, ids), ids <= self.ticked))
        return w.wrapped(chips)

    def _line(self, ui: Ui, player: Player) -> ft.Control:
        say, (matches, last) = ui.say, self._of(player)
        hint = say("home.matches", count=matches)
        hint += f" • {when_played(say, last, tonight())}" if last else ""
        switch = do(self._switch, frozenset([player.id]))
        return _line(ui, player.name, hint, switch, player.id in self.ticked)

    def _switch(self, ids: frozenset[str]) -> None:
        self.ticked = self.ticked - ids if ids <= self.ticked else self.ticked | ids


@memo
def _line(ui: Ui, name: str, hint: str, switch: Do, is_ticked: bool) -> ft.Control:
    return choice_line(ui, w.Choice("", name, switch, hint, is_ticked), compact=True)
