"""How many players each game takes, how long it lasts here, and when it was played."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from statistics import median
from typing import NamedTuple

from companion.app.catalogue.known_games import KnownGame, known_games, with_owned_games
from companion.app.index.summary import Summary
from companion.app.library.game_identity import Game
from companion.app.library.game_list import GameList
from companion.app.library.settings import Settings
from companion.games import GAMES
from companion.games.pads.pad import PLAIN


class ShelfGame(NamedTuple):
    """Its plays, its last night and its length are from the latest matches."""

    game: KnownGame
    # The numbers of players that it is known to take.
    seats: Collection[int]
    plays: int
    last_night: date | None
    minutes: int | None


def shelf_games(
    games: GameList,
    settings: Settings,
    latest: Sequence[Summary],
    language: str,
    card_games: Mapping[str, str],
) -> list[ShelfGame]:
    """Those that were played lately or are owned, and the card games; the most played first."""
    played: dict[str, list[Summary]] = {}
    for each in latest:
        if each.status in ("finished", "running"):
            played.setdefault(games.key_of(each.game, each.title), []).append(each)
    known = known_games(games, settings, [Game(s.game, s.title) for s in latest], language)
    cards = [KnownGame(key, name, games=games) for key, name in card_games.items()]
    yours = (game for game in with_owned_games(known, games, language) if game.is_yours)
    shelf = (_described(game, played.get(game.key, [])) for game in (*yours, *cards))
    return sorted(shelf, key=lambda each: -each.plays)


def _described(game: KnownGame, newest_first: Sequence[Summary]) -> ShelfGame:
    """The club's own usual length outranks the box's."""
    facts = game.facts
    lengths = [s.minutes for s in newest_first if s.minutes and s.finished and s.is_complete]
    minutes = round(median(lengths)) if lengths else facts.max_minutes or facts.min_minutes
    last = newest_first[0].night if newest_first else None
    seats = () if facts.expansion else _seats(game, newest_first)
    return ShelfGame(game, seats, len(newest_first), last, minutes)


def _seats(game: KnownGame, played: Sequence[Summary]) -> Collection[int]:
    """What its rules, its pad and its box all allow. Failing those, the numbers that played it."""
    if game.has_rules:
        return GAMES[game.key].seats
    pads, facts = game.pads, game.facts
    pad = pads.get(game.setup.get("pad_choice", "")) or next(iter(pads.values()), PLAIN)
    if facts.min_players and facts.max_players:
        return [count for count in pad.seats if facts.min_players <= count <= facts.max_players]
    if pad.seats != PLAIN.seats:
        return pad.seats
    return {len(each.seats) for each in played if not each.left}
