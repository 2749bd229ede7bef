"""Preferences, and what set-up remembers from last time."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from companion.app.basics.type_checks import expect, expect_all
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

    def to_tables(self) -> Tables:
        return {"settings": [vars(self)]}


def read_settings(tables: Tables) -> Settings:
    (row,) = tables["settings"]
    return Settings(
        expect(str, row.get("language", "")),
        expect(str, row.get("theme", "")),
        expect(bool, row.get("large_text", False)),
        expect_all(str, row.get("last_players", [])),
        {game: list(expect_all(dict, s)) for game, s in row.get("recent_setups", {}).items()},
        expect_all(str, row.get("damage_seen", [])),
        expect(int, row.get("finished_since_backup", 0)),
    )
