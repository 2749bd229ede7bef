"""Preferences, and what set-up remembers from last time."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from companion.app.basics.stored import read
from storage.store import Tables

SETTINGS = "settings.json"


@dataclass(frozen=True)
class Settings:
    # An empty language or theme follows the device.
    language: str = ""
    theme: str = ""
    large_text: bool = False
    last_players: tuple[str, ...] = ()
    # By game, the set-ups used lately, newest first.
    recent_setups: Mapping[str, list[dict[str, Any]]] = field(default_factory=dict)
    damage_seen: tuple[str, ...] = ()
    finished_since_backup: int = 0
    # The ids of the matches that were deleted for good.
    erased: tuple[str, ...] = ()
    # For the id that a diverged copy once had for itself, the id of its match.
    former_ids: Mapping[str, str] = field(default_factory=dict)

    def with_erased(self, match_ids: Iterable[str]) -> "Settings":
        return replace(self, erased=tuple(sorted({*self.erased, *match_ids})))

    def after_merging(self, former_ids: Mapping[str, str], stored: Container[str]) -> "Settings":
        """A match that is stored here is not erased, whatever another device did with it."""
        erased = tuple(each for each in self.erased if each not in stored)
        return replace(self, erased=erased, former_ids={**self.former_ids, **former_ids})

    def to_tables(self) -> Tables:
        return {"settings": [vars(self)]}


def read_settings(tables: Tables) -> Settings:
    (row,) = tables["settings"]
    return read(Settings, row)
