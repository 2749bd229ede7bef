"""Merges players from other devices into a roster, in any order."""

import uuid
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from companion.app.basics.edits import Edit
from companion.app.basics.versions import Seen
from companion.app.match.journal import Seat
from companion.app.players.likeness import Likeness
from companion.app.players.namesakes import resolve_namesakes
from companion.app.players.newcomer import Newcomer
from companion.app.players.player import COLOUR_COUNT, Player, person_of
from companion.app.players.roster import Roster
from companion.core.names import name_key, number_duplicates


class RosterMerger:
    def __init__(self, roster: Roster, chosen: Mapping[str, str] | None = None) -> None:
        """`chosen` has, by a newcomer's key, the id of our player; or nothing, for a new one."""
        self._before, self._chosen = roster, chosen or {}
        # By id, the key of each player whom we did not have.
        self._new: dict[str, str] = {}
        # By id, those with whom they sit in a match.
        self._met: dict[str, set[str]] = defaultdict(set)
        # The ids of those who keep their names, whatever the user answers.
        self._hosts: set[str] = set()
        self._here = {player.id: player for player in roster.everyone}
        self._arrived: dict[str, Player] = {}
        self._by_id = dict(self._here)
        # Both worked out when next needed.
        self._ids_by_name: dict[str, str] | None = None
        self._roster: Roster | None = None

    def add(self, roster: Roster, *, is_hosts: bool = False) -> None:
        """Answers travel back, so those about a host's players rename ours instead of theirs."""
        self._hosts.update(player.id for player in roster.everyone if is_hosts)
        for player in sorted(roster.everyone, key=lambda player: bool(player.merged_into)):
            known = self._by_id.get(player.id)
            self._put(known.merged(player) if known else player)
            self._arrived[player.id] = player
            if not known:
                self._new[player.id] = player.id

    def add_name(self, seat: Seat, seen: Seen) -> None:
        """For a link, which says what the name in each seat has seen."""
        if player := self._by_id.get(self.seat(seat).player):
            self._put(player.with_edits({"name": (Edit(seat.name, seen),)}))

    def seat(self, seat: Seat) -> Seat:
        """The seat with a roster id, adding its player to the roster if they are unknown."""
        if seat.is_anonymous or seat.player in self._by_id:
            return seat
        if self._ids_by_name is None:
            roster = self.roster()
            self._ids_by_name = {
                name_key(player.name): player.id for player in (*roster.everyone, *roster.players)
            }
        named = self._ids_by_name.setdefault(name_key(seat.name), seat.player or str(uuid.uuid4()))
        player_id = seat.player or named
        if player_id not in self._by_id:
            colour = len(self._by_id) % COLOUR_COUNT
            self._by_id[player_id] = Player(player_id, seat.name, colour, guessed=True)
            self._new[player_id] = seat.player or name_key(seat.name)
            self._roster = None
        return Seat(player_id, seat.name)

    def sit_together(self, ids: Iterable[str]) -> None:
        table = {*ids}
        for player_id in table & self._new.keys():
            if others := table - {player_id} - self._met[player_id]:
                self._met[player_id] |= others
                # Only someone who was taken for another can turn out to be a different person.
                if self._roster and self._roster.person(Seat(player_id, "")) != player_id:
                    self._roster = None

    def newcomers(self) -> list[Newcomer]:
        """Without those of whom the sender has already said who they are."""
        roster, likeness = self.roster(), Likeness(self._before.players)
        ours = {roster.person(Seat(p.id, p.name)): p for p in self._before.players}
        settled = {person_of(self._by_id[each], self._by_id).id for each in self._here}
        # The sender knows these too, as other people.
        told_apart = {p.id for p in map(self._before.find, self._arrived) if p}
        found = []
        for player_id, key in self._new.items():
            arrived = self._by_id[player_id]
            if arrived.merged_into or player_id in settled:
                continue
            met = (roster.person(Seat(each, "")) for each in self._met[player_id])
            ruled_out = frozenset(ours[each].id for each in met if each in ours)
            stored = roster.at(Seat(player_id, arrived.name))
            player, namesake = ours.get(stored.id), self._before.named(arrived.name)
            unlikely = ruled_out | told_apart
            suggested = player or (namesake if namesake and namesake.id not in unlikely else None)
            suggested = suggested or likeness.likeliest(arrived.name, unlikely)
            found.append(Newcomer(key, arrived.name, stored.name, player, suggested, ruled_out))
        return found

    def person(self, seat: Seat) -> str:
        seat = self.seat(seat)
        return self.roster().person(seat)

    def roster(self) -> Roster:
        if self._roster is None:
            answered = self._answered()
            sources = self._here, self._arrived, self._here | answered
            players = resolve_namesakes(self._by_id | answered, sources, self._met)
            self._roster = Roster(tuple(map(self._in_our_spelling, players.values())))
        return self._roster

    def renames(self) -> list[tuple[str, str]]:
        """The old and the new name of each player of ours who now has another."""
        pairs = ((p.name, self.roster().at(Seat(p.id, p.name)).name) for p in self._before.players)
        return [(old, new) for old, new in pairs if old != new]

    def _answered(self) -> dict[str, Player]:
        """Of one person's two, one becomes an alias. Of two namesakes, one gets a free name."""
        answered: dict[str, Player] = {}
        for player_id, key in self._new.items():
            if (chosen := self._chosen.get(key)) is None:
                continue
            theirs = answered[player_id] = self._by_id[player_id]
            ours = self._here.get(chosen) or self._before.named(theirs.name)
            if not ours:
                continue
            yields, stays = theirs, self._by_id[ours.id]
            if player_id in self._hosts and ours.id not in {*self._hosts, *answered}:
                yields, stays = stays, yields
            if chosen in self._here:
                answered[yields.id] = yields.changing(merged_into=stays.id, by_user=False)
            elif name_key(yields.name) == name_key(theirs.name):
                taken = (p.name for p in (self._by_id | answered).values() if p.id != yields.id)
                name = number_duplicates([*{name_key(n): n for n in taken}.values(), yields.name])
                answered[yields.id] = yields.changing(name=name[-1], by_user=False)
        return answered

    def _put(self, player: Player) -> None:
        self._by_id[player.id] = player
        self._ids_by_name = self._roster = None

    def _in_our_spelling(self, player: Player) -> Player:
        """A namesake from another device does not turn Ann into ann."""
        ours = self._before.named(player.name)
        is_respelt = ours and name_key(ours.name) == name_key(player.name)
        if ours and is_respelt and "name" not in player.edits and player.id not in self._here:
            return replace(player, name=ours.name)
        return player
