"""Keeps the id that an earlier release gave to a record with none."""

from typing import Any

from companion.core.match import Match
from companion.core.record import write_record
from companion.games import SHEET


def record_to_hash(match: Match[Any]) -> dict[str, Any]:
    """As format 2 wrote it, so that a file with no id keeps the id that it was given then."""
    record = write_record(match)
    newer_types = ("score", "add", "play-on") if match.rules.id == SHEET else ("catch",)
    was_version_2 = (
        len(match.players) > 12
        or any(key in match.setup for key in ("pad", "teams", "cooperative"))
        or any(entry["type"] in newer_types or "places" in entry for entry in record["entries"])
    )
    return record | {"version": 2 if was_version_2 else 1}
