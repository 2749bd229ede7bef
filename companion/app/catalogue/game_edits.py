"""Renaming and merging games, and stating their facts. No match is changed by it."""

from collections.abc import Mapping

from companion.app.catalogue.known_games import KnownGame
from companion.app.library.game_identity import title_key
from companion.app.library.game_list import GameList
from companion.core.names import LONGEST_TITLE, one_line
from companion.core.refusal import BadInput, Code


def clean_title(typed: str) -> str:
    title = one_line(typed)
    if not title_key(title):
        raise BadInput(Code.BAD_SETUP, "empty-title")
    if len(title) > LONGEST_TITLE:
        raise BadInput(Code.BAD_SETUP, "long-title", most=LONGEST_TITLE)
    return title


def renamed(games: GameList, game: KnownGame, name: str) -> GameList:
    """The new name becomes one more title of the game, and stays one if it is taken back."""
    games, key = games.with_spelling(game.title).with_spelling(name), games.follow(game.key)
    if games.key_of("", name) != key:
        games = games.with_merge(title_key(name), key)
    return games.with_name(key, name)


def with_facts(games: GameList, game: KnownGame, facts: Mapping[str, int | None]) -> GameList:
    return games.with_spelling(game.title).with_own_facts(game.key, facts) if facts else games


def merged(games: GameList, game: KnownGame, into: KnownGame) -> GameList:
    key, target = games.follow(game.key), games.follow(into.key)
    if key == target or game.has_rules:
        return games
    return games.with_spelling(game.title).with_spelling(into.title).with_merge(key, target)


def separated(games: GameList, key: str) -> GameList:
    # The game that remains may point back at this one, if two devices merged them opposite ways.
    return games.with_merge(games.follow(key), "").with_merge(key, "")


def separable(games: GameList, key: str) -> list[str]:
    """The keys that were merged straight into this one, other than that of its present name."""
    name = title_key(games.naming(key).name)
    others = (other for other in games.other_keys(key) if other != name)
    return [other for other in others if games.naming(other).merged_into == key]
