"""Times are the local time where the match was played, so its date is the same in every zone."""

from datetime import date, datetime, time, timedelta

NIGHT_ENDS = timedelta(hours=6)


def now() -> str:
    """With milliseconds, so that matches sort in the same order on every device."""
    return datetime.now().astimezone().isoformat(timespec="milliseconds")


def checked_time(text: str) -> str:
    """Raises ValueError unless this is an ISO 8601 time in a year that arithmetic can handle."""
    if not 1900 <= datetime.fromisoformat(text).year <= 9000:
        raise ValueError(text)
    return text


def wall_clock(moment: str) -> datetime:
    return datetime.fromisoformat(moment).replace(tzinfo=None)


def in_order(moment: str) -> tuple[datetime, str]:
    """A sort key. A date with no time stands where its night begins, after the one before.

    The text breaks ties, so that the order is the same on every device.
    """
    return wall_clock(moment) + (timedelta() if has_time(moment) else NIGHT_ENDS), moment


def same_second(one: str, other: str) -> bool:
    return wall_clock(one).replace(microsecond=0) == wall_clock(other).replace(microsecond=0)


def with_turn(moment: str, turn: int) -> str:
    """Of plays with the same date and time, the microseconds say which came first."""
    return datetime.fromisoformat(moment).replace(microsecond=min(turn, 999_999)).isoformat()


def has_time(moment: str) -> bool:
    """Exactly midnight is a date with no time. With no zone, microseconds only give an order."""
    given = datetime.fromisoformat(moment)
    return (given if given.tzinfo else given.replace(microsecond=0)).time() != time()


def night_of(moment: str) -> date:
    """The small hours belong to the evening before, but a date with no time is its own night."""
    local = wall_clock(moment)
    return (local - NIGHT_ENDS).date() if has_time(moment) else local.date()


def minutes_between(start: str, end: str) -> int:
    first, last = datetime.fromisoformat(start), datetime.fromisoformat(end)
    if first.tzinfo is None or last.tzinfo is None:
        first, last = wall_clock(start), wall_clock(end)
    return max(0, int((last - first).total_seconds() + 30) // 60)
