"""The people who play. Ids never change, so history follows a rename or a merge."""

import uuid
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from companion.app.journal import Seat
from companion.app.shapes import expect, expect_name
from companion.core.names import clean_name, name_key, numbered_apart
from companion.core.refusal import Refusal
from storage.store import Tables

PLAYERS = "players.json"
COLOUR_COUNT = 12


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    colour: int
    archived: bool = False
    # A merged player stays in the roster as an alias, so the merge can be taken back.
    merged_into: str = ""


class Sitter(NamedTuple):
    """How a seat is shown: names and colours differ within a match."""

    name: str
    colour: int


@dataclass(frozen=True)
class Roster:
    everyone: tuple[Player, ...] = ()

    @cached_property
    def _by_id(self) -> dict[str, Player]:
        return {player.id: player for player in self.everyone}

    @cached_property
    def _by_name(self) -> dict[str, Player]:
        aliases_first = sorted(self.everyone, key=lambda player: not player.merged_into)
        return {name_key(player.name): player for player in aliases_first}

    @property
    def players(self) -> list[Player]:
        return [player for player in self.everyone if not player.merged_into]

    @property
    def by_name(self) -> list[Player]:
        """Archived players last."""
        return sorted(self.players, key=lambda player: (player.archived, name_key(player.name)))

    def find(self, player_id: str) -> Player | None:
        player = self._by_id.get(player_id)
        return self._by_id.get(player.merged_into, player) if player else None

    def named(self, name: str) -> Player | None:
        player = self._by_name.get(name_key(name))
        return self.find(player.id) if player else None

    def at(self, seat: Seat) -> Player:
        return self.find(seat.player) or self.named(seat.name) or Player(seat.player, seat.name, 0)

    def aliases_of(self, player_id: str) -> list[Player]:
        """Those that can be told apart from the player: not their twins from other devices."""
        name = name_key(self._by_id[player_id].name)
        return [p for p in self.everyone if p.merged_into == player_id and name_key(p.name) != name]

    def sitters(self, seats: Sequence[Seat]) -> tuple[Sitter, ...]:
        players = [self.at(seat) for seat in seats]
        wanted = [player.colour for player in players]
        spare = (colour for colour in range(COLOUR_COUNT) if colour not in wanted)
        colours = [next(spare, c) if c in wanted[:i] else c for i, c in enumerate(wanted)]
        return tuple(map(Sitter, numbered_apart(player.name for player in players), colours))

    def with_names(self, names: Iterable[str]) -> tuple["Roster", list[Player]]:
        """The players of these names, added where they are new."""
        roster, players = self, []
        for name in map(clean_name, names):
            player = roster.named(name)
            if player is None:
                player = Player(str(uuid.uuid4()), name, roster.rarest_colour())
                roster = Roster((*roster.everyone, player))
            players.append(player)
        return roster, players

    def rarest_colour(self) -> int:
        used = Counter(player.colour for player in self.players if not player.archived)
        return min(range(COLOUR_COUNT), key=lambda colour: used[colour])

    def changing(self, player_id: str, **changes: Any) -> "Roster":
        return Roster(
            tuple(replace(p, **changes) if p.id == player_id else p for p in self.everyone)
        )

    def renaming(self, player_id: str, name: str) -> "Roster":
        name = clean_name(name)
        self._require_free(name, player_id)
        return self.changing(player_id, name=name)

    def merging(self, player_id: str, into: str) -> "Roster":
        source, target = self.find(player_id), self.find(into)
        if source is None or target is None or source == target:
            return self
        return Roster(
            tuple(
                replace(p, merged_into=target.id) if source.id in (p.id, p.merged_into) else p
                for p in self.everyone
            )
        )

    def separating(self, alias: Player) -> "Roster":
        names = numbered_apart([*(player.name for player in self.players), alias.name])
        return self.changing(alias.id, merged_into="", name=names[-1])

    def _require_free(self, name: str, player_id: str) -> None:
        for other in self.players:
            if other.id != player_id and name_key(other.name) == name_key(name):
                raise Refusal("name-taken", name=other.name)

    def to_tables(self) -> Tables:
        return {"players": [vars(player) for player in self.everyone]}


class Arrivals:
    """Takes in players from elsewhere, any number of them. A namesake here is the same person."""

    def __init__(self, roster: Roster) -> None:
        self._by_id = {player.id: player for player in roster.everyone}
        self._by_name = {name_key(p.name): p for p in (*roster.everyone, *roster.players)}

    def add(self, player: Player) -> None:
        if player.id not in self._by_id:
            same = self._by_id.get(player.merged_into) or self._by_name.get(name_key(player.name))
            player = replace(player, merged_into=(same.merged_into or same.id) if same else "")
            self._by_id[player.id] = player
            self._by_name.setdefault(name_key(player.name), player)

    def seat(self, seat: Seat) -> Seat:
        """The seat with a player who is in the roster."""
        namesake = self._by_name.get(name_key(seat.name))
        player_id = seat.player or (namesake.id if namesake else str(uuid.uuid4()))
        self.add(Player(player_id, seat.name, len(self._by_id) % COLOUR_COUNT))
        return Seat(player_id, seat.name)

    def person(self, seat: Seat) -> str:
        player = self._by_id[self.seat(seat).player]
        return player.merged_into or player.id

    def roster(self) -> Roster:
        return Roster(tuple(self._by_id.values()))


def read_roster(tables: Tables) -> Roster:
    return Roster(
        tuple(
            Player(
                expect(str, row["id"]),
                expect_name(row["name"]),
                expect(int, row["colour"]) % COLOUR_COUNT,
                expect(bool, row["archived"]),
                expect(str, row["merged_into"]),
            )
            for row in tables["players"]
        )
    )
