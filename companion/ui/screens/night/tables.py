"""Those who are free, split into tables, each with a game to start."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from random import Random
from typing import get_args

import flet as ft

from companion.app.library.attendance import Table
from companion.app.library.library import Library
from companion.app.night.suggestions import fitting
from companion.app.night.tonight import Tonight, Way, points_so_far
from companion.app.players.roster import Player
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Notice, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.game_choice import new_match
from companion.ui.screens.common.match_watch import watch_results
from companion.ui.screens.common.tonight import change_attendance, load_tonight
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.night.person_tile import person_tiles
from companion.ui.screens.setup.setup import SetupDraft

_INSET = 8


class TablesScreen(LibraryScreen):
    _now: Tonight

    def __init__(
        self, shell: Shell, route: routes.Route, library: Library, setup: SetupDraft
    ) -> None:
        super().__init__(shell, route, library)
        self._setup = setup
        # How the tables on show were made, if they were made here.
        self._way: Way | None = None
        # The id of the first of two people to swap.
        self._picked = ""

    async def load(self) -> None:
        self.watch = await watch_results(self.library)
        self._now = now = await load_tonight(self.library, self.say)
        tables, self._way = now.with_everyone_seated(Random()), self._way if now.waiting else "mix"
        if tables is None and now.size_choices:
            tables, self._way = now.mixed(Random()), "mix"
            self.overlays.tell(Notice(self.say("night.remade"), False))
        if tables and tuple(tables) != now.attendance.tables:
            await self._save(tables)

    def build(self, ui: Ui) -> ft.Control:
        say, now = ui.say, self._now
        handed = [self._handed_card(ui, each.table) for each in now.handed]
        if not (tables := now.tables):
            why = say(
                "night.no-tables" if len(now.free) > 1 else "night.too-few", count=len(now.free)
            )
            who = w.button(ui, say("night.who"), self.shell.to(routes.Night("here")), "strong")
            top = w.header(ui, say("night.tables"), "", self.shell.back)
            is_all = handed and not now.free
            body = handed if is_all else [*handed, w.quiet(ui, why, 16, centred=True, margin=24)]
            return w.page(ui, top, body, [who])
        count, width = len(tables), w.shares(w.page_width(ui), 3, 6)
        ways = [
            w.button(
                ui,
                say(f"night.way.{way}"),
                do(self._split, way, count),
                "strong" if way == self._way else "plain",
                width=width,
                size=14,
                selected=way == self._way,
            )
            for way in get_args(Way)
        ]
        fewer = [n for n in now.size_choices if n < count][-1:]
        others = [*fewer, *[n for n in now.size_choices if n > count][:1]]
        counts = [
            w.button(
                ui,
                say("night.table-count", count=n),
                do(self._split, self._way or "mix", n),
                width=w.shares(w.page_width(ui), len(others)),
            )
            for n in others
        ]
        hint = say("night.tables.hint", count=len(now.free)) if count > 1 else ""
        body = [w.row(ways, 6), *(self._card(ui, each) for each in tables), *handed]
        top = w.header(ui, say("night.tables"), hint, self.shell.back)
        return w.page(ui, top, body, [w.row(counts)] if counts else [])

    def _card(self, ui: Ui, table: Table) -> ft.Control:
        say, now, width = ui.say, self._now, w.page_width(ui) - 2 * _INSET - 2
        title, pairs = say("night.table", number=table.number), now.repeated_pairs(table)
        met = say("night.met", count=pairs) if pairs else ""
        heading = w.row(
            [
                w.text(ui, title, 16, bold=True),
                ft.Container(
                    w.quiet(ui, met, 13), expand=True, alignment=ft.Alignment.CENTER_RIGHT
                ),
            ],
            margin=ft.Margin(4, 2, 4, 0),
        )
        players = self._players(table)
        widest = max(w.ems(player.name) for player in players) * 11 + 14
        rows = -(-len(players) // max(3, int(width / ui.scale / max(58, widest))))
        people = person_tiles(
            ui,
            now.roster,
            players,
            width,
            max(-(-len(players) // rows), 3),
            lambda player: do(self._pick, player.id),
            lambda player: player.id == self._picked,
        )
        game = next(each.game for each in now.shelf if each.game.key == table.game)
        other = say("night.other-game")
        words = [w.text(ui, game.title, 15, bold=True, lines=2), w.quiet(ui, other, 12)]
        change = w.tappable(
            ui,
            say.sentences([game.title, other]),
            do(self._ask_for_game, table),
            w.row([w.game_badge(ui, game.look, 48), w.column(words, 0, expand=True)]),
        )
        start = w.button(
            ui,
            say("setup.start"),
            do(self._start, players, new_match(game, self.route)),
            "strong",
            width=84 * ui.scale,
            says=say("night.start", number=table.number),
        )
        hand_over = w.button(
            ui,
            say("night.hand"),
            do(self._hand_over, table),
            size=15,
            says=say.sentences([say("night.hand"), title]),
        )
        parts = [
            w.spoken(say.sentences([title, met]), heading, header=True),
            people,
            w.row([ft.Container(change, expand=True), start]),
            hand_over,
        ]
        return w.panel(ui, w.column(parts, 8), padding=_INSET)

    def _handed_card(self, ui: Ui, table: Table) -> ft.Control:
        say, width = ui.say, w.shares(w.page_width(ui) - 2 * _INSET - 2, 2)
        title = say("night.handed", number=table.number)
        games = (each.game.title for each in self._now.shelf if each.game.key == table.game)
        lines = [*games, say.listed([each.name for each in self._players(table)])]
        words = [w.text(ui, title, 16, bold=True), *(w.quiet(ui, each, 14) for each in lines)]
        actions = {
            say("night.take-back"): do(self._take_back, table),
            say("night.show-code"): self.shell.to(routes.SendTable(table.number)),
        }
        buttons = [
            w.button(ui, label, action, width=width, size=15, says=say.sentences([label, title]))
            for label, action in actions.items()
        ]
        about = w.spoken(say.sentences([title, *lines]), w.column(words, 2, margin=4), header=True)
        return w.panel(ui, w.column([about, w.row(buttons)], 8), ui.colours.sand, padding=_INSET)

    async def _hand_over(self, table: Table) -> None:
        await change_attendance(self.library, lambda night: self._now.handing_over(night, table))
        await self.shell.navigator.go(routes.SendTable(table.number))

    async def _take_back(self, table: Table) -> None:
        await change_attendance(self.library, lambda night: self._now.taking_back(night, table))
        await self.load()

    def _players(self, table: Table) -> list[Player]:
        return [*filter(None, map(self._now.roster.find, table.players))]

    async def _split(self, way: Way, count: int) -> None:
        points = await points_so_far(self.library, self._now) if way == "standing" else {}
        await self._save(self._now.split(way, count, points, Random()))
        self._way = way

    async def _pick(self, player: str) -> None:
        other, tables = self._picked, self._now.tables
        if not other or any({player, other} <= {*each.players} for each in tables):
            self._picked = "" if player == other else player
            return
        swap = {player: other, other: player}
        await self._save(
            t._replace(players=tuple(swap.get(p, p) for p in t.players)) for t in tables
        )

    def _ask_for_game(self, table: Table) -> None:
        say, now, count = self.say, self._now, len(table.players)
        games = {each.game.key: each.game for each in fitting(now.shelf, count, now.night)}
        picker = w.picker_dialog(
            say("night.games-for", count=count),
            [(say("night.any-game"), ""), *((game.title, key) for key, game in games.items())],
            partial(self._choose_game, table),
            always=1,
            look_of=lambda key: games[key].look if key else None,
        )
        self.overlays.open_dialog(picker)

    async def _choose_game(self, table: Table, key: str) -> None:
        if not key:
            await self._start(self._players(table), routes.SHELF)
            return
        await self._save(t._replace(game=key) if t == table else t for t in self._now.tables)

    async def _save(self, tables: Iterable[Table]) -> None:
        new, self._picked = [*tables], ""
        attendance = await change_attendance(self.library, lambda night: night.with_tables(new))
        self._now = replace(self._now, attendance=attendance)

    async def _start(self, players: list[Player], route: routes.Route) -> None:
        self._setup.seated = players
        await self.shell.navigator.go(route)
