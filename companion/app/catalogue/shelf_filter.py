"""Narrowing the shelf down by its facts, and drawing a game from what is left."""

from collections.abc import Sequence
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from companion.app.catalogue.shelf_games import ShelfGame

LATELY = timedelta(days=90)


class ShelfFilter(NamedTuple):
    """0 asks for nothing. A game passes no test of a fact that is unknown."""

    players: int = 0
    # The most.
    minutes: int = 0
    # That of the youngest player.
    age: int = 0
    owned: bool = False
    not_lately: bool = False

    def passes(self, game: ShelfGame, night: date) -> bool:
        return (
            (not self.players or self.players in game.seats)
            and _is_within(game.minutes, self.minutes)
            and _is_within(game.facts.min_age, self.age)
            and (not self.owned or game.facts.owned is True)
            and not (self.not_lately and game.last_night and night - game.last_night <= LATELY)
        )


def in_order_to_propose(
    games: Sequence[ShelfGame], players: int, night: date, rng: Random
) -> list[ShelfGame]:
    """At random, but first what is likely at hand, and of that what was not played tonight."""
    fitting = [each for each in games if players in each.seats]
    drawn = rng.sample(fitting, len(fitting))
    return sorted(drawn, key=lambda each: (not each.is_at_hand, each.last_night == night))


def _is_within(fact: int | None, most: int) -> bool:
    return not most or (fact is not None and fact <= most)
