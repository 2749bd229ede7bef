"""The people who play. Ids never change, so history follows a rename or a merge."""

import uuid
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from companion.app.basics.stored import row_of
from companion.app.match.journal import Seat
from companion.app.migrations import present_tables
from companion.app.players.player import COLOUR_COUNT as COLOUR_COUNT
from companion.app.players.player import Player as Player
from companion.app.players.player import person_of, read_player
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


class LentColour(NamedTuple):
    """For one night. It lapses if the player chooses another colour of their own."""

    own: int
    instead: int


@dataclass(frozen=True)
class Roster:
    everyone: tuple[Player, ...] = ()
    # By player id. They are stored with the night, and not with the roster.
    lent_colours: Mapping[str, LentColour] = field(default_factory=dict, hash=False)

    # Not TinyDB queries, each of which scans the table: statistics look up every seat of every
    # match, and would miss their target in docs/performance.md.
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
        return person_of(player, self._by_id) if player else None

    def named(self, name: str) -> Player | None:
        player = self._by_name.get(name_key(name))
        return self.find(player.id) if player else None

    def at(self, seat: Seat) -> Player:
        if seat.is_anonymous:
            return Player(seat.player, seat.name, _GUEST_COLOUR)
        return self.find(seat.player) or self.named(seat.name) or Player(seat.player, seat.name, 0)

    def person(self, seat: Seat) -> str:
        """Tells people apart, following any merges. Each guest is a person of their own."""
        return seat.identity if seat.is_anonymous else self.at(seat).id

    def aliases_of(self, player_id: str) -> list[Player]:
        """The players merged into this one, except automatic merges of the same name."""
        return [
            alias
            for alias in self.everyone
            if (target := self._by_id.get(alias.merged_into))
            and name_key(alias.name) != name_key(target.name)
            and person_of(alias, self._by_id).id == player_id
        ]

    def colour_of(self, player: Player) -> int:
        lent = self.lent_colours.get(player.id)
        return lent.instead % COLOUR_COUNT if lent and lent.own == player.colour else player.colour

    @property
    def recoloured(self) -> "Roster":
        """For figures, whose players are shown without their roster. It must not be stored."""
        return Roster(tuple(replace(p, colour=self.colour_of(p)) for p in self.everyone))

    def seated(self, seats: Sequence[Seat]) -> tuple[SeatedPlayer, ...]:
        players = [self.at(seat) for seat in seats]
        wanted = [*map(self.colour_of, players)]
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
                roster = replace(roster, everyone=(*roster.everyone, player))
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
        for other in self.players:
            if other.id != player_id and name_key(other.name) == name_key(name):
                raise Refusal(Code.NAME_TAKEN, name=other.name)
        return self.changing(player_id, name=name)

    def merging(self, player_id: str, into: str) -> "Roster":
        source, target = self.find(player_id), self.find(into)
        if source is None or target is None or source == target:
            return self
        return self.changing(source.id, merged_into=target.id)

    def separating(self, alias: Player) -> "Roster":
        names = number_duplicates([*(player.name for player in self.players), alias.name])
        return self.changing(alias.id, merged_into="", name=names[-1])

    def to_tables(self) -> Tables:
        return {"players": [row_of(player) for player in self.everyone]}


def numbered_guests_last(seats: Sequence[Seat]) -> tuple[str, ...]:
    """The seats' names, made to differ. A guest never takes a name from a player."""
    order = sorted(range(len(seats)), key=lambda seat: seats[seat].is_anonymous)
    names = dict(zip(order, number_duplicates(seats[seat].name for seat in order), strict=True))
    return tuple(names[seat] for seat in range(len(seats)))


def read_roster(tables: Tables) -> Roster:
    return Roster(tuple(map(read_player, present_tables(tables)["players"])))
