"""What a club keeps besides its matches: its name, its seasons, and who came to each night."""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from typing import Any

from companion.app.basics.clock import night_of
from companion.app.basics.edits import Edits, edited, merged_edits, read_edits, shown
from companion.app.basics.stored import read, read_line
from companion.app.library.attendance import Attendance, read_attendance
from companion.app.library.seasons import Season, StoredSeasons, read_season, seasons_in
from companion.app.match.journal import Journal
from companion.app.players.roster_merger import RosterMerger
from companion.core.fields import Fields
from companion.core.names import short_line
from companion.core.refusal import Refusal
from storage.errors import SHAPE_ERRORS
from storage.store import Tables

CLUB = "club.json"


@dataclass(frozen=True)
class Club:
    seasons: StoredSeasons = field(default_factory=dict)
    # Each night's edits as JSON. They are read when asked for, as years of nights add up.
    nights: Mapping[date, object] = field(default_factory=dict)
    # Its name, and the languages of its posts.
    details: Edits = field(default_factory=dict)

    @property
    def name(self) -> str:
        return str(self._detail("name", ""))

    @property
    def languages(self) -> list[str]:
        return list(self._detail("languages", []))

    def with_name(self, name: str) -> "Club":
        return self if (name := short_line(name)) == self.name else self._with_detail("name", name)

    def with_languages(self, languages: Iterable[str]) -> "Club":
        chosen = list(languages)
        return self if chosen == self.languages else self._with_detail("languages", chosen)

    def attendance(self, night: date) -> Attendance:
        with suppress(*SHAPE_ERRORS):
            return read_attendance(self.nights.get(night, {}))
        return Attendance()

    def seasons_on(self, night: date) -> list[Season]:
        """The one that began last comes first."""
        seasons = seasons_in(self.seasons)
        return [each for each in seasons if each.period.first <= night <= each.period.last]

    @property
    def player_ids(self) -> set[str]:
        members = (season.members for season in seasons_in(self.seasons))
        return set[str]().union(*members, *(self.attendance(n).player_ids for n in self.nights))

    def at_the_hosts_place(self, match: Journal, players: RosterMerger) -> Journal:
        """A handed table's match was played at the night's place, also if it does not say."""
        night = self.attendance(night_of(match.started))
        if match.notes.place or not night.handed:
            return match
        roster = players.roster()
        people = [*map(roster.person, match.seats)]
        is_handed = any(each.table.as_on(roster).is_seated_among(people) for each in night.handed)
        return match.noting(place=night.place) if is_handed else match

    def changing(self, night: date, change: Callable[[Attendance], Attendance]) -> "Club":
        return self.with_attendance(night, change(self.attendance(night)))

    def with_attendance(self, night: date, attendance: Attendance) -> "Club":
        edits = attendance.edits
        return replace(self, nights={**self.nights, night: _as_json(edits)}) if edits else self

    def merged(self, other: "Club") -> "Club":
        seasons = {
            key: merged_edits(self.seasons.get(key, {}), edits)
            for key, edits in other.seasons.items()
        }
        nights = {
            day: _as_json(merged_edits(self.attendance(day).edits, other.attendance(day).edits))
            for day, stored in other.nights.items()
            if stored != self.nights.get(day)
        }
        details = merged_edits(self.details, other.details)
        return Club({**self.seasons, **seasons}, {**self.nights, **nights}, details)

    def to_tables(self) -> Tables:
        return {
            "seasons": [{"id": key, "edits": self.seasons[key]} for key in sorted(self.seasons)],
            "nights": [
                {"night": str(key), "edits": self.nights[key]} for key in sorted(self.nights)
            ],
            "details": [{"edits": self.details}] if self.details else [],
        }

    def _detail(self, key: str, usual: Any) -> Any:
        return shown(self.details, key) if key in self.details else usual

    def _with_detail(self, key: str, value: object) -> "Club":
        return replace(self, details=edited(self.details, {key: value}))


def read_club(tables: Tables) -> Club:
    try:
        seasons = dict(read_season(Fields(row)) for row in tables["seasons"])
    except Refusal as refusal:
        raise ValueError(refusal.facts) from refusal
    nights = {date.fromisoformat(row["night"]): row["edits"] for row in tables["nights"]}
    readers: dict[str, Callable[[Any], Any]] = {
        "name": read_line,
        "languages": partial(read, list[str]),
    }
    rows = tables.get("details")
    return Club(seasons, nights, read_edits(rows[0]["edits"], readers) if rows else {})


def _as_json(edits: Edits) -> object:
    """As it is read back, so that an unchanged night is an equal one."""
    return json.loads(json.dumps(edits))
