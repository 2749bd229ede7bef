"""Where a match came from, and what an imported one said that a score sheet has no place for."""

from dataclasses import dataclass, field
from typing import Any, Literal

from companion.app.basics.stored import Time

Json = dict[str, Any]
# Entered move by move; logged afterwards as a result; a row of someone's log; a play from BG Stats;
# or the totals of a match whose moves are elsewhere, from Tableside's own CSV or a link.
Kind = Literal["moves", "logged", "log", "play", "totals"]

_TEXT_KEYS = ("uuid", "name", "seat")


@dataclass(frozen=True)
class PlayFacts:
    """Each part has BG Stats' own keys, and goes back out with the match."""

    game: Json = field(default_factory=dict)
    play: Json = field(default_factory=dict)
    # Also `seat`, the name that it got here; `player`, its row of the file's players; `listed`,
    # its position in the file; `unread`, if its score is in the note; and `points`, its own
    # score as a number, if the teams' scores are sums.
    seats: list[Json] = field(default_factory=list)
    location: Json = field(default_factory=dict)
    # The player who wrote the file.
    me: Json = field(default_factory=dict)
    # Each with its row of the file's games under `game`.
    expansions: list[Json] = field(default_factory=list)
    # Each team's score is the sum of its players'.
    summed: bool = False
    no_players: bool = False
    # Its teams, its ranks and whether it is co-operative were not read, or are not in its file.
    partial: bool = False

    def __post_init__(self) -> None:
        rows = [self.game, self.play, self.location, self.me]
        rows += [*self.seats, *(seat.get("player", {}) for seat in self.seats)]
        rows += [*self.expansions, *(each["game"] for each in self.expansions)]
        if not all(isinstance(row.get(key, ""), str) for row in rows for key in _TEXT_KEYS):
            raise TypeError("expected a text")


NO_FACTS = PlayFacts()


@dataclass(frozen=True)
class Origin:
    kind: Kind = "moves"
    # When the play was last changed in BG Stats.
    modified: Time | None = None
    facts: PlayFacts = NO_FACTS
    # An id that this copy once had for itself, and that an old export may still call it by.
    former_id: str = ""

    @property
    def is_imported(self) -> bool:
        return self.kind in ("log", "play", "totals")
