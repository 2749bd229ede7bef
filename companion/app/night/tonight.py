"""Tonight as it stands: who is here, who is free, and the tables that they could make."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, cached_property
from random import Random
from typing import Literal

from companion.app.basics.period import Period, tonight
from companion.app.catalogue.shelf_games import ShelfGame, shelf_games
from companion.app.history.queries import Filter, matching
from companion.app.index.summary import Summary
from companion.app.library.attendance import Attendance, Handed, Table
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.app.library.seasons import Season
from companion.app.night import splitting
from companion.app.night.suggestions import fitting
from companion.app.players.roster import Player, Roster
from companion.app.statistics.standings import season_matches, standings

Way = Literal["mix", "standing", "random"]

_FEWEST_FOR_OWN_TABLE = 3


@dataclass(frozen=True)
class Tonight:
    night: date
    roster: Roster
    attendance: Attendance
    games: GameList
    # Those of this night, newest first.
    matches: Sequence[Summary]
    shelf: Sequence[ShelfGame]
    # Tables that stay as they are, so that their players are not counted as free.
    placed: tuple[Table, ...] = ()

    @cached_property
    def here(self) -> list[Player]:
        return self.attendance.here(self.roster)

    @cached_property
    def running(self) -> list[Summary]:
        return [each for each in self.matches if each.status == "running"]

    @cached_property
    def handed(self) -> list[Handed]:
        """The tables on other phones whose results have yet to come back."""

        def is_back(table: Table, earlier: tuple[str, ...]) -> bool:
            later = (each for each in self.matches if each.id not in earlier)
            return any(table.is_seated_among([*map(self.roster.person, m.seats)]) for m in later)

        present = (
            Handed(table.as_on(self.roster), earlier) for table, earlier in self.attendance.handed
        )
        return [each for each in present if not is_back(*each)]

    def handing_over(self, night: Attendance, table: Table) -> Attendance:
        handed = Handed(table, tuple(each.id for each in self.matches))
        others = (each for each in self.waiting if each != table)
        return night.with_tables(others).with_handed([*self.handed, handed])

    def taking_back(self, night: Attendance, table: Table) -> Attendance:
        tables = sorted([*self.waiting, table], key=lambda each: each.number)
        others = (each for each in self.handed if each.table != table)
        return night.with_tables(tables).with_handed(others)

    @cached_property
    def games_in_use(self) -> list[str]:
        """Their keys. A club usually has one box of each game."""
        running = (self.games.key_of(each.game, each.title) for each in self.running)
        return [*running, *(each.table.game for each in self.handed)]

    @cached_property
    def free(self) -> list[Player]:
        seats = (s for each in self.running for n, s in enumerate(each.seats) if n not in each.left)
        tables = [*self.placed, *(each.table for each in self.handed)]
        busy = {*map(self.roster.person, seats)}.union(*(each.players for each in tables))
        return [player for player in self.here if player.id not in busy]

    @cached_property
    def size_choices(self) -> dict[int, tuple[int, ...]]:
        allowed = {size for each in self.shelf for size in each.seats}
        return splitting.size_choices(len(self.free), allowed)

    @cached_property
    def waiting(self) -> list[Table]:
        """The stored tables without those who are no longer free, if a game can still seat them."""
        free = {each.id for each in self.free}
        tables = (
            self._fitted(each._replace(players=tuple(p for p in each.players if p in free)))
            for each in self.attendance.tables
        )
        return [*filter(None, tables)]

    @cached_property
    def unplaced(self) -> "Tonight":
        """The night of those who are free and at no waiting table."""
        return replace(self, placed=tuple(self.waiting))

    @property
    def tables(self) -> list[Table]:
        """Empty unless everyone who is free has a seat."""
        return [] if self.unplaced.free else self.waiting

    def with_everyone_seated(self, rng: Random) -> list[Table] | None:
        """The waiting tables, with the others at tables of their own or, if few, added to them."""
        rest, tables = self.unplaced, self.waiting
        if rest.size_choices and (len(rest.free) >= _FEWEST_FOR_OWN_TABLE or not tables):
            return sorted([*tables, *rest.mixed(rng)], key=lambda table: table.number)
        for player in rest.free:
            grown = (self._fitted(t._replace(players=(*t.players, player.id))) for t in tables)
            if not (options := [*filter(None, grown)]):
                return None
            games = {table.number: table.game for table in tables}
            best = min(options, key=lambda t: (t.game != games[t.number], len(t.players)))
            tables = [best if each.number == best.number else each for each in tables]
        return tables

    def mixed(self, rng: Random) -> list[Table]:
        count = splitting.usual_table_count(len(self.free), self.size_choices)
        return self.split("mix", count, {}, rng)

    def first_seated(self, game: str, allowed: range, last_players: Sequence[str]) -> Sequence[str]:
        """For set-up: the table that waits for it, all who are free, or the free last players."""
        if not self.here:
            return last_players
        if table := next((each for each in self.waiting if each.game == game), None):
            return table.players
        free = [player.id for player in self.free]
        last = [p.id for p in map(self.roster.find, last_players) if p and p.id in free]
        known = (each.seats for each in self.shelf if each.game.key == game and each.seats)
        takes_all = len(free) in next(known, allowed)
        return [*dict.fromkeys([*last, *free])] if takes_all else last

    def is_away(self, player: Player) -> bool:
        """Whether they came tonight, and have gone home or are in a match."""
        # A table from the host outranks a match that has since ended on the host's phone.
        if player in self.here and any(player.id in t.players for t in self.attendance.tables):
            return False
        return player in self.attendance.came(self.roster) and player not in self.free

    def repeated_pairs(self, table: Table) -> int:
        return splitting.repeated_pairs(
            [self._number_of[each] for each in table.players], self._met
        )

    def split(
        self, way: Way, count: int, points: Mapping[str, tuple[float, ...]], rng: Random
    ) -> list[Table]:
        """Into `count` tables. For `standing`, those with the most `points` sit at the first."""
        free, sizes = self.free, self.size_choices[count]
        order = rng.sample(range(len(free)), len(free))
        if way == "standing":
            order.sort(key=lambda n: points.get(free[n].id, (0, 0)), reverse=True)
        is_mixed = way == "mix"
        split = (
            splitting.mixed(self._met, sizes, rng) if is_mixed else splitting.in_order(order, sizes)
        )
        taken = [*self.games_in_use, *(each.game for each in self.placed)]
        in_use = {self.attendance.table_number(each.id) for each in self.running}
        in_use.update(each.number for each in self.placed)
        in_use.update(each.table.number for each in self.handed)
        numbers = (number for number in itertools.count(1) if number not in in_use)
        tables = []
        for people, number in zip(split, numbers, strict=False):
            taken.append(min(self._keys_for(len(people)), key=taken.count))
            tables.append(Table(tuple(free[n].id for n in people), taken[-1], number))
        return tables

    def _fitted(self, table: Table) -> Table | None:
        """With another game if its own cannot seat it. None if no game can."""
        size = len(table.players)
        keys = self._keys_for(size)
        if size < 2 or not keys:
            return None
        taken = [*self.games_in_use, *(each.game for each in self.attendance.tables)]
        return table if table.game in keys else table._replace(game=min(keys, key=taken.count))

    @cached_property
    def _keys_for(self) -> Callable[[int], list[str]]:
        """The games for a table of that size. Many tables have the same one."""
        shelf, night = self.shelf, self.night
        return cache(lambda size: [each.game.key for each in fitting(shelf, size, night)])

    @cached_property
    def _number_of(self) -> dict[str, int]:
        return {player.id: number for number, player in enumerate(self.free)}

    @cached_property
    def _met(self) -> splitting.Met:
        met = [[0] * len(self.free) for _ in self.free]
        for match in (each for each in self.matches if each.status == "finished"):
            people = {self.roster.person(seat) for seat in match.seats} & self._number_of.keys()
            for a, b in itertools.permutations((self._number_of[each] for each in people), 2):
                met[a][b] += 1
        return met


async def read_tonight(library: Library, language: str, card_games: Mapping[str, str]) -> Tonight:
    """`card_games` are their names by id. The shelf is read only once someone is here."""
    night, roster = tonight(), await library.roster_on(tonight())
    attendance = (await library.club.read()).attendance(night)
    if not attendance.here(roster):
        return Tonight(night, roster, attendance, GameList(), (), ())
    games = await library.games.read()
    matches = await matching(library, Filter(period=Period(night, night)))
    shelf = await shelf_games(library, language, card_games)
    return Tonight(night, roster, attendance, games, matches, shelf)


async def points_so_far(library: Library, now: Tonight) -> dict[str, tuple[float, ...]]:
    """By player: tonight's league points, and then their total in the running season."""
    running = (await library.club.read()).seasons_on(now.night)
    tables = [standings(Season(), now.matches[::-1], now.roster), []]
    for season in running[:1]:
        tables[1] = standings(season, await season_matches(library, season), now.roster)
    totals = [{each.player.id: round(each.total, 6) for each in table} for table in tables]
    return {player.id: tuple(each.get(player.id, 0) for each in totals) for player in now.free}
