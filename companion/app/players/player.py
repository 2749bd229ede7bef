"""One player, and how two devices' versions of them merge."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from companion.app.basics.edits import Edits, edited, merged_edits, read_edits, shown
from companion.app.basics.stored import Name, field_readers, read
from storage.store import Row

COLOUR_COUNT = 12
OWN_DETAILS = ("name", "colour", "archived")


@dataclass(frozen=True)
class Player:
    id: str
    name: Name
    colour: Annotated[int, COLOUR_COUNT.__rmod__]
    archived: bool = False
    # A merged player stays in the roster as an alias, so the merge can be taken back.
    merged_into: str = ""
    # True if merged automatically with a namesake from another device. Edits apply to both.
    twin: bool = False
    # True for one who is known only from a match's seat. Any roster's name and colour are better.
    guessed: bool = False
    edits: Edits = field(default_factory=dict, hash=False)

    def changing(self, *, by_user: bool = True, **changes: Any) -> "Player":
        changes = {key: value for key, value in changes.items() if getattr(self, key) != value}
        twin = self.twin and "merged_into" not in changes
        edits = edited(self.edits, changes, by_user=by_user)
        return replace(self, **changes, twin=twin, edits=edits)

    def with_edits(self, more: Edits) -> "Player":
        edits = merged_edits(self.edits, more)
        details = {key: shown(edits, key) for key in OWN_DETAILS if key in edits}
        return replace(self, **details, edits=edits)

    def merged(self, other: "Player") -> "Player":
        """A name or colour that neither has edited stays as it is here, unless it was guessed."""
        known = self
        if self.guessed:
            known = max(self, other, key=lambda each: (not each.guessed, each.name, each.colour))
        latest = merged_edits(self.edits, other.edits).get("merged_into", ())

        def link_rank(player: Player) -> tuple[object, ...]:
            """An automatic merge is no edit, so a user's comes before it."""
            is_latest = any(each in latest for each in player.edits.get("merged_into", ()))
            return is_latest, bool(player.merged_into), not player.twin, player.merged_into

        link, archived = max(self, other, key=link_rank), self.archived or other.archived
        player = replace(known, merged_into=link.merged_into, twin=link.twin, archived=archived)
        return player.with_edits(merged_edits(self.edits, other.edits))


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
    readers = {key: field_readers(Player)[key] for key in (*OWN_DETAILS, "merged_into")}
    return replace(read(Player, row), edits=read_edits(row.get("edits", {}), readers))
