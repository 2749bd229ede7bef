"""Converts between a journal and the public match record, with the keys that the app adds."""

import uuid
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any

from companion.app.basics import clock
from companion.app.basics.derived_id import derived_id
from companion.app.basics.edits import FLAGS
from companion.app.basics.stored import read, row_of
from companion.app.basics.versions import joined
from companion.app.exchange.formats.in_play import with_in_play
from companion.app.exchange.formats.limits import LONGEST_NOTE
from companion.app.match.ancestry import Ancestry
from companion.app.match.editing import position_key
from companion.app.match.journal import Journal, journal_of
from companion.app.match.journal_file import StoredMatch, from_tables, position_in, to_tables
from companion.app.match.notes import TEXTS, Notes, read_notes
from companion.app.match.origin import Origin
from companion.app.migrations.records import id_by_content, present_record
from companion.app.players.roster import Roster
from companion.core.fields import Field, Fields, as_json
from companion.core.names import clean_lines
from companion.core.record import replay_record, write_record
from companion.core.refusal import BadInput, Code, Refusal
from companion.games import GAMES
from storage.errors import SHAPE_ERRORS, StorageError

# Several records in one document, as in the link to a night's results.
NIGHT_FORMAT = "tableside-matches"
NIGHT_VERSION = 3


def read_id(raw: object) -> str:
    """Any id becomes a UUID, as it will name a file."""
    try:
        return str(uuid.UUID(str(raw).strip()))
    except ValueError:
        return derived_id(str(raw))


def read_time(field: Field) -> str:
    try:
        return clock.checked_time(datetime.fromisoformat(field.text().strip()).isoformat())
    except ValueError:
        raise field.refuse("not-time") from None


def clean_note(text: str) -> str:
    if len(text) > LONGEST_NOTE:
        raise BadInput(Code.TOO_LARGE, "note", most=LONGEST_NOTE)
    return clean_lines(text)


def to_record(journal: Journal, roster: Roster, *, with_history: bool = False) -> dict[str, Any]:
    record = write_record(journal.match)
    record["players"] = [player.name for player in roster.seated(journal.seats)]
    record["player_ids"] = [seat.player for seat in journal.seats]
    record |= {"id": journal.id, "started": journal.started, "last_played": journal.last_played}
    more = {"origin": row_of(journal.origin), "seen": journal.ancestry.seen}
    record |= journal.notes.to_row() | {key: value for key, value in more.items() if value}
    if with_history:
        record["history"] = to_tables(journal)
    return record


def from_record(record: Fields) -> Journal:
    """A seat's player id is empty if the record does not give one."""
    record = present_record(record)
    notes = _read_notes(record)
    journal = _from_history(record) or _from_entries(record)
    return replace(
        journal, started=notes.date.started if notes.date else journal.started, notes=notes
    )


def is_record_of(stored: StoredMatch, record: Fields) -> bool:
    """Whether a backup's record says just what is stored. This replays neither."""
    with suppress(Refusal, *SHAPE_ERRORS):
        head, position = stored.head, position_in(stored)
        ours = {"match": [head], "actions": stored.actions}, position.setup, [*position.entries]
        theirs = tuple(record[key].value for key in ("history", "setup", "entries"))
        notes = {key: record[key].value for key in (*TEXTS, *FLAGS, "edits") if key in record}
        return ours == theirs and (head["game"], head["notes"]) == (record["game"].value, notes)
    return False


def _from_entries(record: Fields) -> Journal:
    match = replay_record(record, GAMES)
    started = record.optional("started", read_time)
    given = str(record.get("id", "").value).strip()
    ids = record.get("player_ids", []).value
    if not isinstance(ids, list) or len(ids) != len(match.players):
        ids = [""] * len(match.players)
    journal = journal_of(
        match,
        [each and read_id(each) for each in ids],
        read_id(given) if given else id_by_content(match, started),
        started or clock.now(),
        record.optional("last_played", read_time),
    )
    # Like a history, what cannot be read of these is left out.
    with suppress(*SHAPE_ERRORS):
        journal = replace(journal, origin=read(Origin, record.get("origin", {}).value))
    with suppress(*SHAPE_ERRORS):
        ancestry = {"seen": record.get("seen", ()).value, "typed": record.get("typed", {}).value}
        journal = replace(journal, ancestry=read(Ancestry, ancestry))
    if "history" in record and journal.ancestry.seen:
        # Its history disagrees, so its moves were changed in the file, which is one more edit.
        seen = joined(*journal.ancestry.seen, {position_key(journal): 1})
        journal = replace(journal, ancestry=Ancestry((seen,)))
    return with_in_play(journal, record)


def records_of_night(fields: Fields) -> list[Fields]:
    if (version := fields["version"].whole(1)) > NIGHT_VERSION:
        raise BadInput(Code.NEWER_VERSION, version=version)
    return [each.fields() for each in fields["matches"].items()]


def _from_history(fields: Fields) -> Journal | None:
    """The record's own keys are the truth, so a history that disagrees with them is ignored."""
    with suppress(StorageError, Refusal, *SHAPE_ERRORS):
        history: Any = fields["history"].value
        journal = from_tables(history)
        stored = (
            journal.id,
            journal.match.rules.id,
            as_json(journal.match.setup),
            list(journal.position.entries),
        )
        if stored == tuple(fields[key].value for key in ("id", "game", "setup", "entries")):
            return journal
        # Spelling a value another way, as "5" for 5, is no disagreement.
        match = replay_record(fields, GAMES)
        entries = [entry.to_json() for entry in match.entries]
        if stored == (read_id(fields["id"].value), match.rules.id, as_json(match.setup), entries):
            return journal
    return None


def _read_notes(record: Fields) -> Notes:
    row: dict[str, Any] = {key: record.get(key, False).value is True for key in FLAGS}
    row |= {key: text for key in TEXTS if isinstance(text := record.get(key, "").value, str)}
    notes = read_notes(row)
    with suppress(BadInput, *SHAPE_ERRORS):
        notes = read_notes({**row, "edits": record["edits"].value})
    # The limit is on each text, as merging may join several. Backups are exempt.
    if "history" not in record:
        for key in TEXTS:
            for text in [edit.value for edit in notes.edits.get(key, ())] or [getattr(notes, key)]:
                clean_note(text)
    return notes
