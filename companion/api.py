"""The public Python surface. Everything else in the package may change between releases."""

from collections.abc import Mapping, Sequence
from typing import Any

from companion.core.fields import as_json, quoted
from companion.core.match import Match
from companion.core.record import record_fields, replay_record, write_record
from companion.core.refusal import BadInput, Code, IllegalEntry, Refusal
from companion.games import GAMES
from companion.games.old_pads import with_pad_of_its_time

__all__ = [
    "BadInput",
    "IllegalEntry",
    "Match",
    "Refusal",
    "new_match",
    "read_record",
    "result",
    "write_record",
]


def new_match(
    game: str, players: Sequence[str], setup: Mapping[str, Any] | None = None
) -> Match[Any]:
    if game not in GAMES:
        raise BadInput(Code.BAD_SETUP, "unknown-game", game=quoted(game))
    return Match.begin(GAMES[game], players, setup or {})


def read_record(data: bytes | str) -> Match[Any]:
    """Replays a record file's contents. Raises `Refusal`."""
    return replay_record(with_pad_of_its_time(record_fields(data)), GAMES)


def result(match: Match[Any]) -> dict[str, Any]:
    """What `tableside replay --json` prints for a valid record."""
    standing = as_json(match.standing._asdict())
    return {"ok": True, **standing, "table": match.rules.table(match.state)}
