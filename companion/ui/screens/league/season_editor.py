"""A season's name, dates and rules."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

import flet as ft

from companion.app.history.queries import Filter, matching
from companion.app.library.library import Library
from companion.app.library.seasons import StoredSeasons, seasons_in, with_deleted, with_season
from companion.core.names import name_key
from companion.core.refusal import BadInput, Code
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Notice, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.shelf import load_shelf
from companion.ui.screens.league.season_draft import SeasonDraft, SeasonDrafts
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.widgets.calendar import calendar_dialog

_MATCHES_FOR_PLACES = 60
_MOST_PLACES = 4
_MOST_NAMED = 6


class SeasonEditorScreen(LibraryScreen):
    def __init__(
        self, shell: Shell, route: routes.SeasonEditor, library: Library, drafts: SeasonDrafts
    ) -> None:
        super().__init__(shell, route, library)
        self._here, self._drafts = route, drafts
        self._draft = drafts.get(route) or SeasonDraft(None)
        self._is_loaded = route.is_new or route in drafts
        self._is_done = False
        # Names by a player's id, and titles by a game's key.
        self._players: dict[str, str] = {}
        self._games: dict[str, str] = {}
        self._places: list[str] = []

    async def load(self) -> None:
        library = self.library
        roster, shelf = await library.roster.read(), await load_shelf(library, self.say)
        if not self._is_loaded:
            seasons = {each.id: each for each in seasons_in((await library.club.read()).seasons)}
            if (season := seasons.get(self._here.above.id)) is None:
                raise BadInput(Code.BAD_SEASON, "gone")
            # As they are known now: some may have been merged since.
            members = tuple({each.id for each in map(roster.find, season.members) if each})
            games = tuple({*map(shelf.games.follow, season.games)})
            self._draft = SeasonDraft(season._replace(members=members, games=games))
            self._is_loaded = True
        self._players = {each.id: each.name for each in roster.by_name}
        self._games = {each.key: each.title for each in shelf.known}
        self._games |= {key: key for key in self._draft.games - self._games.keys()}
        recent = await matching(library, Filter(), _MATCHES_FOR_PLACES)
        places = {name_key(each.place): each.place for each in recent if each.place}
        self._places = [*places.values()][:_MOST_PLACES]

    async def leave(self) -> None:
        self._drafts.pop(self._here, None)
        if self._draft.is_changed and not self._is_done:
            self._drafts[self._here] = self._draft
            kept, resume = self.say("season.kept"), self.shell.to(self._here)
            self.overlays.tell(Notice(kept, False, self.say("home.continue"), resume))

    def build(self, ui: Ui) -> ft.Control:
        say, draft = ui.say, self._draft
        places = [w.chip(ui, each, do(self._set_place, each)) for each in self._places]
        body = [
            w.text_field(ui, say("season.name"), draft.name, margin=ft.Margin.only(top=6)),
            w.choice_list(
                ui, [self._day(ui, "first", draft.first), self._day(ui, "last", draft.last)]
            ),
            w.heading(ui, say("season.scoring")),
            w.text_field(ui, say("season.points"), draft.points),
            _hint(ui, "season.points.hint"),
            w.text_field(
                ui, say("season.nights"), draft.best_nights, keyboard_type=ft.KeyboardType.NUMBER
            ),
            _hint(ui, "season.nights.hint"),
            w.heading(ui, say("season.scope")),
            w.text_field(ui, say("own.place"), draft.place),
            *([w.wrapped(places)] if places else []),
            _hint(ui, "season.place.hint"),
            w.choice_list(
                ui,
                [
                    self._some_of(ui, "members", "players", self._players, draft.members),
                    self._some_of(ui, "games", "dice", self._games, draft.games),
                ],
            ),
        ]
        if draft.before:
            body.append(
                w.choice_list(ui, [w.Choice("bin", say("season.delete"), do(self._delete))])
            )
        title = say("season.edit" if draft.before else "season.new")
        save = w.button(ui, say("save"), do(self._save), "strong")
        return w.page(ui, w.header(ui, title, "", self.shell.back), body, [save])

    def _day(self, ui: Ui, end: str, day: date) -> w.Choice:
        label = ui.say(f"season.{end}")
        calendar = calendar_dialog(label, day, partial(self._set_day, end))
        return w.Choice(end, label, do(self.overlays.open_dialog, calendar), ui.say.day(day))

    def _some_of(
        self, ui: Ui, kind: str, icon: str, names: dict[str, str], chosen: set[str]
    ) -> w.Choice:
        say = ui.say

        async def toggle(key: str) -> None:
            chosen.symmetric_difference_update({key})

        options = [(name, key) for key, name in names.items()]
        dialog = w.picker_dialog(say(f"season.{kind}"), options, toggle, ticked=chosen)
        named = [name for name, key in options if key in chosen]
        hint = say.listed(named) if named else say(f"season.{kind}.all")
        if len(named) > _MOST_NAMED:
            hint = say(f"season.{kind}.count", count=len(named))
        return w.Choice(icon, say(f"season.{kind}"), do(self.overlays.open_dialog, dialog), hint)

    async def _set_day(self, end: str, day: date) -> None:
        setattr(self._draft, end, day)

    def _set_place(self, place: str) -> None:
        self._draft.place.value = place

    async def _save(self) -> None:
        season = self._draft.season()
        await self._change(lambda stored: with_season(stored, season, self._draft.before))
        self._is_done = True
        await self.shell.navigator.go(routes.Season(season.id))

    async def _delete(self) -> None:
        await self._change(partial(with_deleted, season_id=self._draft.id, deleted=True))
        self._is_done = True
        await self.shell.navigator.go(routes.Season())
        said = self.say("season.deleted")
        self.overlays.tell(Notice(said, False, self.say("match.undo"), do(self._bring_back)))

    async def _bring_back(self) -> None:
        await self._change(partial(with_deleted, season_id=self._draft.id, deleted=False))
        await self.shell.navigator.go(routes.Season(self._draft.id))

    async def _change(self, change: Callable[[StoredSeasons], StoredSeasons]) -> None:
        await self.library.club.change(lambda club: replace(club, seasons=change(club.seasons)))


def _hint(ui: Ui, key: str) -> ft.Control:
    return w.quiet(ui, ui.say(key), 13, margin=ft.Margin.only(left=6, bottom=8))
