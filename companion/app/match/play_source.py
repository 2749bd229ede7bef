"""What a BG Stats play said that a score sheet has no place for. It is kept in `Notes.source`."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from companion.app.match.journal import Journal
from companion.core.fields import Score, as_number
from companion.core.names import one_line

Json = dict[str, Any]

# A merge keeps the source that sorts last, and the first release's begin with `{"game"`.
_OPENING = '{"version":2,'
# The first release looks for these.
_ALWAYS = ("game", "play", "seats")
_TEXT_KEYS = ("uuid", "name", "seat")


@dataclass(frozen=True)
class PlaySource:
    """Each part has BG Stats' own keys. The first release kept some of the first three."""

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
    # Any of: `summed` team scores, `no_players`, `exported` by Tableside, and `csv` for totals.
    marks: Json = field(default_factory=dict)

    def to_text(self) -> str:
        parts = {key: part for key, part in vars(self).items() if part or key in _ALWAYS}
        return _OPENING + json.dumps(parts, ensure_ascii=False, separators=(",", ":"))[1:]


# The source of a match's totals, in a link.
BARE_RESULT = PlaySource(marks={"csv": True}).to_text()


def source_of(journal: Journal) -> PlaySource:
    """Empty unless it is still in the shape that it was stored in."""
    if journal.notes.source:
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            stored = json.loads(journal.notes.source)
            blank = vars(PlaySource())
            source = PlaySource(**{k: type(v)(stored.get(k, v)) for k, v in blank.items()})
            rows = [source.game, source.play, source.location, source.me, source.marks]
            rows += [*source.seats, *(seat.get("player", {}) for seat in source.seats)]
            rows += [*source.expansions, *(each["game"] for each in source.expansions)]
            if all(isinstance(row.get(key, ""), str) for row in rows for key in _TEXT_KEYS):
                return source
    return PlaySource()


def is_first_reading(journal: Journal) -> bool:
    """Whether it was imported by the first release, which knew no teams, places or guests."""
    return bool(journal.notes.source) and not journal.notes.source.startswith(_OPENING)


def is_bare_result(journal: Journal) -> bool:
    """Whether it is a match's totals, from Tableside's CSV or a link, and never changed here."""
    return journal.only_a_result and began_as_totals(journal)


def began_as_totals(journal: Journal) -> bool:
    return bool(source_of(journal).marks.get("csv"))


def edition(journal: Journal) -> tuple[str, bool]:
    """Orders the versions of a play: by BG Stats' date, and then by how well it was read."""
    return journal.notes.modified, not is_first_reading(journal)


def seat_facts(journal: Journal, source: PlaySource) -> list[Json]:
    """For each seat as it is now. Facts follow their player when names are swapped."""
    by_name = {
        facts.get("seat", seat.name): facts
        for seat, facts in zip(journal.opening.seats, source.seats, strict=False)
    }
    return [by_name.get(seat.name, {}) for seat in journal.seats]


def start_seat(journal: Journal) -> int | None:
    seats = enumerate(seat_facts(journal, source_of(journal)))
    return next((seat for seat, facts in seats if facts.get("startPlayer")), None)


def own_scores(journal: Journal, source: PlaySource) -> dict[int, Score | None]:
    """By seat, the scores that were added up for a team, while they still make its total."""
    if not source.marks.get("summed"):
        return {}
    match, found = journal.match, dict[int, Score | None]()
    scores = [as_number(facts.get("points")) for facts in seat_facts(journal, source)]
    for team in match.sides.teams:
        if sum(scores[seat] or 0 for seat in team) == match.standing.scores[team[0]]:
            found |= {seat: scores[seat] for seat in team}
    return found


def text_of(facts: Json, key: str) -> str:
    return one_line(str(facts.get(key) or ""))
