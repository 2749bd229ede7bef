"""What the user has said of a match's date and length, and reading it as they type it."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple

from companion.app.basics import clock
from companion.app.basics.time_of_day import time_of_day
from companion.app.basics.type_checks import expect
from companion.core.fields import quoted, tidy
from companion.core.refusal import BadInput, Code

MOST_MINUTES = 10**6
_LENGTH = re.compile(
    r"(?:([0-9]{1,4})(?::|h|hrs?|hours?|時間))?([0-9]{1,7})?(?:m|mins?|minutes?|分)?"
)


class Redating(NamedTuple):
    """Says that a match's `started` was set by hand.

    These stamps are not among `Notes.stamps`, which the first release would hand back with the
    date that it had before.
    """

    stamp: int = 0
    # Moves keep the times at which they were entered, so the length is measured from here.
    timed_from: str = ""


class StatedLength(NamedTuple):
    """With a stamp, it replaces the measured length. 0 minutes is "not known"."""

    stamp: int = 0
    minutes: int = 0


def read_redating(raw: Any) -> Redating:
    return Redating(expect(int, raw[0]), clock.checked_time(raw[1])) if raw else Redating()


def read_stated_length(raw: Any) -> StatedLength:
    length = StatedLength(*(expect(int, each) for each in raw))
    if not 0 <= length.minutes <= MOST_MINUTES:
        raise ValueError("length")
    return length


def typed_time(text: str) -> time | None:
    """Such as 19:30, 1930, 7 pm or 19時半. None for an empty text."""
    if not text.strip():
        return None
    if (found := time_of_day(text)) is not None:
        return found
    raise BadInput(Code.MALFORMED, "time-of-day", value=quoted(text))


def typed_minutes(text: str) -> int:
    """Such as 90, 1:30 or 1 h 30. 0 for an empty text."""
    found = _LENGTH.fullmatch(_plain(text))
    if not found or (minutes := int(found[1] or 0) * 60 + int(found[2] or 0)) > MOST_MINUTES:
        raise BadInput(Code.MALFORMED, "length", value=quoted(text))
    return minutes


def start_on(night: date, at: time | None) -> str:
    """A time in the small hours is on the next calendar day, so that it belongs to `night`."""
    if at is None:
        return datetime.combine(night, time()).isoformat()
    # Exactly midnight would read as a date with no time.
    moment = datetime.combine(night, at if at != time() else time(second=1))
    if clock.night_of(moment.isoformat()) != night:
        moment += timedelta(days=1)
    # Windows knows no time zone before 1970.
    with suppress(OSError):
        moment = moment.astimezone()
    return moment.isoformat()


def _plain(text: str) -> str:
    return "".join(tidy(text).split())
