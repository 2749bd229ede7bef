"""A stretch of nights: one, a month, a year, all time, or any dates."""

import calendar
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal, NamedTuple

from companion.app.basics import clock

Kind = Literal["night", "month", "year", "all", "dates"]

# The years that a match can have.
EARLIEST, LATEST = date(1900, 1, 1), date(9000, 12, 31)


class Period(NamedTuple):
    """Both ends are included."""

    first: date = date.min
    last: date = date.max

    @classmethod
    def around(cls, kind: Kind, day: date) -> "Period":
        match kind:
            case "month":
                days = calendar.monthrange(day.year, day.month)[1]
                return cls(day.replace(day=1), day.replace(day=days))
            case "year":
                return cls(date(day.year, 1, 1), date(day.year, 12, 31))
            case "all":
                return cls()
        return cls(day, day)

    @classmethod
    def from_tag(cls, tag: str) -> "Period":
        """Raises ValueError."""
        if tag == "all":
            return cls()
        days = sorted(
            min(max(date.fromisoformat(each), EARLIEST), LATEST) for each in tag.split("_")
        )
        return cls(days[0], days[-1])

    @property
    def tag(self) -> str:
        """Stands for the period in an address or a file's name."""
        return "all" if self.kind == "all" else "_".join(map(str, dict.fromkeys(self)))

    @property
    def kind(self) -> Kind:
        kinds: tuple[Kind, ...] = ("all", "night", "month", "year")
        return next((kind for kind in kinds if self == Period.around(kind, self.first)), "dates")

    def holds(self, started: str) -> bool:
        return self.first <= clock.night_of(started) <= self.last

    def touches_month(self, month: str) -> bool:
        """For a month such as `2026-12`."""
        return self.first.isoformat()[:7] <= month <= self.last.isoformat()[:7]

    def next(self, direction: int) -> "Period":
        """The night, month or year after this one, or with -1 before it."""
        day = self.last + timedelta(1) if direction > 0 else self.first - timedelta(1)
        return Period.around(self.kind, day) if EARLIEST <= day <= LATEST else self


ALL_TIME = Period()


@dataclass
class ChosenPeriod:
    """What a window's statistics pages show."""

    period: Period = ALL_TIME


def tonight() -> date:
    return clock.night_of(clock.now())
