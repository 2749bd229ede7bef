"""All that the post about a night or a period tells.

Nothing in it rests on a match whose copies differ, until the user has said which one counts.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from companion.app.basics.period import Period
from companion.app.index.summary import Summary
from companion.app.library.attendance import Attendance
from companion.app.library.club import Club
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.app.library.seasons import Season, seasons_in
from companion.app.players.roster import Roster
from companion.app.statistics.match_count import MatchCount, match_count
from companion.app.statistics.standings import Standing, season_matches, standings
from companion.app.statistics.stories import Story, stories
from companion.core.names import name_key

_PODIUM = 3


class Podium(NamedTuple):
    # Without a name for a month's or a year's league.
    season: Season
    # On how many nights its matches were played.
    nights: int
    # Everyone in the first three places. Those who are level are on one step.
    steps: list[list[Standing]]


class People(NamedTuple):
    at_least: int
    # False if guests sat in several matches, as nobody knows whether they were the same, or if
    # someone who did not play was unticked, which may have been to mend a slip.
    is_exact: bool


class Recap(NamedTuple):
    period: Period
    roster: Roster
    games: GameList
    # Oldest first.
    played: list[Summary]
    counted: MatchCount
    people: People
    places: list[str]
    stories: list[Story]
    podium: Podium
    # Those of its matches, or of its league's, whose copies differ.
    undecided: list[Summary]

    @property
    def by_game(self) -> list[list[Summary]]:
        """Each game's matches, the most played first."""
        key_of = cache(self.games.key_of)
        found: dict[str, list[Summary]] = defaultdict(list)
        for each in self.played:
            found[key_of(each.game, each.title)].append(each)
        return sorted(found.values(), key=len, reverse=True)


async def recap(library: Library, period: Period, season_id: str = "") -> Recap:
    """That of a night shows its season, or else its month, up to that night.

    With a season's id, it is of that season's matches, by its rules.
    """
    roster, games = await library.roster.read(), await library.games.read()
    club = await library.club.read()
    kept = (each for each in seasons_in(club.seasons) if each.id == season_id)
    season = next(kept, Season(period=period))
    period, found = season.period, await season_matches(library, season)
    played, count = [each for each in found if each.counts], match_count(found, roster)
    if period.kind == "night" and not season.id:
        attendance = club.attendance(period.first)
        roster, places = attendance.coloured(roster), _places(played, attendance)
        podium, in_league = await _podium_after(library, period, club, roster)
    else:
        attendance, places, in_league = Attendance(), [], played
        podium = _podium(season, count.nights, standings(season, played, roster))
    if any(each.undecided and each.counts for each in in_league):
        podium = podium._replace(steps=[])
    return Recap(
        period,
        roster,
        games,
        played,
        count,
        _people(played, attendance, roster),
        places,
        await stories(library, period, played),
        podium,
        [*{s.id: s for s in (*played, *in_league) if s.undecided and s.counts}.values()],
    )


def _people(played: Sequence[Summary], attendance: Attendance, roster: Roster) -> People:
    seats = {seat for each in played for seat in each.seats}
    known = {roster.at(seat).id for seat in seats if not seat.is_anonymous}
    known.update(player.id for player in attendance.here(roster))
    guests = [sum(seat.is_anonymous for seat in each.seats) for each in played]
    most = max(guests, default=0)
    unsure = any(player.id not in known for player in attendance.gone(roster))
    return People(len(known) + most, most == sum(guests) and not unsure)


def _places(played: Sequence[Summary], attendance: Attendance) -> list[str]:
    named = {name_key(each.place): each.place for each in played if each.place}
    return [*filter(None, named.values() or [attendance.place])]


async def _podium_after(
    library: Library, night: Period, club: Club, roster: Roster
) -> tuple[Podium, list[Summary]]:
    """Of the latest season in which that night gave points, with the matches that it is from."""
    month = Season(period=Period.around("month", night.first))
    for season in (*club.seasons_on(night.first), month):
        so_far = season._replace(period=season.period._replace(last=night.last))
        matches = await season_matches(library, so_far)
        table = standings(so_far, matches, roster)
        if any(each.nights[-1].day == night.last for each in table):
            return _podium(season, match_count(matches, roster).nights, table), matches
    return _podium(month, 0, []), []


def _podium(season: Season, nights: int, table: Sequence[Standing]) -> Podium:
    steps = ([each for each in table if each.place == n + 1] for n in range(_PODIUM))
    return Podium(season, nights, [*filter(None, steps)])
