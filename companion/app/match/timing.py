"""A match's date and length, as the user types them."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from companion.app.basics import clock
from companion.app.basics.time_of_day import time_of_day
from companion.core.fields import quoted, tidy
from companion.core.refusal import BadInput, Code

MOST_MINUTES = 10**6
_LENGTH = re.compile(
    r"(?:([0-9]{1,4})(?::|h|hrs?|hours?|時間))?([0-9]{1,7})?(?:m|mins?|minutes?|分)?"
)


def checked_minutes(minutes: int) -> int:
    if not 0 <= minutes <= MOST_MINUTES:
        raise ValueError("length")
    return minutes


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
