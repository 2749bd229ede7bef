"""How many players each game takes, how long it lasts here, and when it was played."""

from collections import Counter
from collections.abc import Collection, Mapping
from datetime import date
from statistics import median
from typing import NamedTuple

from companion.app.catalogue.known_games import KnownGame, known_games, with_owned_games
from companion.app.history.digests import load_digest
from companion.app.history.queries import MATCHES_FOR_FAVOURITES, game_of_each_match
from companion.app.index.game_plays import GamePlays, Plays
from companion.app.library.game_facts import GameFacts
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.games.pads.pad import MOST_PLAYERS


class ShelfGame(NamedTuple):
    game: KnownGame
    # The numbers of players that it is known to take.
    seats: Collection[int]
    last_night: date | None
    minutes: int | None
    facts: GameFacts = GameFacts()
    # Whether these are known only from the matches that were played here.
    seats_from_plays: bool = False
    minutes_from_plays: bool = False
    # Whether the box is likely to be there.
    is_at_hand: bool = True


async def shelf_games(
    library: Library, language: str, card_games: Mapping[str, str]
) -> list[ShelfGame]:
    """Those that were played lately or are owned, and the card games; the most played first.

    Only their numbers of plays go by the latest matches. The rest is as the Games tab has it.
    """
    games, settings = await library.games.read(), await library.settings.read()
    latest = await game_of_each_match(library, MATCHES_FOR_FAVOURITES)
    counts = Counter(games.key_of(*each) for each in latest)
    known = with_owned_games(known_games(games, settings, latest, language), games, language)
    cards = [KnownGame(key, name, counts[key], games=games) for key, name in card_games.items()]
    played = plays_by_key(games, await load_digest(library, GamePlays))
    yours = (game for game in known if game.is_yours)
    return sorted(
        (described(game, played) for game in (*yours, *cards)), key=lambda g: -g.game.plays
    )


def plays_by_key(games: GameList, digest: GamePlays) -> dict[str, Plays]:
    found: dict[str, Plays] = {}
    for title, plays in digest.by_title.items():
        key = games.key_of(*title)
        found[key] = found[key].joined(plays) if key in found else plays
    return found


def described(game: KnownGame, played: Mapping[str, Plays]) -> ShelfGame:
    """The club's own usual length outranks the box's."""
    facts, plays = game.facts, played.get(game.key, Plays())
    minutes = round(median(plays.lengths)) if plays.lengths else facts.max_minutes
    seats, from_plays = ((), False) if facts.expansion else _seats(game, facts, plays)
    is_at_hand = facts.owned is not False and game.is_on_shelf
    return ShelfGame(
        game, seats, plays.last_night, minutes, facts, from_plays, bool(plays.lengths), is_at_hand
    )


def _seats(game: KnownGame, facts: GameFacts, plays: Plays) -> tuple[Collection[int], bool]:
    """What its rules or pad and its box all allow. Failing those, the numbers that played it."""
    box = range(facts.min_players or 1, (facts.max_players or MOST_PLAYERS) + 1)
    if fixed := game.fixed_seats:
        return range(max(fixed.start, box.start), min(fixed.stop, box.stop)), False
    if facts.min_players and facts.max_players:
        return range(box.start, min(box.stop, MOST_PLAYERS + 1)), False
    return [count for count in sorted(plays.sizes) if count in box], True
