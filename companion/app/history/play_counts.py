"""Counting plays by game, whatever title each match gave it."""

from collections import Counter
from collections.abc import Iterable

from companion.app.library.game_identity import Game
from companion.app.library.game_list import GameList


def plays_by_game(games: GameList, played: Iterable[tuple[str, str]]) -> Counter[Game]:
    """`played` has each match's game and title, or is a `Counter` of those.

    A game is named as in the first of its matches.
    """
    named: dict[str, Game] = {}
    plays: Counter[Game] = Counter()
    for game, count in Counter(played).items():
        plays[named.setdefault(games.key_of(*game), Game(*game))] += count
    return plays
