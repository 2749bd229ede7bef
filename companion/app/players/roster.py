"""The people who play. Ids never change, so history follows a rename or a merge."""

import uuid
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from companion.app.match.journal import ANONYMOUS, Seat
from companion.app.players.namesakes import resolve_namesakes
from companion.app.players.player import COLOUR_COUNT as COLOUR_COUNT
from companion.app.players.player import Player as Player
from companion.app.players.player import guessed_player, person_of, read_player
from companion.core.names import clean_name, name_key, number_duplicates
from companion.core.refusal import Code, Refusal
from storage.store import Tables

PLAYERS = "players.json"
# Grey.
_GUEST_COLOUR = 10


class SeatedPlayer(NamedTuple):
    """How a seat is shown: names and colours differ within a match."""

    name: str
    colour: int


@dataclass(frozen=True)
class Roster:
    everyone: tuple[Player, ...] = ()

    # Not TinyDB queries, each of which scans the table: statistics look up every seat of every
    # match, and would miss their target in docs/performance.md.
    @cached_property
    def _by_id(self) -> dict[str, Player]:
        return {player.id: player for player in self.everyone}

    @cached_property
    def _by_name(self) -> dict[str, Player]:
        aliases_first = sorted(self.everyone, key=lambda player: not player.merged_into)
        return {
            name_key(player.name): player for player in aliases_first if not player.is_former_guest
        }

    @property
    def players(self) -> list[Player]:
        return [
            player for player in self.everyone if not (player.merged_into or player.is_former_guest)
        ]

    @property
    def by_name(self) -> list[Player]:
        """Archived players last."""
        return sorted(self.players, key=lambda player: (player.archived, name_key(player.name)))

    def find(self, player_id: str) -> Player | None:
        player = self._by_id.get(player_id)
        return person_of(player, self._by_id) if player else None

    def named(self, name: str) -> Player | None:
        player = self._by_name.get(name_key(name))
        return self.find(player.id) if player else None

    def at(self, seat: Seat) -> Player:
        if seat.is_anonymous:
            return Player(seat.player, seat.name, _GUEST_COLOUR)
        return self.find(seat.player) or self.named(seat.name) or Player(seat.player, seat.name, 0)

    def aliases_of(self, player_id: str) -> list[Player]:
        """The players merged into this one, except automatic merges of the same name."""
        return [
            alias
            for alias in self.everyone
            if (target := self._by_id.get(alias.merged_into))
            and name_key(alias.name) != name_key(target.name)
            and person_of(alias, self._by_id).id == player_id
        ]

    def seated(self, seats: Sequence[Seat]) -> tuple[SeatedPlayer, ...]:
        players = [self.at(seat) for seat in seats]
        wanted = [player.colour for player in players]
        spare = (colour for colour in range(COLOUR_COUNT) if colour not in wanted)
        colours = [next(spare, c) if c in wanted[:i] else c for i, c in enumerate(wanted)]
        names = numbered_guests_last([Seat(player.id, player.name) for player in players])
        return tuple(map(SeatedPlayer, names, colours))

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
            tuple(p.changing(**changes) if p.id == player_id else p for p in self.everyone)
        )

    def renaming(self, player_id: str, name: str) -> "Roster":
        name = clean_name(name)
        self._require_free(name, player_id)
        return self.changing(player_id, name=name)

    def merging(self, player_id: str, into: str) -> "Roster":
        source, target = self.find(player_id), self.find(into)
        if source is None or target is None or source == target:
            return self
        return self.changing(source.id, merged_into=target.id)

    def separating(self, alias: Player) -> "Roster":
        names = number_duplicates([*(player.name for player in self.players), alias.name])
        return self.changing(alias.id, merged_into="", name=names[-1])

    def _require_free(self, name: str, player_id: str) -> None:
        for other in self.players:
            if other.id != player_id and name_key(other.name) == name_key(name):
                raise Refusal(Code.NAME_TAKEN, name=other.name)

    def to_tables(self) -> Tables:
        return {"players": [player.to_row() for player in self.everyone]}


class RosterMerger:
    """Merges players from other devices into a roster, in any order."""

    def __init__(self, roster: Roster) -> None:
        self._here = {player.id: player for player in roster.everyone}
        self._arrived: dict[str, Player] = {}
        self._by_id = dict(self._here)
        # Both worked out when next needed.
        self._ids_by_name: dict[str, str] | None = None
        self._roster: Roster | None = None

    def add(self, player: Player) -> None:
        known = self._by_id.get(player.id)
        self._by_id[player.id] = known.merged(player) if known else player
        self._arrived[player.id] = player
        self._ids_by_name = self._roster = None

    def seat(self, seat: Seat) -> Seat:
        """The seat with a roster id, adding its player to the roster if they are unknown."""
        if seat.is_anonymous or seat.player in self._by_id:
            return seat
        if self._ids_by_name is None:
            roster = self.roster()
            self._ids_by_name = {
                name_key(player.name): player.id
                for player in (*roster.everyone, *roster.players)
                if not player.is_former_guest
            }
        named = self._ids_by_name.setdefault(name_key(seat.name), seat.player or str(uuid.uuid4()))
        player_id = seat.player or named
        if player_id not in self._by_id:
            colour = len(self._by_id) % COLOUR_COUNT
            self._by_id[player_id] = guessed_player(player_id, seat.name, colour)
            self._roster = None
        return Seat(player_id, seat.name)

    def person(self, seat: Seat) -> str:
        seat = self.seat(seat)
        return seat.identity if seat.is_anonymous else self.roster().at(seat).id

    def roster(self) -> Roster:
        if self._roster is None:
            players = resolve_namesakes(self._by_id, (self._here, self._arrived))
            self._roster = Roster(tuple(players.values()))
        return self._roster


def numbered_guests_last(seats: Sequence[Seat]) -> tuple[str, ...]:
    """The seats' names, made to differ. A guest never takes a name from a player."""
    order = sorted(range(len(seats)), key=lambda seat: seats[seat].is_anonymous)
    names = dict(zip(order, number_duplicates(seats[seat].name for seat in order), strict=True))
    return tuple(names[seat] for seat in range(len(seats)))


def read_roster(tables: Tables) -> Roster:
    # The first release makes a player of the guests in a backup, and may merge others into it.
    players = [
        replace(player, merged_into="") if player.merged_into == ANONYMOUS else player
        for player in map(read_player, tables["players"])
        if player.id != ANONYMOUS
    ]
    names = {player.id: name_key(player.name) for player in players}
    # Format 1 did not mark twins, but only a twin has the name of whom it was merged into.
    return Roster(
        tuple(
            replace(p, twin=True) if p.unstamped and names.get(p.merged_into) == names[p.id] else p
            for p in players
        )
    )
