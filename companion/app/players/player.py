"""One player, and how two devices' versions of them merge."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from companion.app.basics.stamps import Stamps, highest, read_stamps, stamped
from companion.app.basics.type_checks import expect, expect_name
from storage.store import Row

COLOUR_COUNT = 12
OWN_DETAILS = ("name", "colour", "archived")


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    colour: int
    archived: bool = False
    # A merged player stays in the roster as an alias, so the merge can be taken back.
    merged_into: str = ""
    # True if merged automatically with a namesake from another device. Edits apply to both.
    twin: bool = False
    stamps: Stamps = field(default_factory=dict, hash=False)
    # True for what was just read from a file that has no stamps at all. Never stored.
    unstamped: bool = field(default=False, compare=False)

    def changing(self, **changes: Any) -> "Player":
        """The player with an edit, stamped so that it wins over the old values in a merge."""
        edited = [key for key, value in changes.items() if getattr(self, key) != value]
        twin = self.twin and "merged_into" not in edited
        return replace(self, **changes, twin=twin, stamps=stamped(self.stamps, edited))

    @property
    def is_former_guest(self) -> bool:
        """The first release made players of anonymous guests. Their rows stay, but are hidden."""
        return "guest" in self.stamps

    @property
    def is_guessed(self) -> bool:
        """Whether their name or colour is still as `guessed_player` made it."""
        return any(stamp < 0 for stamp in self.stamps.values())

    def as_former_guest(self) -> "Player":
        """A stamp, and no removal, as an older backup would bring a removed row back."""
        archived = self.changing(archived=True)
        return replace(archived, stamps={**archived.stamps, "guest": 1})

    def rank(self, key: str) -> tuple[int, Any]:
        return self.stamps.get(key, 0), getattr(self, key)

    def merged(self, other: "Player") -> "Player":
        """Symmetric, unless `other` comes from a file without stamps."""
        latest = {key: max(self.rank(key), other.rank(key))[1] for key in OWN_DETAILS}
        if other.unstamped:
            latest |= {k: getattr(self, k) for k in ("name", "colour") if self.rank(k)[0] >= 0}
        link = max(self, other, key=_link_rank)
        stamps = highest(self.stamps, other.stamps)
        return replace(self, **latest, merged_into=link.merged_into, twin=link.twin, stamps=stamps)

    def to_row(self) -> Row:
        return {key: value for key, value in vars(self).items() if key != "unstamped"}


def _link_rank(player: Player) -> tuple[object, ...]:
    """A sort key for `merged_into`. An automatic merge has no stamp, so a user's edit beats it."""
    stamp, target = player.rank("merged_into")
    return stamp, bool(target), not player.twin, target


def guessed_player(player_id: str, name: str, colour: int) -> Player:
    """A player known only from a match's seat. The negative stamps lose to any roster's values."""
    return Player(player_id, name, colour, stamps={"name": -1, "colour": -1})


def person_of(player: Player, by_id: Mapping[str, Player]) -> Player:
    """Follows `merged_into` to its end. In a circle of merges, gives the lowest id."""
    path: dict[str, None] = {}
    while player.merged_into in by_id:
        if player.id in path:
            ids = list(path)
            return by_id[min(ids[ids.index(player.id) :])]
        path[player.id] = None
        player = by_id[player.merged_into]
    return player


def read_player(row: Row) -> Player:
    return Player(
        expect(str, row["id"]),
        expect_name(row["name"]),
        expect(int, row["colour"]) % COLOUR_COUNT,
        expect(bool, row["archived"]),
        expect(str, row["merged_into"]),
        expect(bool, row.get("twin", False)),
        read_stamps(row.get("stamps", {})),
        "stamps" not in row,
    )
