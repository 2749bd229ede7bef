"""Everyone on the roster, adding to it, and archiving many at once."""

from collections.abc import Collection

import flet as ft

from companion.app.basics.period import tonight
from companion.app.history.activity import activity_of
from companion.app.history.queries import Filter, matching
from companion.app.library.library import Library
from companion.app.players.name_list import listed_names, sorted_out
from companion.app.players.name_search import found
from companion.app.players.roster import Player, Roster
from companion.text.translator import Translator, shortened
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.boards.registry import cover_picture
from companion.ui.runtime import Notice, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.tabs import empty_state, tab_page
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.players.archiving import Archiving

_SEARCHED_FROM = 9
_MOST_NAMED = 4


class PlayersScreen(LibraryScreen):
    def __init__(self, shell: Shell, route: routes.Route, library: Library) -> None:
        super().__init__(shell, route, library)
        self._roster = Roster()
        self._pager = w.Pager(40)
        self._typed = w.TypedList()
        self._archiving: Archiving | None = None

    async def load(self) -> None:
        self._roster = await self.library.roster.read()

    async def leave(self) -> None:
        self._typed.write_to_field()

    def build(self, ui: Ui) -> ft.Control:
        if self._archiving:
            return self._archiving_page(ui, self._archiving)
        say, players = ui.say, self._roster.by_name
        # One field does both, so whoever types a name sees whether it is there already.
        is_long, typed = len(players) >= _SEARCHED_FROM, self._typed.value.strip()
        label = say("players.search-or-add" if is_long else "players.add")
        field = w.list_field(ui, label, self._typed, do(self._entered))
        add = w.button(ui, say("setup.add"), do(self._add), width=76 * ui.scale, radius=14)
        body: list[ft.Control] = [w.row([field, add], margin=ft.Margin.only(top=4))]
        if not players:
            return tab_page(
                ui, self, [*body, empty_state(ui, self, cover_picture(1), say("players.empty"))]
            )
        if is_long and typed and not (players := found(players, typed)):
            body.append(w.quiet(ui, say("players.none-found"), 16, centred=True, margin=30))
        for archived in (False, True):
            lines = [
                self._line(ui, player)
                for player in players[: self._pager.shown]
                if player.archived == archived
            ]
            if lines and archived:
                body.append(w.heading(ui, ui.say("players.archived")))
            if lines:
                body.append(ft.Container(w.column(lines, 0), **w.surface(ui)))
        body += self._pager.button(ui, len(players))
        archive = w.chip(ui, say("players.archive"), do(self._start_archiving))
        return tab_page(ui, self, body, [archive] if len(self._active) > 1 else [])

    @property
    def _active(self) -> list[Player]:
        return [player for player in self._roster.by_name if not player.archived]

    def _archiving_page(self, ui: Ui, archiving: Archiving) -> ft.Control:
        say, count = ui.say, len(archiving.ticked)
        search = w.list_field(ui, say("picker.search"), self._typed, do(self._typed.write_to_field))
        players = found(self._active, self._typed.value)
        body = [w.row([search], margin=ft.Margin.only(top=4)), *archiving.build(ui, players)]
        label = say("players.archive.count", count=count)
        archive = w.button(
            ui, label, do(self._archive, archiving.ticked), "strong" if count else "dim"
        )
        cancel = w.chip(ui, say("cancel"), do(self._stop_archiving))
        return tab_page(ui, self, body, [cancel], footer=[archive])

    async def _start_archiving(self) -> None:
        matches = await matching(self.library, Filter())
        here = (await self.library.club.read()).attendance(tonight()).here(self._roster)
        self._archiving = Archiving(activity_of(matches, self._roster), here)

    def _stop_archiving(self) -> None:
        self._archiving = None
        self._typed.clear()

    async def _archive(self, ticked: Collection[str]) -> None:
        say = self.say
        await self.load()
        if not (ids := [player.id for player in self._active if player.id in ticked]):
            self.overlays.tell(Notice(say("players.archive.nobody")))
            return
        await self._set_archived(ids, True)
        self._stop_archiving()
        undo = do(self._set_archived, ids, False).then(do(self.shell.navigator.reload))
        done = say("players.archive.done", count=len(ids))
        self.overlays.tell(Notice(done, False, say("match.undo"), undo))

    async def _set_archived(self, ids: Collection[str], archived: bool) -> None:
        def change(roster: Roster) -> Roster:
            for player_id in ids:
                roster = roster.changing(player_id, archived=archived)
            return roster

        self._roster = await self.library.roster.change(change)

    async def _entered(self) -> None:
        """Enter adds what was typed, unless it was a search that found someone."""
        typed, players = self._typed.value.strip(), self._roster.by_name
        if typed and not (len(players) >= _SEARCHED_FROM and found(players, typed)):
            await self._add()

    async def _add(self) -> None:
        """Adds the names to the roster. What cannot be a name stays in the field."""
        await self.load()
        names, refused = sorted_out(listed_names(self._typed.value, self._roster) or [""])
        known = [player.name for name in names if (player := self._roster.named(name))]
        if new := [name for name in names if not self._roster.named(name)]:
            self._roster = await self.library.roster.change(lambda r: r.with_names(new)[0])
        self._typed.set_value(", ".join(refused))
        say = self.say
        lines = [
            say("players.added", names=_few(say, new)) if new else "",
            say("players.known", names=_few(say, known)) if known else "",
            *(say.problem(refusal) for refusal in list(refused.values())[:1]),
        ]
        self.overlays.tell(Notice(say.sentences(lines), warning=bool(refused)))

    def _line(self, ui: Ui, player: Player) -> ft.Control:
        parts = [
            w.avatar(ui, player.name, ui.colours.seats[player.colour]),
            w.text(ui, player.name, 17, bold=True, expand=True),
            w.icon(ui, "forward", ui.colours.quiet, 18),
        ]
        return w.tappable(
            ui,
            player.name,
            self.shell.to(routes.Player(player.id)),
            w.row(parts, 12),
            padding=10,
            border_radius=16,
        )


def _few(say: Translator, names: list[str]) -> str:
    more = [say("setup.more", count=len(names) - _MOST_NAMED)] if len(names) > _MOST_NAMED else []
    return say.listed([*map(shortened, names[:_MOST_NAMED]), *more])
