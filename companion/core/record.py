"""The public match record. Reading accepts many spellings of a value; writing uses one."""

from collections.abc import Mapping
from typing import Any

from companion.core.fields import Fields, as_json, quoted, tidy
from companion.core.json_text import parse_json
from companion.core.match import Match, check_entry_count
from companion.core.refusal import BadInput, Code
from companion.core.rules import Rules

FORMAT = "tableside-match"
VERSION = 3
LARGEST_RECORD = 2 * 1024 * 1024


def record_fields(data: bytes | str) -> Fields:
    size = len(data if isinstance(data, bytes) else data.encode("utf-8", "replace"))
    if size > LARGEST_RECORD:
        raise BadInput(Code.TOO_LARGE, "bytes", megabytes=LARGEST_RECORD // 2**20)
    raw = parse_json(data)
    if not isinstance(raw, dict):
        raise BadInput(Code.MALFORMED, "not-record")
    return Fields(raw)


def check_header(fields: Fields) -> None:
    if tidy(str(fields.get("format", "").value)) != FORMAT:
        raise BadInput(Code.MALFORMED, "not-record")
    if (version := fields["version"].whole(1)) > VERSION:
        raise BadInput(Code.NEWER_VERSION, version=version)


def replay_record(fields: Fields, games: Mapping[str, Rules[Any]]) -> Match[Any]:
    check_header(fields)
    entries = fields["entries"].items()
    if entries:
        check_entry_count(len(entries), entries[-1].value)
    game = fields["game"].text()
    try:
        rules = games[fields["game"].word(games)]
    except BadInput:
        raise BadInput(Code.BAD_SETUP, "unknown-game", game=quoted(game)) from None
    players = [player.text() for player in fields["players"].items()]
    match = Match.begin(rules, players, fields.get("setup", {}).mapping())
    return match.replay(entry.value for entry in entries)


def write_record(match: Match[Any]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": match.rules.id,
        "players": list(match.players),
        "setup": as_json(match.setup),
        "entries": [entry.to_json() for entry in match.entries],
    }
