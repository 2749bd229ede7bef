"""What a link holds, checked by the rules."""

from typing import NamedTuple

from companion.app.basics.versions import Seen
from companion.app.catalogue.own_pads import stored_form
from companion.app.exchange.formats.club_part import CLUB_FORMAT, ClubPart, club_part_in
from companion.app.exchange.formats.names_seen import names_seen
from companion.app.exchange.formats.received_table import ReceivedTable, read_table
from companion.app.exchange.formats.records import NIGHT_FORMAT, from_record, records_of_night
from companion.app.exchange.links.encoding import document_in
from companion.app.index.summary import summarise
from companion.app.match.journal import Journal, Seat
from companion.core.fields import Fields, tidy
from companion.core.match import MOST_ENTRIES
from companion.core.record import FORMAT
from companion.core.refusal import BadInput, Code
from companion.games.pads.pad import FORMAT as PAD_FORMAT
from companion.games.pads.pad import Pad
from companion.games.pads.reader import read_pad

MOST_MATCHES = 50
# What a later release may add without raising a version.
_UNKNOWN_HERE = ("unknown-game", "unknown-pad")


class Contents(NamedTuple):
    """Matches, a pad, a table, or a roster and a shelf."""

    matches: tuple[Journal, ...] = ()
    pad: Pad | None = None
    # What each name that was ever changed has seen.
    names_seen: tuple[tuple[Seat, Seen], ...] = ()
    # It comes with a night's matches, with a table, or alone.
    club: ClubPart | None = None
    table: ReceivedTable | None = None

    @property
    def is_one_match(self) -> bool:
        return len(self.matches) == 1 and not self.club


def read_link(data: str) -> Contents:
    """`data` is what follows `#/open/`. Raises a `Refusal`."""
    try:
        return _contents(document_in(data))
    except BadInput as problem:
        if problem.code == Code.NEWER_VERSION or problem.reason in _UNKNOWN_HERE:
            raise BadInput(Code.NEWER_VERSION, "link") from None
        raise


def _contents(document: dict[str, object]) -> Contents:
    fields = Fields(document)
    kind = fields.get("format", "").value
    kind = tidy(kind) if isinstance(kind, str) else ""
    if kind == PAD_FORMAT:
        pad = read_pad(document)
        stored_form(pad)
        return Contents(pad=pad)
    if kind == CLUB_FORMAT and (club := club_part_in(fields)):
        table = read_table(fields["table"].fields(), club) if "table" in fields else None
        return Contents(club=club, table=table)
    if kind not in (FORMAT, NIGHT_FORMAT):
        newer = kind.startswith("tableside-")
        raise BadInput(Code.NEWER_VERSION, "link") if newer else BadInput(Code.BAD_LINK, "damaged")
    records = records_of_night(fields) if kind == NIGHT_FORMAT else [fields]
    if not records:
        raise BadInput(Code.BAD_LINK, "damaged")
    check_count(len(records), sum(len(each.get("entries", []).items()) for each in records))
    matches = tuple(map(_journal, records))
    names = (each for pair in zip(matches, records, strict=True) for each in names_seen(*pair))
    club = club_part_in(fields) if kind == NIGHT_FORMAT else None
    return Contents(matches, names_seen=tuple(names), club=club)


def check_count(matches: int, entries: int) -> None:
    if matches > MOST_MATCHES or entries > MOST_ENTRIES + 1:
        raise BadInput(Code.TOO_LARGE, "link-matches", most=MOST_MATCHES, entries=MOST_ENTRIES)


def _journal(record: Fields) -> Journal:
    # A history could hide any number of entries from the count.
    journal = from_record(Fields({k: record[k].value for k in record if "history" not in k}))
    summarise(journal)
    totals = record.optional("pad_totals", lambda given: [each.number() for each in given.items()])
    if totals not in (None, list(journal.match.standing.scores)):
        raise BadInput(Code.BAD_LINK, "other-pad")
    return journal
