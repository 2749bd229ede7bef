"""Every game on this device, the card games too, with its plays of all time."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from companion.app.catalogue.game_edits import clean_title
from companion.app.catalogue.known_games import (
    KnownGame,
    game_titled,
    known_games,
    title_in,
    with_owned_games,
)
from companion.app.catalogue.shelf_games import plays_by_key
from companion.app.history.digests import load_digest
from companion.app.index.game_plays import GamePlays, Plays
from companion.app.library.game_identity import title_key
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.core.names import LONGEST_TITLE, one_line


class Shelf(NamedTuple):
    games: GameList
    # The most played first.
    known: list[KnownGame]
    # By game key.
    played: Mapping[str, Plays]

    def titled(self, title: str) -> KnownGame:
        """A new game, if no known one goes by that title."""
        return game_titled(self.known, self.games, title)

    def fitting(self, typed: str) -> list[KnownGame]:
        """The game with that very title first."""
        if not title_key(typed):
            return self.known
        exact = self.titled(typed).key
        fitting = [game for game in self.known if game.key == exact or game.fits(typed)]
        return sorted(fitting, key=lambda game: game.key != exact)

    def meant_by(self, typed: str) -> KnownGame | None:
        """None where several fit, and a new game where none does."""
        found = self.fitting(one_line(typed))
        if not found:
            return self.titled(clean_title(typed))
        return found[0] if len(found) == 1 or found[0] == self.titled(one_line(typed)) else None

    def tagged(self, tag: str) -> KnownGame | None:
        card_game = next((each for each in self.known if each.key == tag and each.has_rules), None)
        game = card_game or self.titled(one_line(title_in(tag))[:LONGEST_TITLE])
        return game if game.title and game.key else None

    def rival_for(self, name: str, game: KnownGame) -> KnownGame | None:
        """The other game that goes by this name, if there is one."""
        other = self.titled(name)
        return other if other.key != game.key and other in self.known else None


async def read_shelf(library: Library, language: str, card_games: Mapping[str, str]) -> Shelf:
    """`card_games` are their names by id."""
    games, digest = await library.games.read(), await load_digest(library, GamePlays)
    played = plays_by_key(games, digest)
    known = [
        KnownGame(key, name, played.get(key, Plays()).matches, games=games)
        for key, name in card_games.items()
    ]
    counts = Counter({title: plays.matches for title, plays in reversed(digest.by_title.items())})
    sheets = known_games(games, await library.settings.read(), counts, language)
    known += with_owned_games(sheets, games, language)
    return Shelf(games, sorted(known, key=lambda game: -game.plays), played)
