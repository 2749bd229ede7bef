"""Who is at a night, where it is, and which tables wait or are on another phone."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from companion.app.basics.edits import Edits, edited, read_edits, shown
from companion.app.basics.stored import read, read_line
from companion.app.players.roster import COLOUR_COUNT, LentColour, Player, Roster
from companion.core.names import short_line

# Before a player's id, the name of the value that says whether they are here.
_HERE = "here "
# Likewise, for one whose own colour was taken when they arrived.
_COLOUR = "colour "
# Before a match's id, for the number of the table that started it.
_TABLE = "table "


class Table(NamedTuple):
    # Their ids.
    players: tuple[str, ...]
    # The key of the game that is proposed for it.
    game: str
    # From 1. It keeps it while other tables start and end.
    number: int

    def as_on(self, roster: Roster) -> "Table":
        """Following any merges of its players."""
        return self._replace(players=tuple(p.id for p in map(roster.find, self.players) if p))

    def is_seated_among(self, player_ids: Collection[str]) -> bool:
        """Whether most of its players are."""
        return 2 * len({*player_ids} & {*self.players}) > len(self.players)


class Handed(NamedTuple):
    """A table that another phone keeps the score of."""

    table: Table
    # The ids of the night's matches at that time. Any other with its players is its result.
    earlier: tuple[str, ...]


@dataclass(frozen=True)
class Attendance:
    edits: Edits = field(default_factory=dict)

    @property
    def place(self) -> str:
        return str(self._shown("place", ""))

    @property
    def tables(self) -> tuple[Table, ...]:
        return read(tuple[Table, ...], self._shown("tables", ()))

    @property
    def handed(self) -> tuple[Handed, ...]:
        """Also those whose results have come back."""
        return read(tuple[Handed, ...], self._shown("handed", ()))

    def shared(self, only: Collection[str] | None = None) -> "Attendance":
        """For another phone, which has tables of its own. `only` has the ids of a few players."""
        keys = self.edits.keys() - {"tables", "handed"}
        if only is not None:
            keys &= {"place", *(kind + each for each in only for kind in (_HERE, _COLOUR))}
        return Attendance({key: edits for key, edits in self.edits.items() if key in keys})

    def here(self, roster: Roster) -> list[Player]:
        return self._players(roster, (key for key in self.edits if self._shown(key, False)))

    def came(self, roster: Roster) -> list[Player]:
        """Those who have gone home too."""
        return self._players(roster, self.edits)

    def gone(self, roster: Roster) -> list[Player]:
        here = self.here(roster)
        return [player for player in self.came(roster) if player not in here]

    @property
    def player_ids(self) -> list[str]:
        return [key.removeprefix(_HERE) for key in self.edits if key.startswith(_HERE)]

    def with_here(self, players: Iterable[Player]) -> "Attendance":
        return self._with({_HERE + player.id: True for player in players})

    def coloured(self, roster: Roster) -> Roster:
        """The roster with this night's colours."""
        keys = (key for key in self.edits if key.startswith(_COLOUR))
        lent = {key.removeprefix(_COLOUR): read(LentColour, self._shown(key, ())) for key in keys}
        return replace(roster, lent_colours=lent) if lent else roster

    def with_arrivals(self, players: Iterable[Player], roster: Roster) -> "Attendance":
        """Those who came earlier keep their colours, and so do as many newcomers as can."""
        players, came = [*players], self.came(roster)
        worn = Counter(map(self.coloured(roster).colour_of, came))
        clashing, lent = [], {}
        for player in {each.id: each for each in players if each not in came}.values():
            if worn[player.colour]:
                clashing.append(player)
            else:
                worn[player.colour] = 1
        for player in clashing:
            colour = min([player.colour, *range(COLOUR_COUNT)], key=worn.__getitem__)
            worn[colour] += 1
            if colour != player.colour:
                lent[_COLOUR + player.id] = LentColour(player.colour, colour)
        return self.with_here(players)._with(lent)

    def with_colour(self, player: Player, colour: int, roster: Roster) -> "Attendance":
        if self.coloured(roster).colour_of(player) == colour:
            return self
        return self._with({_COLOUR + player.id: LentColour(player.colour, colour)})

    def without(self, player: Player, roster: Roster) -> "Attendance":
        """Also under the ids of any players who have been merged into this one."""
        keys = (key for key in self.edits if self._players(roster, [key]) == [player])
        return self._with(dict.fromkeys(keys, False))

    def keeping(self, ours: "Attendance", roster: Roster) -> "Attendance":
        """After a merge with `ours`: its place if there are two, and nobody back under a new id."""
        gone = ours.gone(roster)
        new = (key for key in self.edits if key not in ours.edits)
        kept = self._with(
            {k: False for k in new if any(p in gone for p in self._players(roster, [k]))}
        )
        if ours.place and len({each.value for each in self.edits["place"]}) > 1:
            return Attendance({**kept.edits, "place": ours.edits["place"]})
        return kept

    def with_place(self, place: str) -> "Attendance":
        return self._with({"place": short_line(place)})

    def with_tables(self, tables: Iterable[Table]) -> "Attendance":
        new = tuple(tables)
        return self if new == self.tables else self._with({"tables": new})

    def with_handed(self, handed: Iterable[Handed]) -> "Attendance":
        new = tuple(handed)
        return self if new == self.handed else self._with({"handed": new})

    def table_number(self, match_id: str) -> int:
        """0 for a match that no waiting table started."""
        return int(self._shown(_TABLE + match_id, 0))

    def after_start(self, match_id: str, seated: Iterable[Player], roster: Roster) -> "Attendance":
        """Whoever sits down is here. A table has started if most of its players have sat down."""
        players = {player.id: player for player in seated}
        after = self.with_arrivals(players.values(), roster)
        started = [each for each in self.tables if each.is_seated_among(players)]
        after = after.with_tables(each for each in self.tables if each not in started)
        return after._with({_TABLE + match_id: started[0].number}) if started else after

    def _players(self, roster: Roster, keys: Iterable[str]) -> list[Player]:
        ids = (key.removeprefix(_HERE) for key in keys if key.startswith(_HERE))
        found = {
            player.id: player for player in map(roster.find, ids) if player and not player.archived
        }
        return sorted(found.values(), key=lambda player: player.name.casefold())

    def _shown(self, key: str, usual: Any) -> Any:
        return shown(self.edits, key) if key in self.edits else usual

    def _with(self, values: Mapping[str, Any]) -> "Attendance":
        changes = {k: value for k, value in values.items() if value != self._shown(k, "")}
        return Attendance(edited(self.edits, changes))


def read_attendance(stored: Any) -> Attendance:
    kinds: dict[str, Any] = {_HERE: bool, _COLOUR: LentColour, _TABLE: int}
    readers: dict[str, Callable[[Any], Any]] = {
        key: partial(read, kind)
        for key in {**stored}
        for prefix, kind in kinds.items()
        if key.startswith(prefix)
    }
    readers |= {"place": read_line, "tables": partial(read, tuple[Table, ...])}
    readers["handed"] = partial(read, tuple[Handed, ...])
    return Attendance(read_edits(stored, readers))
