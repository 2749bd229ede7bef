"""A season's rules, and the working of a total, in words."""

from datetime import date

from companion.app.library.game_list import GameList
from companion.app.library.seasons import Season, points_text
from companion.app.statistics.standings import Earned, NightPoints, Standing
from companion.text.rounding import rounded
from companion.text.translator import Translator


def progress_line(say: Translator, season: Season, nights: int, tonight: date) -> str:
    """How far the season has come, and where it is played."""
    stage = "season.over" if season.period.last < tonight else "season.running"
    words = say(stage, count=nights) if nights else say("season.no-night")
    return say("season.at", nights=words, place=season.place) if season.place else words


def rule_lines(say: Translator, season: Season) -> list[str]:
    """First how matches count, then which."""
    scope = [say.period(season.period)]
    scope += [say("season.games.count", count=len(season.games))] if season.games else []
    scope += [say("season.members.only")] if season.members else []
    by_place = say("season.by-place", points=points_text(season.points))
    scoring = [by_place if season.points else say("season.by-league")]
    scoring += [say("season.best", count=season.best_nights)] if season.best_nights else []
    return [" • ".join(parts) for parts in (scoring, scope)]


def moved_text(say: Translator, places: int | None) -> str:
    if places is None:
        return say("recap.new")
    return f"▲{places}" if places > 0 else f"▼{-places}"


def moved_words(say: Translator, places: int | None) -> str:
    """What a screen reader says for an arrow."""
    if places is None:
        return say("league.new")
    return say("league.up" if places > 0 else "league.down", count=abs(places))


def working_line(say: Translator, standing: Standing) -> str:
    """The average is of every match, also those on nights that are not among the best."""
    average = sum(night.points for night in standing.nights) / standing.matches
    nights = len(standing.nights)
    return say("league.working", count=standing.matches, nights=nights, average=rounded(average))


def night_line(say: Translator, night: NightPoints) -> str:
    day = say.short_day(night.day)
    return day if night.counts else say("season.night.dropped", day=day)


def earned_line(say: Translator, earned: Earned, games: GameList) -> str:
    places = earned.places
    return say(
        "season.earned" if len(places) == 1 else "season.earned.tied",
        title=say.title(earned.match.game, earned.match.title, games),
        first=places[0],
        last=places[-1],
        count=earned.side_count,
    )
