"""What `cover-scores.js` shows before Python starts: the running matches, and the app's look."""

import json
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import lru_cache
from typing import TypeVar

from companion.app.basics.clock import night_of
from companion.app.index.code_version import code_version
from companion.app.index.index_files import RUNNING
from companion.app.library.club import CLUB, Club, read_club
from companion.app.library.game_list import GAMES_FILE, GameList, read_game_list
from companion.app.library.library import Library
from companion.app.library.settings import SETTINGS, Settings, read_settings
from companion.app.match.journal_file import file_of
from companion.app.players.roster import PLAYERS, Roster, read_roster
from companion.core.refusal import Refusal
from companion.ui.hosts.cover_card import Card, cover_card
from companion.ui.runtime.context import LARGE_TEXT
from storage.browser import Read
from storage.errors import StorageError
from storage.store import Tables, decode

T = TypeVar("T")

# Of the digest's shape. `cover-scores.js` ignores any other.
FORMAT = 1
# Each is replayed after a rename, so matches left running for months must not add up.
MOST_CARDS = 4
# They give a card its names, its colours and its title.
_NAMING_FILES = (PLAYERS, CLUB, GAMES_FILE)


async def cover_digest(
    library: Library, previous: str | None, changed: Collection[str], read: Read
) -> str:
    """A `storage.browser.Digest`. A card is made again only if one of its files has changed."""
    settings = await _parsed(read, SETTINGS, read_settings, Settings())
    roster = await _parsed(read, PLAYERS, read_roster, Roster())
    games = await _parsed(read, GAMES_FILE, read_game_list, GameList())
    club = await _parsed(read, CLUB, read_club, Club())
    running: tuple[str, ...] = await _parsed(read, RUNNING, _newest_first, ())
    writer = f"{FORMAT} {code_version()}"
    before = json.loads(previous or "{}")
    known: dict[str, Card] = (
        {card["id"]: card for card in before["cards"]} if before.get("writer") == writer else {}
    )
    # The one that home offers first, and then the most lately played.
    played = [match_id for match_id in running if file_of(match_id) in changed]
    wanted = dict.fromkeys([*running[:1], *played, *known, *running])
    cards = []
    for match_id in [each for each in wanted if each in running][:MOST_CARDS]:
        file = file_of(match_id)
        if match_id in known and not any(name in changed for name in (file, *_NAMING_FILES)):
            cards.append(known[match_id])
        elif data := await read(file):
            with suppress(StorageError, Refusal):
                journal = library.journal_in(match_id, data)
                if journal.status == "running":
                    seen = club.attendance(night_of(journal.started)).coloured(roster)
                    cards.append(cover_card(journal, seen, games))
    digest = {
        "format": FORMAT,
        "writer": writer,
        "language": settings.language,
        "theme": settings.theme,
        "scale": LARGE_TEXT if settings.large_text else 1,
        "home": next((card["id"] for card in cards if card["id"] == running[0]), None),
        "cards": cards,
    }
    return json.dumps(digest)


async def _parsed(read: Read, name: str, parse: Callable[[Tables], T], blank: T) -> T:
    data = await read(name)
    return blank if data is None else _decoded(name, data, parse)


@lru_cache(maxsize=8)
def _decoded(name: str, data: bytes, parse: Callable[[Tables], T]) -> T:
    return decode(name, data, parse)


def _newest_first(tables: Tables) -> tuple[str, ...]:
    """Whichever release wrote the list: each match is checked against its own file."""
    return tuple(row["id"] for row in reversed(list(tables["running"])))
