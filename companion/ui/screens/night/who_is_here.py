"""Ticking who is at the night, and where it is. Each tap is saved."""

from collections import Counter
from collections.abc import Callable, Sequence

import flet as ft

from companion.app.basics.period import tonight
from companion.app.catalogue.starting import with_active_players
from companion.app.history.queries import Filter, matching
from companion.app.library.attendance import Attendance
from companion.app.library.library import Library, MatchChanged
from companion.app.players.name_list import listed_names, sorted_out
from companion.app.players.name_search import found
from companion.app.players.roster import Player, Roster
from companion.core.names import name_key
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Dialog, Notice, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.match_watch import watch_results
from companion.ui.screens.common.tonight import change_attendance
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.night.person_tile import person_tiles

_RECENT_MATCHES = 100
_RECENT_NIGHTS = 20
_MOST_PLACES = 2


class WhoIsHereScreen(LibraryScreen):
    def __init__(self, shell: Shell, route: routes.Route, library: Library) -> None:
        super().__init__(shell, route, library)
        self._typed, self._pager = w.TypedList(), w.Pager(24)
        self._roster, self._attendance = Roster(), Attendance()
        self._places: list[str] = []
        self._last_people: list[Player] = []
        self._last_place = ""
        # The ids of tonight's matches that began before it had a place.
        self._without_place: list[str] = []
        # Ids, in the order shown. It is fixed on arrival, so that no tile moves under a finger.
        self._order: list[str] = []

    async def load(self) -> None:
        library, night = self.library, tonight()
        self.watch = await watch_results(library)
        roster, club = await library.roster.read(), await library.club.read()
        self._roster, self._attendance = roster, club.attendance(night)
        ticked = {day: club.attendance(day) for day in sorted(club.nights)[-_RECENT_NIGHTS:]}
        came = {day: each.came(roster) for day, each in ticked.items()}
        places = {day: each.place for day, each in ticked.items() if each.place}
        latest = await matching(library, Filter(), _RECENT_MATCHES)
        self._without_place = [s.id for s in latest if s.night == night and not s.place]
        for match in latest:
            seated = (roster.find(seat.player) for seat in match.seats)
            came.setdefault(match.night, []).extend(filter(None, seated))
            if match.place:
                places.setdefault(match.night, match.place)
        nights = Counter(id for people in came.values() for id in {each.id for each in people})
        if last := max(
            (day for day, people in came.items() if people and day < night), default=None
        ):
            # Where two have one colour, the more regular keeps it.
            people = (each for each in came[last] if not each.archived)
            self._last_people = sorted(people, key=lambda each: -nights[each.id])
            self._last_place = places.get(last, "")
        self._places = [*dict.fromkeys(places[day] for day in sorted(places, reverse=True))]
        here = {each.id for each in self._attendance.here(roster)}
        listed = [each for each in roster.players if not each.archived]
        listed.sort(key=lambda p: (p.id not in here, -nights[p.id], name_key(p.name)))
        new = [each.id for each in listed if each.id not in self._order]
        self._order = [*new, *self._order]

    async def leave(self) -> None:
        self._typed.write_to_field()

    def build(self, ui: Ui) -> ft.Control:
        say, here = ui.say, {each.id for each in self._attendance.here(self._roster)}
        field = w.list_field(ui, say("night.find"), self._typed, do(self._entered))
        add = w.button(ui, say("setup.add"), do(self._add), width=76 * ui.scale, radius=14)
        body = [
            self._place_chips(ui),
            *self._place_question(ui),
            w.row([field, add], margin=ft.Margin.only(top=4)),
        ]
        players, width = self._listed(), w.page_width(ui)
        body += [
            person_tiles(
                ui,
                self._attendance.coloured(self._roster),
                players[: self._pager.shown],
                width,
                max(2, int(width / ui.scale / 80)),
                lambda player: do(self._tick, player, player.id not in here),
                lambda player: player.id in here,
            ),
            *self._pager.button(ui, len(players)),
        ]
        done = say("night.are-here", count=len(here)) if here else say("close")
        footer = [w.button(ui, done, self.shell.back, "strong" if here else "plain")]
        if self._last_people and not here:
            footer.insert(0, w.button(ui, say("night.same"), do(self._same_as_last_time), "strong"))
        top = w.header(ui, say("night.who"), say("night.who.hint"), self.shell.back)
        return w.page(ui, top, body, footer)

    def _listed(self) -> list[Player]:
        """A search also finds those who are archived."""
        players = {each.id: each for each in map(self._roster.find, self._order) if each}
        if typed := self._typed.value.strip():
            return found((players | {p.id: p for p in self._roster.players}).values(), typed)
        return [*players.values()]

    def _place_chips(self, ui: Ui) -> ft.Control:
        chosen, places = self._attendance.place, self._places[:_MOST_PLACES]
        chips = [
            w.chip(ui, each, do(self._set_place, "" if each == chosen else each), each == chosen)
            for each in dict.fromkeys(filter(None, [*places, chosen]))
        ]
        other = ui.say("night.elsewhere" if chips else "night.where")
        return w.wrapped([*chips, w.chip(ui, other, do(self._ask_for_place))])

    def _place_question(self, ui: Ui) -> list[ft.Control]:
        place, count = self._attendance.place, len(self._without_place)
        if not (place and count):
            return []
        question = ui.say("night.were-here", count=count, place=place)
        return [
            w.notice_box(ui, Notice(question, False, ui.say("night.yes"), do(self._give_place)))
        ]

    async def _give_place(self) -> None:
        place = self._attendance.place
        for match_id in self._without_place:
            journal = await self.library.change(match_id, lambda each: each.noting(place=place))
            self.library.announce(MatchChanged(match_id, journal))
        await self.load()

    def _ask_for_place(self) -> None:
        typed = w.Typed()

        async def save() -> None:
            await self._set_place(typed.value)
            self.overlays.close_dialog()

        def body(ui: Ui) -> list[ft.Control]:
            return [
                w.text_field(ui, ui.say("own.place"), typed, do(save), autofocus=True),
                w.quiet(ui, ui.say("night.where.hint"), 13, margin=6),
                w.button(ui, ui.say("save"), do(save), "strong"),
            ]

        self.overlays.open_dialog(Dialog(self.say("night.where"), body))

    async def _set_place(self, place: str) -> None:
        await self._change(lambda night: night.with_place(place))

    async def _change(self, change: Callable[[Attendance], Attendance]) -> None:
        self._attendance = await change_attendance(self.library, change)

    async def _tick(self, player: Player, is_here: bool) -> None:
        if player.archived:
            await self._bring([player.name])
        elif is_here:
            await self._change(lambda night: night.with_arrivals([player], self._roster))
        else:
            await self._change(lambda night: night.without(player, self._roster))
        self._typed.clear()

    async def _same_as_last_time(self) -> None:
        def same(night: Attendance) -> Attendance:
            place = night.place or self._last_place
            return night.with_arrivals(self._last_people, self._roster).with_place(place)

        await change_attendance(self.library, same)
        # They come to the top, where a long list would hide some of them.
        self._order = []
        await self.load()

    async def _entered(self) -> None:
        """Enter adds what was typed, unless it is a part of a known name."""
        typed = self._typed.value.strip()
        if typed and (self._roster.named(typed) or not self._listed()):
            await self._add()

    async def _add(self) -> None:
        """What cannot be a name stays in the field."""
        names, refused = sorted_out(listed_names(self._typed.value, self._roster) or [""])
        await self._bring(names)
        self._typed.set_value(", ".join(refused))
        if refused:
            raise next(iter(refused.values()))

    async def _bring(self, names: Sequence[str]) -> None:
        """They may be new, or archived."""
        roster = await self.library.roster.change(lambda each: with_active_players(each, names))
        players = roster.with_names(names)[1]
        await change_attendance(self.library, lambda night: night.with_arrivals(players, roster))
        await self.load()
