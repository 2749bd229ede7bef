"""A CSV file with a row for each player of each match."""

import re
import unicodedata
from collections.abc import Iterator

from companion.app import clock
from companion.app.roster import Roster
from companion.app.summary import Summary
from companion.core.fields import plain_number

COLUMNS = (
    "match",
    "date",
    "game",
    "player",
    "score",
    "rank",
    "winner",
    "status",
    "time",
    "seat",
    "place",
)
_FORMULA = re.compile(r"\s*[=+\-@]")
# What Excel would turn into a date, a time or another number; a plain whole number is safe.
_NUMBER_LIKE = re.compile(r"(?![1-9]\d{0,10}$)\d[\d\s/:.,%eE+-]*")


def as_text(value: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running or reformatting users' text."""
    plain = unicodedata.normalize("NFKC", value)
    return f"'{value}" if _FORMULA.match(plain) or _NUMBER_LIKE.fullmatch(plain) else value


def rows(summary: Summary, roster: Roster, title: str) -> Iterator[tuple[object, ...]]:
    started = clock.wall_clock(summary.started)
    for seat, sitter in enumerate(roster.sitters(summary.seats)):
        score = summary.scores[seat]
        yield (
            summary.id,
            started.date().isoformat(),
            as_text(title),
            as_text(sitter.name),
            "" if score is None else plain_number(score),
            summary.ranks[seat] if summary.status == "finished" else "",
            int(seat in summary.winners),
            summary.status,
            f"{started:%H:%M}",
            seat + 1,
            as_text(summary.place),
        )
