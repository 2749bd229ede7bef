"""A recap in words. Its picture and its text are both made from one `Post`."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from companion.app.index.summary import Summary
from companion.app.players.roster import Player
from companion.app.statistics.recap import Recap
from companion.app.statistics.standings import Standing
from companion.app.statistics.stories import Happening, MostWins, Story, most_wins
from companion.text.honours import holder_names
from companion.text.played import played_text, title_in, winners_of
from companion.text.rounding import rounded
from companion.text.translator import Translator

# Beyond this, a night is told game by game, as a month is.
_MOST_MATCHES = 30
_MOST_GAMES = 6
_MOST_PLACES = 2
_MOST_ON_A_STEP = 5

# A line for each language, unless they read alike.
Lines = tuple[str, ...]


class GameLine(NamedTuple):
    # Its match, or one of them.
    match: Summary
    title: str
    lines: Lines
    winners: Sequence[Player]


class Step(NamedTuple):
    place: int
    # Empty if too many are level, and then `crowd` says how many.
    players: Sequence[Player]
    crowd: Lines
    points: str


class Post(NamedTuple):
    title: Lines
    facts: Lines
    games: list[GameLine]
    other_games: Lines
    stories: list[Lines]
    league: Lines
    steps: list[Step]


def post_of(recap: Recap, club_name: str, languages: Sequence[Translator]) -> Post:
    def lines(words: Callable[..., str], *values: object) -> Lines:
        return tuple(dict.fromkeys(words(say, *values) for say in languages))

    def counting(key: str, count: int) -> Lines:
        return lines(lambda say: say(key, count=count))

    def game_line(matches: Sequence[Summary]) -> GameLine:
        match, title = matches[0], title_in(languages, matches[0], recap.games)
        if len(matches) == 1:
            winners = winners_of(match, recap.roster)
            return GameLine(match, title, lines(played_text, match, recap.roster), winners)
        best = most_wins(matches, recap.roster)
        return GameLine(match, title, lines(_game, matches, best), best.players if best else ())

    def step(level: Sequence[Standing]) -> Step:
        place, points = level[0].place, rounded(level[0].total)
        if len(level) > _MOST_ON_A_STEP:
            return Step(place, (), counting("post.level", len(level)), points)
        return Step(place, [each.player for each in level], (), points)

    if recap.period.kind == "night" and len(recap.played) <= _MOST_MATCHES:
        shown, others = [[each] for each in recap.played], []
    else:
        by_game = recap.by_game
        shown, others = by_game[:_MOST_GAMES], by_game[_MOST_GAMES:]
    return Post(
        (club_name,) if club_name else lines(_title, recap),
        lines(_facts, recap),
        [*map(game_line, shown)],
        counting("post.other-games", len(others)) if others else (),
        [lines(_story, each, recap) for each in recap.stories],
        lines(_league, recap) if recap.podium.steps else (),
        [*map(step, recap.podium.steps)],
    )


def post_text(post: Post) -> str:
    """To paste into a chat."""
    games = [f"{each.title}: {' / '.join(each.lines)}" for each in post.games]
    steps = [
        f"{place}. {', '.join(each.name for each in players) or ' / '.join(crowd)}: {points}"
        for place, players, crowd, points in post.steps
    ]
    paragraphs: list[Iterable[str]] = [
        [*post.title, *post.facts],
        [*games, *post.other_games],
        [line for story in post.stories for line in story],
        [*post.league, *steps],
    ]
    return "\n\n".join(filter(None, map("\n".join, paragraphs)))


def _title(say: Translator, recap: Recap) -> str:
    return say("post.night" if recap.period.kind == "night" else "post.period")


def _facts(say: Translator, recap: Recap) -> str:
    facts = [say.period(recap.period)]
    if len(recap.places) <= _MOST_PLACES:
        facts += recap.places
    if recap.period.kind != "night" or len(recap.played) > _MOST_MATCHES:
        facts.append(say("stats.plays", count=len(recap.played)))
    count, is_exact = recap.people
    facts.append(say("post.people" if is_exact else "post.people-at-least", count=count))
    return " • ".join(facts)


def _game(say: Translator, matches: Sequence[Summary], best: MostWins | None) -> str:
    facts = [say("stats.plays", count=len(matches))]
    if best:
        facts.append(_most_wins(say, best, "post.won"))
    elif all(each.sides.cooperative and each.finished and not each.undecided for each in matches):
        facts.append(say("post.won-together", count=sum(bool(each.winners) for each in matches)))
    return " • ".join(facts)


def _most_wins(say: Translator, best: MostWins, key: str) -> str:
    key = "post.most-wins-against" if best.is_of_contests_only else key
    wins = say("post.wins" if len(best.players) == 1 else "post.wins-each", count=best.wins)
    return say(key, name=say.listed([each.name for each in best.players]), wins=wins)


def _story(say: Translator, story: Story, recap: Recap) -> str:
    if isinstance(story, MostWins):
        return _most_wins(say, story, "post.most-wins")
    if isinstance(story, Happening):
        match, event = story
        title = say.title(match.game, match.title, recap.games)
        about = say.about(match.game, (each.name for each in recap.roster.seated(match.seats)))
        words = about(f"story.{event.code}", seat=event.seat, points=event.points, **event.facts)
        return say("post.story", title=title, story=words)
    return say(
        "post.record-under-rules" if story.best.variant else "post.record",
        title=say.title(*story.best.game, recap.games),
        name=holder_names(say, story.holders, recap.roster),
        score=story.best.score,
        before=story.before,
    )


def _league(say: Translator, recap: Recap) -> str:
    season, nights, _ = recap.podium
    if season.name:
        return say("post.season", name=season.name, night=nights)
    key = "post.league" if season.period == recap.period else "post.month-league"
    return say(key, period=say.period(season.period))
