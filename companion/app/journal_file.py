"""A journal as the tables of `matches/<id>.json`."""

import re
from dataclasses import replace
from typing import Any

from companion.app.clock import checked_time
from companion.app.journal import Action, Journal, Notes, Pick, Position, Seat
from companion.app.shapes import expect, expect_all, expect_name
from companion.core.match import Match
from companion.core.refusal import Refusal
from companion.games import GAMES
from storage.errors import StorageError
from storage.store import Row, Tables

MATCHES = "matches"
MATCH_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def file_of(match_id: str) -> str:
    return f"{MATCHES}/{match_id}.json"


def id_of(file: str) -> str:
    return file.removeprefix(f"{MATCHES}/").removesuffix(".json")


def to_tables(journal: Journal) -> Tables:
    head = {
        "id": journal.id,
        "game": journal.match.rules.id,
        "started": journal.started,
        "seats": journal.opening.seats,
        "setup": journal.opening.setup,
        "cursor": journal.cursor,
        "revision": journal.revision,
        "notes": vars(journal.notes),
        "view": journal.view,
    }
    return {"match": [head], "actions": [_action_row(action) for action in journal.actions]}


def from_tables(tables: Tables) -> Journal:
    (head,) = tables["match"]
    if not MATCH_ID.fullmatch(head["id"]):
        raise ValueError("id")
    if expect(str, head["game"]) not in GAMES:
        raise StorageError("newer", file_of(head["id"]))
    actions = tuple(map(_read_action, tables["actions"]))
    if not 0 <= expect(int, head["cursor"]) <= len(actions):
        raise ValueError("cursor")
    opening = Position(_checked_seats(head["seats"]), expect(dict, head["setup"]))
    notes: dict[str, Any] = {
        key: expect(type(default), head["notes"].get(key, default))
        for key, default in vars(Notes()).items()
    }
    try:
        match = Match.begin(GAMES[head["game"]], [s.name for s in opening.seats], opening.setup)
        return replace(
            Journal(head["id"], checked_time(head["started"]), opening, opening, match),
            actions=actions,
            revision=expect(int, head["revision"]),
            notes=Notes(**notes),
            view={key: expect(int, value) for key, value in head["view"].items()},
        ).at(head["cursor"])
    except Refusal as refusal:
        raise ValueError(refusal.code) from refusal


def read_seats(raw: Any) -> tuple[Seat, ...]:
    return tuple(Seat(*expect_all(str, seat)) for seat in raw)


def _checked_seats(raw: Any) -> tuple[Seat, ...]:
    """Their names may go into the roster, even from an action that is never replayed."""
    return tuple(Seat(seat.player, expect_name(seat.name)) for seat in read_seats(raw))


def _action_row(action: Action) -> Row:
    return {key: value for key, value in vars(action).items() if value not in (None, "", ())}


def _read_action(row: Row) -> Action:
    pick = row.get("pick")
    return Action(
        checked_time(row["at"]),
        expect_all(dict, row.get("entries", [])),
        Pick(expect(int, pick[0]), expect(int, pick[1]), expect(str, pick[2])) if pick else None,
        expect(str, row.get("label", "")),
        expect(int, row["keep"]) if "keep" in row else None,
        _checked_seats(row["seats"]) if "seats" in row else None,
        expect(dict, row["setup"]) if "setup" in row else None,
    )
