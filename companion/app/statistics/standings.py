"""A season's table, with the working of each total."""

from collections.abc import Iterable
from datetime import date
from functools import cache
from typing import NamedTuple

from companion.app.history.queries import Filter, matching
from companion.app.index.summary import Summary
from companion.app.library.library import Library
from companion.app.library.seasons import Season
from companion.app.players.roster import Player, Roster
from companion.app.statistics.careers import counted_seats, player_id_finder
from companion.app.statistics.points import awards
from companion.core.names import name_key


class Earned(NamedTuple):
    """What one match gave one player: the match, and the fields of its `Award`."""

    match: Summary
    places: range
    side_count: int
    points: float


class NightPoints(NamedTuple):
    day: date
    earned: list[Earned]
    # False for one that is not among the player's best.
    counts: bool = True

    @property
    def points(self) -> float:
        return sum(each.points for each in self.earned)


class Standing(NamedTuple):
    player: Player
    # Those with equal totals share it.
    place: int
    total: float
    # Oldest first.
    nights: list[NightPoints]
    # Places gained on the season's latest night. None for one who had not played before.
    moved: int | None = None

    @property
    def matches(self) -> int:
        return sum(len(night.earned) for night in self.nights)


async def season_matches(library: Library, season: Season) -> list[Summary]:
    """Those on its nights, at its place and of its games, oldest first."""
    games, place = await library.games.read(), name_key(season.place)
    keys, key_of = {*map(games.follow, season.games)}, cache(games.key_of)
    return [
        each
        for each in reversed(await matching(library, Filter(period=season.period)))
        if (not place or name_key(each.place) == place)
        and (not keys or key_of(each.game, each.title) in keys)
    ]


def is_member(season: Season, player: Player, roster: Roster) -> bool:
    return not season.members or player in map(roster.find, season.members)


def standings(season: Season, oldest_first: Iterable[Summary], roster: Roster) -> list[Standing]:
    """Best first. Guests and other players who are no members take up places, and get no line."""
    id_at = player_id_finder(roster)
    players: dict[str, Player] = {}
    earned: dict[str, dict[date, list[Earned]]] = {}
    for summary in oldest_first:
        if summary.sides.cooperative or not (counted := counted_seats(summary, id_at)):
            continue
        (seats, side_of), night = counted, summary.night
        by_rank = awards(summary, {*side_of.values()}, season.points)
        for key, seat in seats.items():
            if isinstance(key, str):
                players[key] = players.get(key) or roster.at(summary.seats[seat])
                nights = earned.setdefault(key, {})
                nights.setdefault(night, []).append(Earned(summary, *by_rank[summary.ranks[seat]]))
    played = {
        key: [NightPoints(*each) for each in sorted(earned[key].items())]
        for key in earned
        if is_member(season, players[key], roster)
    }
    latest = max((nights[-1].day for nights in played.values()), default=None)
    earlier = {key: [n for n in nights if n.day != latest] for key, nights in played.items()}
    before = {each.player.id: each.place for each in _table(season, players, earlier)}
    return [
        each._replace(moved=before[id] - each.place if id in before else None)
        for each in _table(season, players, played)
        for id in [each.player.id]
    ]


def _table(
    season: Season, players: dict[str, Player], played: dict[str, list[NightPoints]]
) -> list[Standing]:
    lines = []
    for key, nights in played.items():
        best = sorted(nights, key=lambda night: -round(night.points, 6))
        counting = {night.day: night.points for night in best[: season.best_nights or None]}
        marked = [night._replace(counts=night.day in counting) for night in nights]
        lines += [Standing(players[key], 0, sum(counting.values()), marked)] if nights else []
    lines.sort(key=lambda each: (-round(each.total, 6), name_key(each.player.name)))
    places: dict[float, int] = {}
    return [
        each._replace(place=places.setdefault(round(each.total, 6), place))
        for place, each in enumerate(lines, 1)
    ]
