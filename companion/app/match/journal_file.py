"""A journal as the tables of `matches/<id>.json`.

Reading has two steps. If `parse_match` fails, the file is not a match at all, and is "damaged". If
`replay_match` fails, the cause may be a bug or a stricter rule in this release, so the file is
"unreplayable": it stays where it is, for a release that can open it.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from companion.app.basics.clock import checked_time
from companion.app.basics.stored import AtMostAFew, Count, read, row_of
from companion.app.match.ancestry import Ancestry
from companion.app.match.journal import Action, CheckedSeats, Journal, Position, View
from companion.app.match.notes import Notes, read_notes
from companion.app.match.origin import Origin
from companion.app.migrations import present_tables
from companion.core.match import Match
from companion.core.refusal import Code, Refusal
from companion.games import GAMES
from storage.database import encoded_row, with_table
from storage.errors import StorageError
from storage.store import Row, Tables, encode

MATCHES = "matches"
MATCH_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class StoredMatch(NamedTuple):
    id: str
    head: Row
    actions: list[Row]


@dataclass(frozen=True)
class _StoredCopy:
    """All that each copy of a match has for itself, but its actions."""

    game: str
    seats: CheckedSeats
    setup: Mapping[str, Any]
    cursor: int
    revision: Count
    view: View = field(default_factory=dict)
    origin: Origin = field(default_factory=Origin)
    ancestry: Ancestry = field(default_factory=Ancestry)
    came_later: bool = False


_OWN = ("revision", "view", "origin", "ancestry", "came_later")


def file_of(match_id: str) -> str:
    return f"{MATCHES}/{match_id}.json"


def id_of(file: str) -> str:
    return file.removeprefix(f"{MATCHES}/").removesuffix(".json")


def to_tables(journal: Journal) -> Tables:
    return {"match": [_head(journal)], "actions": [*map(row_of, journal.actions)]}


class MatchWriter:
    """Encodes one match again and again, at the cost of only its newest actions each time."""

    def __init__(self) -> None:
        self._actions: tuple[Action, ...] = ()
        self._rows: list[bytes] = []

    def to_bytes(self, journal: Journal) -> bytes:
        actions = journal.actions
        # A tap adds an action, or replaces the last.
        kept = max(0, min(len(actions), len(self._actions)) - 1)
        if actions[:kept] != self._actions[:kept]:
            kept = 0
        new = enumerate(map(row_of, actions[kept:]), kept + 1)
        self._rows[kept:], self._actions = [encoded_row(*each) for each in new], actions
        return with_table(encode({"match": [_head(journal)]}), "actions", self._rows)


def _head(journal: Journal) -> Row:
    head = {"id": journal.id, "started": journal.started, "notes": journal.notes.to_row()}
    others = [
        _copy_row(each) | {"actions": [*map(row_of, each.actions)]} for each in journal.other_copies
    ]
    return head | _copy_row(journal) | ({"other_copies": others} if others else {})


def _copy_row(copy: Journal) -> dict[str, Any]:
    game, (seats, setup, *_) = copy.match.rules.id, copy.opening
    own = {key: getattr(copy, key) for key in _OWN}
    return row_of(_StoredCopy(game, seats, setup, copy.cursor, **own))


def from_tables(tables: Tables) -> Journal:
    return replay_match(parse_match(tables))


def parse_match(tables: Tables) -> StoredMatch:
    tables = present_tables(tables)
    (head,) = tables["match"]
    if not MATCH_ID.fullmatch(head["id"]):
        raise ValueError("id")
    return StoredMatch(head["id"], head, read(list, tables["actions"]))


def replay_match(stored: StoredMatch) -> Journal:
    head = stored.head
    with replaying(file_of(stored.id)):
        shared = stored.id, checked_time(head["started"]), read_notes(head["notes"])
        rows = read(AtMostAFew[Row], head.get("other_copies", ()))
        others = tuple(_replay_copy("", "", Notes(), row, row["actions"]) for row in rows)
        return replace(_replay_copy(*shared, head, stored.actions), other_copies=others)


def position_in(stored: StoredMatch) -> Position:
    """Without asking the rules."""
    head = stored.head
    actions = read(tuple[Action, ...], stored.actions[: head["cursor"]])
    return Position(read(CheckedSeats, head["seats"]), head["setup"]).after(actions)


def _replay_copy(match_id: str, started: str, notes: Notes, row: Row, rows: list[Row]) -> Journal:
    copy, actions = read(_StoredCopy, row), read(tuple[Action, ...], rows)
    if copy.game not in GAMES:
        raise Refusal(Code.UNKNOWN_GAME)
    if not 0 <= copy.cursor <= len(actions):
        raise ValueError("cursor")
    opening = Position(copy.seats, copy.setup)
    match = Match.begin(GAMES[copy.game], [seat.name for seat in copy.seats], copy.setup)
    own = {key: getattr(copy, key) for key in _OWN}
    journal = Journal(match_id, started, opening, opening, match, actions, notes=notes, **own)
    journal = journal.at(copy.cursor)
    # The standing is computed lazily. Make any failure happen here, not while drawing.
    _ = journal.match.standing
    return journal


@contextmanager
def replaying(file: str) -> Iterator[None]:
    """Reports any exception as "unreplayable", so that a bug of ours is never taken for damage."""
    try:
        yield
    except Exception as error:
        cause = error.code if isinstance(error, Refusal) else type(error).__name__
        raise StorageError("unreplayable", file, cause) from error
