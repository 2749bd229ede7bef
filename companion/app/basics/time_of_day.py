"""Reads a time of day as people write it, in a text field or in a spreadsheet."""

import re
from contextlib import suppress
from datetime import time

from companion.core.fields import tidy

_TIME = re.compile(
    r"""
    (?P<half_before>午前|午後)?
    (?P<hour>\d{1,2})
    (?:
        [:時] (?P<minute>\d\d) (?: [:分] (?P<second>\d\d)? (?:[.,]\d+)? 秒? )?
        | [.h]? (?P<bare_minute>\d\d) 分?
        | 時 (?P<short_minute>\d) 分
        | 時 (?P<half_past>半)
        | [h時]
    )?
    (?: (?P<half_after>[ap]) \.? m? \.? )?
    """,
    re.VERBOSE,
)


def time_of_day(text: str, *, wrap_hours: bool = False) -> time | None:
    """Reads 19:30, 19:30:15, 1930, 7 pm or 19時半. Returns None if the text is no time.

    "am" or "pm" beside an hour above 12 is ignored. With `wrap_hours`, such an hour goes round
    the 12-hour clock instead, so that 13:00 am is 1:00.
    """
    if not (found := _TIME.fullmatch("".join(tidy(text).split()))):
        return None
    hour, half_of_day = int(found["hour"]), found["half_before"] or found["half_after"]
    digits = found["minute"] or found["bare_minute"] or found["short_minute"]
    minute = 30 if found["half_past"] else int(digits or 0)
    if half_of_day and (hour <= 12 or wrap_hours):
        hour = hour % 12 + 12 * (half_of_day in ("p", "午後"))
    with suppress(ValueError):
        return time(hour, minute, int(found["second"] or 0))
    return None
