"""Checking the players, length and age that a user types for a game."""

from collections.abc import Mapping

from companion.app.catalogue.shelf_games import ShelfGame
from companion.core.fields import as_number, tidy
from companion.core.refusal import BadInput, Code
from companion.games.pads.pad import MOST_PLAYERS

# By the names in `GameFacts`.
LARGEST = {
    "min_players": MOST_PLAYERS,
    "max_players": 999,
    "min_minutes": 9999,
    "max_minutes": 9999,
    "min_age": 99,
}
_PLAYERS, _MINUTES = ("min_players", "max_players"), ("min_minutes", "max_minutes")
GROUPS = (_PLAYERS, _MINUTES, ("min_age",))


def first_texts(game: ShelfGame) -> dict[str, str]:
    """What is stated of it. What only its matches suggest is no fact to store."""
    values = {name: getattr(game.facts, name) for name in LARGEST}
    if game.seats and not game.seats_from_plays:
        values |= {"min_players": min(game.seats), "max_players": max(game.seats)}
    return {name: str(value or "") for name, value in values.items()}


def changed_facts(game: ShelfGame, typed: Mapping[str, str]) -> dict[str, int | None]:
    """An emptied field makes a fact unknown. Both ends of a range change together."""
    first, changes = first_texts(game), dict[str, int | None]()
    for names in GROUPS:
        if any(typed[name].strip() != first[name] for name in names):
            numbers = [_number(name, typed[name]) for name in names]
            if given := [number for number in numbers if number]:
                _check(game, names, given)
                numbers = [number or given[0] for number in numbers]
            changes |= dict(zip(names, numbers, strict=True))
    return changes


def _number(name: str, text: str) -> int | None:
    if not text.strip():
        return None
    number = as_number(tidy(text))
    if number is None or not 1 <= number <= LARGEST[name] or number % 1:
        raise BadInput(Code.BAD_SETUP, "fact-number", fact=name, most=LARGEST[name])
    return int(number)


def _check(game: ShelfGame, names: tuple[str, ...], given: list[int]) -> None:
    if given[0] > given[-1]:
        raise BadInput(Code.BAD_SETUP, "fact-order", low=names[0], high=names[1])
    if names != _PLAYERS:
        return
    if len(given) == 1:
        raise BadInput(Code.BAD_SETUP, "fact-half", low=names[0], high=names[1])
    if (fixed := game.game.fixed_seats) and not all(count in fixed for count in given):
        reason = "fact-rules" if game.game.has_rules else "fact-pad"
        raise BadInput(Code.BAD_SETUP, reason, seats=fixed)
