"""A game's players, length, age and last night, in words. What is unknown is said to be."""

from collections.abc import Collection
from datetime import date
from itertools import groupby

from companion.app.catalogue.shelf_games import ShelfGame
from companion.text.translator import Translator

_WEEK, _FOUR_WEEKS = 7, 28


def facts_line(say: Translator, game: ShelfGame, *, in_full: bool = False) -> str:
    """The short form fits a line of the shelf."""
    form, age = "full" if in_full else "short", game.facts.min_age
    players = "players-here" if game.seats_from_plays else "players"
    minutes = "minutes-here" if game.minutes_from_plays else "minutes"
    parts = [
        say(f"shelf.{form}.{players}", counts=runs(say, game.seats))
        if game.seats
        else say(f"shelf.{form}.players-unknown"),
        say(f"shelf.{minutes}", minutes=length(say, game))
        if game.minutes
        else say(f"shelf.{form}.minutes-unknown"),
        say(f"shelf.{form}.age", age=age) if age else say(f"shelf.{form}.age-unknown"),
    ]
    if in_full and [*game.seats] == [1] and not game.seats_from_plays:
        parts[0] = say("players.count", count=1)
    if game.facts.expansion:
        parts[0] = say("shelf.expansion")
    return " • ".join(parts)


def runs(say: Translator, counts: Collection[int]) -> str:
    """Numbers that follow each other become a range."""
    groups = groupby(enumerate(sorted(counts)), lambda pair: pair[1] - pair[0])
    each_run = ([count for _, count in group] for _, group in groups)
    return say("list.comma").join(between(say, run[0], run[-1]) for run in each_run)


def length(say: Translator, game: ShelfGame) -> str:
    """In minutes, of a game whose length is known."""
    most = game.minutes or 0
    return between(say, most if game.minutes_from_plays else game.facts.min_minutes or most, most)


def between(say: Translator, low: int, high: int) -> str:
    return say("shelf.between", low=low, high=high) if low < high else str(high)


def last_played(say: Translator, last: date | None, tonight: date) -> str:
    when = when_played(say, last, tonight)
    return say("shelf.last-played", when=when) if last else say("shelf.never-played")


def when_played(say: Translator, last: date | None, tonight: date) -> str:
    if last is None:
        return say("shelf.when.never")
    days = (tonight - last).days
    if days in (0, 1):
        return say("shelf.when.yesterday" if days else "shelf.when.tonight")
    if 0 < days < _WEEK:
        return say("shelf.when.days", count=days)
    if 0 < days < _FOUR_WEEKS:
        return say("shelf.when.weeks", count=days // _WEEK)
    return say.short_month(last)
