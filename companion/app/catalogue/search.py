"""Finding matches by words from their players, game, place and note."""

from collections.abc import AsyncGenerator, Callable, Iterable
from contextlib import suppress
from functools import cache

from companion.app.catalogue.known_games import KnownGame
from companion.app.history.queries import Filter, by_month
from companion.app.index.summary import NOTE_START, Summary
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.app.match.journal import Seat
from companion.app.match.journal_file import file_of, parse_match
from companion.app.players.name_search import folded, wanted_key
from companion.app.players.roster import Roster
from storage.database import Row
from storage.errors import StorageError
from storage.store import decode

_MOST_WORDS = 12

Words = frozenset[str]


def words_in(typed: str) -> Words:
    words = typed.replace(",", " ").replace("、", " ").split()[:_MOST_WORDS]
    return frozenset(filter(None, map(wanted_key, words)))


async def searching(
    library: Library, wanted: Filter, words: Words
) -> AsyncGenerator[Summary | None]:
    """The matches that hold every word, newest first. None is a moment at which to pause.

    The index has only the start of each note. The rest is read from the match's file, and only
    if a word is still missing.
    """
    missing = _missing_words(words, await library.roster.read(), await library.games.read())

    def may_fit(row: Row) -> bool:
        left = missing(row["game"], row["title"], row["seats"], row["place"], row["note_start"])
        return not left or len(row["note_start"]) == NOTE_START

    async for month in by_month(library, wanted, may_fit if words else None):
        for each in month:
            left = missing(each.game, each.title, each.seats, each.place, each.note_start)
            if left:
                note = folded(await _whole_note(library, each.id))
                left = frozenset(word for word in left if word not in note)
            yield None if left else each
        yield None


def _missing_words(
    words: Words, roster: Roster, games: GameList
) -> Callable[[str, str, Iterable[Iterable[str]], str, str], Words]:
    """Each game, player and place is looked at once, however many matches have it."""

    def in_text(text: str) -> Words:
        key = folded(text)
        return frozenset(word for word in words if word in key)

    @cache
    def in_game(game: str, title: str) -> Words:
        known = KnownGame(games.key_of(game, title), title, games=games)
        return frozenset(filter(known.fits, words))

    @cache
    def in_seat(*seat: str) -> Words:
        return in_text(f"{seat[1]} {roster.at(Seat(*seat)).name}")

    in_place = cache(in_text)

    def missing(
        game: str, title: str, seats: Iterable[Iterable[str]], place: str, note: str
    ) -> Words:
        left = words.difference(
            in_game(game, title), in_place(place), *(in_seat(*seat) for seat in seats)
        )
        return left - in_text(note) if left and note else left

    return missing


async def _whole_note(library: Library, match_id: str) -> str:
    """Without replaying the match. A file that cannot be read is reported elsewhere."""
    file = file_of(match_id)
    with suppress(StorageError):
        if data := await library.store.backend.read(file):
            return decode(
                file, data, lambda tables: str(parse_match(tables).head["notes"].get("note", ""))
            )
    return ""
