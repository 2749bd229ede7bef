"""Converts between a journal and the public match record, with the keys that the app adds."""

import uuid
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any

from companion.app.basics import clock
from companion.app.basics.derived_id import derived_id
from companion.app.exchange.formats.in_play import with_in_play
from companion.app.exchange.formats.limits import LONGEST_NOTE
from companion.app.match.journal import Journal, journal_of
from companion.app.match.journal_file import from_tables, to_tables
from companion.app.match.notes import Notes, read_notes
from companion.app.migrations.old_formats import record_to_hash
from companion.app.players.roster import Roster
from companion.core.fields import Field, Fields, as_json
from companion.core.names import clean_lines
from companion.core.record import replay_record, write_record
from companion.core.refusal import BadInput, Code, Refusal
from companion.games import GAMES
from companion.games.old_pads import with_pad_of_its_time
from storage.errors import StorageError
from storage.store import SHAPE_ERRORS

# Where format 2 put some histories.
_OLD_HISTORY = "history_2"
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
    record |= {key: value for key, value in journal.notes.details().items() if value}
    record["edits"] = journal.notes.edits()
    if with_history:
        record["history"] = to_tables(journal)
    return record


def history_key(fields: Fields) -> str:
    return _OLD_HISTORY if _OLD_HISTORY in fields else "history"


def from_record(fields: Fields) -> Journal:
    """A seat's player id is empty if the record does not give one."""
    fields = with_pad_of_its_time(fields)
    if journal := _from_history(fields):
        return replace(journal, notes=_read_notes(fields))
    match = replay_record(fields, GAMES)
    started = fields.optional("started", read_time)
    given = str(fields.get("id", "").value).strip()
    match_id = read_id(given) if given else derived_id(record_to_hash(match), started)
    ids = fields.get("player_ids", []).value
    if not isinstance(ids, list) or len(ids) != len(match.players):
        ids = [""] * len(match.players)
    journal = journal_of(
        match,
        [each and read_id(each) for each in ids],
        match_id,
        started or clock.now(),
        fields.optional("last_played", read_time),
    )
    return with_in_play(replace(journal, notes=_read_notes(fields)), fields)


def records_of_night(fields: Fields) -> list[Fields]:
    if (version := fields["version"].whole(1)) > NIGHT_VERSION:
        raise BadInput(Code.NEWER_VERSION, version=version)
    return [each.fields() for each in fields["matches"].items()]


def _from_history(fields: Fields) -> Journal | None:
    """The record's own keys are the truth, so a history that disagrees with them is ignored."""
    with suppress(StorageError, Refusal, *SHAPE_ERRORS):
        history: Any = fields[history_key(fields)].value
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


def _read_notes(fields: Fields) -> Notes:
    def text(key: str) -> str:
        value = fields.get(key, "").value
        return value if isinstance(value, str) else ""

    note = clean_lines(text("note"))
    if len(note) > LONGEST_NOTE and "edits" not in fields:
        # Format 1 could repeat a note at every import.
        note = "\n".join(dict.fromkeys(note.split("\n")))
    row = {
        **{
            key: fields.get(key, False).value is True for key in ("abandoned", "deleted", "ignored")
        },
        "note": note,
        "place": clean_note(text("place")),
        "copy_of": text("copy_of") and read_id(text("copy_of")),
        "source": clean_note(text("source")),
    }
    notes = read_notes(row)
    # Like a history, stamps that cannot be read are left out.
    with suppress(BadInput, *SHAPE_ERRORS):
        notes = read_notes({**row, "edits": fields["edits"].value})
    # The length limit applies to each text, as merging may join several. Backups are exempt.
    if history_key(fields) not in fields:
        for each in notes.text.texts:
            clean_note(each.text)
    return notes
