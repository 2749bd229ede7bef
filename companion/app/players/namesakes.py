"""Resolves players who share a name after a merge of rosters, in the same way on every device."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from companion.app.players.player import OWN_DETAILS, Player, person_of
from companion.core.names import name_key, number_duplicates

# The players by id, as one device had them.
Source = Mapping[str, Player]
# By a player's id, the ids of those with whom they sit in a match.
Seated = Mapping[str, Collection[str]]


def resolve_namesakes(
    players: Source, sources: Sequence[Source], seated: Seated
) -> dict[str, Player]:
    """The players, changed so that no merge goes in a circle and no two people share a name."""
    by_id = dict(players)
    for player in list(by_id.values()):
        if player.merged_into and person_of(player, by_id).id == player.id:
            by_id[player.id] = player.changing(merged_into="", by_user=False)
    while (
        _share_edits_of_twins(by_id)
        or _merge_or_number_namesakes(by_id, sources)
        or _follow_an_alias(by_id, sources, seated)
    ):
        pass
    return by_id


def _share_edits_of_twins(by_id: dict[str, Player]) -> bool:
    changed = False
    for twin in sorted((p for p in by_id.values() if p.twin), key=lambda p: p.id):
        if player := by_id.get(twin.merged_into):
            own = {key: edits for key, edits in twin.edits.items() if key in OWN_DETAILS}
            by_id[player.id] = player.with_edits(own)
            changed |= by_id[player.id] != player
    return changed


def _merge_or_number_namesakes(by_id: dict[str, Player], sources: Sequence[Source]) -> bool:
    """Namesakes are one person, unless some device has known them as two."""
    changed = False
    holders: dict[str, Player] = {}
    for player in sorted(by_id.values(), key=_claim_to_name):
        holder = holders.setdefault(name_key(player.name), player)
        if player.merged_into or person_of(holder, by_id).id == player.id:
            continue
        if not _known_apart(player, holder, sources):
            by_id[player.id] = replace(player, merged_into=holder.id, twin=True)
            changed = True
        elif not holder.merged_into:
            taken = sorted(each.name for each in by_id.values() if each.id != player.id)
            numbered = number_duplicates([*taken, player.name])[-1]
            by_id[player.id] = player.changing(name=numbered, by_user=False)
            changed = True
    return changed


def _follow_an_alias(by_id: dict[str, Player], sources: Sequence[Source], seated: Seated) -> bool:
    """A newcomer under a name that was merged away is the person whom it was merged into.

    That is not so if some device or match has the newcomer and that person as two.
    """
    holders = {name_key(p.name): p for p in by_id.values() if not p.merged_into}
    for alias in sorted((p for p in by_id.values() if p.merged_into), key=lambda p: p.id):
        player, person = holders.get(name_key(alias.name)), person_of(alias, by_id).id
        if not player or player.id == person:
            continue
        if any(alias.id in source and player.id in source for source in sources):
            continue
        same = (each for each in by_id.values() if person_of(each, by_id).id == person)
        beside = seated.get(player.id, ())
        if not any(each.id in beside or _known_apart(player, each, sources) for each in same):
            by_id[player.id] = replace(player, merged_into=alias.id, twin=True)
            return True
    return False


def _claim_to_name(player: Player) -> tuple[object, ...]:
    """A sort key for who keeps a name: players before aliases, then whoever was not renamed."""
    return bool(player.merged_into), player.guessed, "name" in player.edits, player.id


def _known_apart(one: Player, other: Player, sources: Sequence[Source]) -> bool:
    def person(player: Player, source: Source) -> str:
        return name_key(person_of(source[player.id], source).name)

    return any(
        one.id in source and other.id in source and person(one, source) != person(other, source)
        for source in sources
    )
