"""A name that arrives in a link or a file, and which of our players it is."""

from typing import NamedTuple

from companion.app.players.player import Player


class Newcomer(NamedTuple):
    # What the user's answer is kept under: an id, or the key of a name that came without one.
    key: str
    # As it arrived.
    name: str
    # As it would be stored, which is numbered if the name is taken.
    stored_name: str
    # Who it is, by the user's answer or by having the same name. None for a new player.
    player: Player | None = None
    # Whom to ask about.
    suggested: Player | None = None
    # The ids of those who sit in a match with this person, and so are someone else.
    ruled_out: frozenset[str] = frozenset()
