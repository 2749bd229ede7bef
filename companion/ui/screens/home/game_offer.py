"""A few games for those who are free, in the time that they have."""

import flet as ft

from companion.app.basics.period import tonight
from companion.app.catalogue.shelf_games import ShelfGame
from companion.app.night.suggestions import Reason, suggestions
from companion.app.night.tonight import Tonight
from companion.text.shelf_text import when_played
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.runtime import Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.game_choice import new_match

_TIME_LIMITS = (None, 20, 30, 45, 60, 90)


class GameOffer:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._minutes: int | None = None

    def controls(self, ui: Ui, now: Tonight) -> list[ft.Control]:
        count = len(now.free)
        if count < 2:
            return []
        shelf = [each for each in now.shelf if each.game.key not in now.games_in_use]
        found = suggestions(shelf, count, now.night, self._minutes)
        if not found and self._minutes is None:
            return []
        width = w.shares(w.page_width(ui), max(len(found), 2))
        tiles = [self._tile(ui, game, reason, width) for game, reason in found]
        stretch = ft.CrossAxisAlignment.STRETCH
        row = w.row(tiles, vertical_alignment=stretch, intrinsic_height=True)
        nothing = w.quiet(ui, ui.say("night.none-in-time"), 14, margin=ft.Margin(4, 0, 4, 6))
        return [w.column([self._heading(ui, count), row if found else nothing], 0)]

    def _heading(self, ui: Ui, count: int) -> ft.Control:
        say, question = ui.say, ui.say("night.time")
        title, chosen = say("night.for-the-free", count=count), _limit(say, self._minutes)
        limits = [(_limit(say, minutes), minutes) for minutes in _TIME_LIMITS]
        time = w.tappable(
            ui,
            say.sentences([question, chosen]),
            do(self._shell.overlays.open_dialog, w.picker_dialog(question, limits, self._choose)),
            w.text(ui, chosen, 14, bold=True, colour=ui.colours.accent),
            height=ui.row,
            padding=ft.Padding.symmetric(horizontal=8),
            alignment=w.CENTRE,
        )
        words = w.text(ui, title, 16, bold=True, lines=2, margin=ft.Margin.only(left=4))
        return w.row([ft.Container(w.spoken(title, words, header=True), expand=True), time], 0)

    async def _choose(self, minutes: int | None) -> None:
        self._minutes = minutes

    def _tile(self, ui: Ui, suggested: ShelfGame, reason: Reason, width: float) -> ft.Control:
        game, why = suggested.game, _why(ui.say, suggested, reason)
        lines = 1.7 if " " in game.title else 1
        size = w.fitting(ui, game.title, lines * (width - 8), 14, 10)
        face = [
            w.game_picture(ui, game.look, 38),
            w.text(ui, game.title, size, bold=True, lines=2, centred=True),
            w.quiet(ui, why, w.fitting(ui, why, 1.7 * width, 12, 9), lines=2, centred=True),
        ]
        return w.tappable(
            ui,
            ui.say.sentences([ui.say("night.suggested", title=game.title), why]),
            self._shell.to(new_match(game)),
            w.centred(face, 2),
            width=width,
            padding=ft.Padding(2, 8, 2, 8),
            **w.surface(ui, w.game_tint(ui, game.look)),
        )


def _limit(say: Translator, minutes: int | None) -> str:
    return say("night.time.within", minutes=minutes) if minutes else say("night.time.any")


def _why(say: Translator, game: ShelfGame, reason: Reason) -> str:
    if reason == "not-lately" and game.last_night:
        return say("night.why.last", when=when_played(say, game.last_night, tonight()))
    return say(f"night.why.{reason}", minutes=game.minutes)
