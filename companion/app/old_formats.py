"""Keeps what earlier releases stored equal to the same thing written today.

Version 2 of the pad only added keys, so a pad of version 1 differs from it in its number alone.
"""

from collections.abc import Mapping
from typing import Any

from companion.core.match import Match
from companion.core.record import write_record
from companion.games import SHEET
from companion.games.pads.pad import VERSION

_FIRST_PAD_VERSION = 1


def present_pad(pad: Mapping[str, Any]) -> Mapping[str, Any]:
    return {**pad, "version": VERSION} if pad.get("version") == _FIRST_PAD_VERSION else pad


def present_setup(setup: Mapping[str, Any]) -> Mapping[str, Any]:
    pad = setup.get("pad")
    return {**setup, "pad": present_pad(pad)} if isinstance(pad, Mapping) else setup


def pad_to_hash(pad: Mapping[str, Any]) -> Mapping[str, Any]:
    """Hashes are stored and sent, so they must not change with a version number."""
    return {**pad, "version": _FIRST_PAD_VERSION}


def setup_to_hash(setup: Mapping[str, Any] | None) -> Mapping[str, Any] | None:
    pad = setup and setup.get("pad")
    return {**setup, "pad": pad_to_hash(pad)} if setup and isinstance(pad, Mapping) else setup


def record_to_hash(match: Match[Any]) -> dict[str, Any]:
    """As format 2 wrote it, so that a file with no id keeps the id that it was given then."""
    record = write_record(match)
    newer_types = ("score", "add", "play-on") if match.rules.id == SHEET else ("catch",)
    was_version_2 = (
        len(match.players) > 12
        or any(key in match.setup for key in ("pad", "teams", "cooperative"))
        or any(entry["type"] in newer_types or "places" in entry for entry in record["entries"])
    )
    return record | {"version": 2 if was_version_2 else 1, "setup": setup_to_hash(record["setup"])}
