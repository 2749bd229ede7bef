"""A journal as the tables of `matches/<id>.json`.

Reading has two steps. If `parse_match` fails, the file is not a match at all, and is "damaged". If
`replay_match` fails, the cause may be a bug or a stricter rule in this release, so the file is
"unreplayable": it stays where it is, for a release that can open it.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from companion.app.basics.clock import checked_time
from companion.app.basics.type_checks import expect
from companion.app.match.action_rows import action_row, checked_seats, read_actions
from companion.app.match.journal import Action, Journal, Position
from companion.app.match.notes import read_notes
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


def file_of(match_id: str) -> str:
    return f"{MATCHES}/{match_id}.json"


def id_of(file: str) -> str:
    return file.removeprefix(f"{MATCHES}/").removesuffix(".json")


def to_tables(journal: Journal) -> Tables:
    return {"match": [_head(journal)], "actions": [action_row(each) for each in journal.actions]}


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
        new = enumerate(map(action_row, actions[kept:]), kept + 1)
        self._rows[kept:], self._actions = [encoded_row(*each) for each in new], actions
        return with_table(encode({"match": [_head(journal)]}), "actions", self._rows)


def _head(journal: Journal) -> Row:
    return {
        "id": journal.id,
        "game": journal.match.rules.id,
        "started": journal.started,
        "seats": journal.opening.seats,
        "setup": journal.opening.setup,
        "cursor": journal.cursor,
        "revision": journal.revision,
        "notes": journal.notes.to_row(),
        "view": journal.view,
    }


def from_tables(tables: Tables) -> Journal:
    return replay_match(parse_match(tables))


def parse_match(tables: Tables) -> StoredMatch:
    (head,) = tables["match"]
    if not MATCH_ID.fullmatch(head["id"]):
        raise ValueError("id")
    return StoredMatch(head["id"], head, expect(list, tables["actions"]))


def replay_match(stored: StoredMatch) -> Journal:
    head = stored.head
    with replaying(file_of(stored.id)):
        if head["game"] not in GAMES:
            raise Refusal(Code.UNKNOWN_GAME)
        actions = read_actions(stored.actions)
        if not 0 <= expect(int, head["cursor"]) <= len(actions):
            raise ValueError("cursor")
        setup = expect(dict, head["setup"])
        opening = Position(checked_seats(head["seats"]), setup)
        match = Match.begin(GAMES[head["game"]], [s.name for s in opening.seats], opening.setup)
        journal = replace(
            Journal(stored.id, checked_time(head["started"]), opening, opening, match),
            actions=actions,
            revision=expect(int, head["revision"]),
            notes=read_notes(head["notes"]),
            view={key: expect(int, value) for key, value in head["view"].items()},
        ).at(head["cursor"])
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
