"""What travels beside matches, or without any: players, games, seasons and who came."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from typing import Any, NamedTuple

from companion.app.basics.stored import read
from companion.app.exchange.formats.games_in import imported_games, with_sound_setups
from companion.app.exchange.formats.limits import MOST_NAMES
from companion.app.library.club import Club, read_club
from companion.app.library.game_list import GameList
from companion.app.library.settings import Settings
from companion.app.match.journal import ANONYMOUS
from companion.app.players.player import read_player
from companion.app.players.roster import Roster
from companion.core.fields import Fields
from companion.core.refusal import BadInput, Code
from storage.errors import SHAPE_ERRORS

# A document that has this part and no matches.
CLUB_FORMAT = "tableside-club"
CLUB_VERSION = 1


class ClubPart(NamedTuple):
    roster: Roster
    games: GameList
    club: Club
    # Only its remembered set-ups travel. They hold the house rules, and put a game on the shelf.
    settings: Settings = Settings()

    def to_json(self) -> dict[str, Any]:
        """The tables of the stored files, without the empty ones."""
        tables = {**self.roster.to_tables(), **self.games.to_tables(), **self.club.to_tables()}
        parts = {**tables, "setups": self.settings.recent_setups}
        return {name: part for name, part in parts.items() if part}

    def merged_into(self, ours: Club, roster: Roster) -> Club:
        """What was said here stands, unless the sender changed it after seeing it.

        That is the club's name, a night's place, and who went home. `roster` has both sides.
        """
        club = ours.merged(self.club)
        for night in self.club.nights:
            merged = club.attendance(night).keeping(ours.attendance(night), roster)
            club = club.with_attendance(night, merged)
        is_another = ours.name and len({each.value for each in club.details["name"]}) > 1
        return replace(club, details=ours.details) if is_another else club


def club_part_in(document: Fields) -> ClubPart | None:
    if document.get("format", "").value == CLUB_FORMAT:
        if (version := document["version"].whole(1)) > CLUB_VERSION:
            raise BadInput(Code.NEWER_VERSION, version=version)
    elif "club" not in document:
        return None
    tables = document["club"].fields()
    rows = {
        name: [row.mapping() for row in tables.get(name, []).items()]
        for name in ("players", "seasons", "nights", "details")
    }
    if len(rows["players"]) > MOST_NAMES:
        raise BadInput(Code.TOO_LARGE, "names", most=MOST_NAMES)
    with _naming_damage("players"):
        players = {each.id: each for each in map(read_player, rows["players"])}
        if players.keys() & {"", ANONYMOUS}:
            raise ValueError("id")
    with _naming_damage("club"):
        club = read_club({**rows})
    with _naming_damage("setups"):
        setups = read(dict[str, list[dict[str, Any]]], tables.get("setups", {}).value)
    sound = replace(club, nights={})
    for night in club.nights:
        sound = sound.with_attendance(night, club.attendance(night).shared())
    games = imported_games(tables, lambda _: nullcontext())
    settings = with_sound_setups(Settings(recent_setups=setups))
    return ClubPart(Roster(tuple(players.values())), games, sound, settings)


@contextmanager
def _naming_damage(key: str) -> Iterator[None]:
    try:
        yield
    except SHAPE_ERRORS:
        raise BadInput(Code.MALFORMED, "broken-part", key=key) from None
