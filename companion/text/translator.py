"""Turns keys, events and refusals into sentences.

A template is `str.format` with the specs of `Translator.format_field`; see docs/translating.md.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from string import Formatter
from typing import Any

from companion.app.basics import clock
from companion.app.basics.period import Period
from companion.app.library.game_list import GameList
from companion.core.fields import Score, plain_number
from companion.core.refusal import Refusal
from companion.core.rules import Event
from companion.games import GAMES
from companion.text.plurals import plural_form
from companion.text.word_files import ENGLISH, LANGUAGES, catalogue
from storage.errors import StorageError

_NO_GAMES = GameList()
_ENDINGS = ".!?。！？"


def language_of(tags: Iterable[str]) -> str:
    """The first of a device's languages that we speak, given as in `pt-BR` or `pt_BR.UTF-8`."""
    for tag in tags:
        wanted = _subtags(tag)
        related = [each for each in LANGUAGES if _subtags(each)[0] == wanted[0]]
        if related:
            return min(related, key=lambda each: len(set(_subtags(each)) ^ set(wanted)))
    return ENGLISH


def _subtags(tag: str) -> list[str]:
    return tag.partition(".")[0].partition("@")[0].replace("_", "-").lower().split("-")


def number(value: Score) -> str:
    return plain_number(value).replace("-", "\N{MINUS SIGN}")


def shortened(name: str) -> str:
    most = 14 if name.isascii() else 10
    return name if len(name) <= most else name[: most - 2].rstrip() + "…"


def signed(value: Score) -> str:
    return f"+{number(value)}" if value > 0 else number(value)


@dataclass(frozen=True)
class Translator(Formatter):
    language: str = ENGLISH
    game: str = ""
    names: tuple[str, ...] = ()
    easy: bool = False

    def about(self, game: str, names: Iterable[str] = ()) -> "Translator":
        return replace(self, game=game, names=tuple(names))

    def briefly(self) -> "Translator":
        """With long names cut, for sentences that must fit a line; never so that two read alike."""
        cut = [shortened(name) for name in self.names]
        pairs = zip(self.names, cut, strict=True)
        return replace(
            self, names=tuple(short if cut.count(short) == 1 else name for name, short in pairs)
        )

    def in_easy_words(self) -> "Translator":
        """For children: `easy.<key>` takes the place of a key, where there is one."""
        return replace(self, easy=True)

    def knows(self, key: str) -> bool:
        return any(key in catalogue(self.game, each) for each in (self.language, ENGLISH))

    def __call__(self, key: str, /, **facts: Any) -> str:
        templates = catalogue(self.game, self.language)
        if key not in templates and self.language != ENGLISH:
            # The whole sentence, as its plurals and lists need English rules.
            return replace(self, language=ENGLISH)(key, **facts)
        template = templates.get(f"easy.{key}", templates[key]) if self.easy else templates[key]
        return self.vformat(template, (), facts) if "{" in template else template

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "name":
                return self.names[value] if value < len(self.names) else str(value + 1)
            case "names":
                return self.listed([self.format_field(seat, "name") for seat in value])
            case "nth":
                return str(value + 1)
            case "nths":
                return self.listed([str(each + 1) for each in value], "list.or")
            case "word":
                return self(f"word.{value}")
            case "Word":
                return self(f"word.{value}").capitalize()
            case "signed":
                return signed(value)
            case "label":
                return str(value.in_language(self.language))
            case "about":
                return self("about.seats", seats=value) if value else ""
            case "number":
                return number(value)
            case "players":
                low, high = (value[0], value[-1]) if isinstance(value, range) else (value, value)
                if low == high:
                    return self("players.count", count=low)
                return self("players.range", low=low, high=high)
            case _ if "|" in format_spec:
                return plural_form(self("language.plural"), value, format_spec.split("|"))
        return format(value, format_spec)

    def listed(self, items: Sequence[str], joiner: str = "list.and") -> str:
        if len(items) < 2:
            return "".join(items)
        return self(joiner, most=self("list.comma").join(items[:-1]), last=items[-1])

    def sentences(self, parts: Iterable[str]) -> str:
        """A part that ends in a mark of its own gets no second one."""
        stop, said = self("list.stop"), ""
        for part in filter(None, parts):
            if said:
                said += stop.lstrip(_ENDINGS) if said[-1] in _ENDINGS else stop
            said += part
        return said

    def team(self, seats: Iterable[int]) -> str:
        return self("list.team").join(self.format_field(seat, "name") for seat in seats)

    def title(self, game: str, own_title: str = "", games: GameList = _NO_GAMES) -> str:
        """In this language where the game is known, and as the user has renamed or merged it."""
        key = games.key_of(game, own_title)
        if key in GAMES:
            return self.about(key)("game.name")
        return games.name(key, self.language) or own_title or self.about(game)("game.name")

    def day(self, day: date) -> str:
        weekday = self("date.weekdays").split("|")[day.weekday()]
        month = self("date.months").split("|")[day.month - 1]
        return self("date.long", weekday=weekday, day=day.day, month=month, year=day.year)

    def short_day(self, day: date) -> str:
        month = self("date.months-short").split("|")[day.month - 1]
        return self("date.short", day=day.day, month=month, year=day.year)

    def month(self, day: date) -> str:
        return self(
            "date.month", month=self("date.months").split("|")[day.month - 1], year=day.year
        )

    def short_month(self, day: date) -> str:
        month = self("date.months-short").split("|")[day.month - 1]
        return self("date.month", month=month, year=day.year)

    def day_of_month(self, day: date) -> str:
        month = self("date.months-short").split("|")[day.month - 1]
        return self("date.day-of-month", day=day.day, month=month)

    def period(self, period: Period) -> str:
        first, last = period
        match period.kind:
            case "all":
                return self("period.all")
            case "night":
                return self.day(first)
            case "month":
                return self.month(first)
            case "year":
                return self("date.year", year=first.year)
        return self("date.range", first=self.short_day(first), last=self.short_day(last))

    def time_of(self, moment: str) -> str:
        """Empty for a date with no time."""
        return self.time(clock.wall_clock(moment)) if clock.has_time(moment) else ""

    def time(self, moment: datetime) -> str:
        return self("date.time", hour=moment.hour, minute=moment.minute)

    def event(self, event: Event) -> str:
        return self(f"event.{event.code}", seat=event.seat, points=event.points, **event.facts)

    def events(self, events: Iterable[Event]) -> str:
        """A team's points are an event for each member, but are said once."""
        once = (e for e in events if e.facts.get("team", [e.seat])[0] == e.seat)
        return self.sentences(map(self.event, once))

    def problem(self, problem: Refusal | StorageError) -> str:
        if isinstance(problem, StorageError):
            return self(f"storage.{problem.kind}", name=problem.name, detail=problem.detail)
        key = ".".join(filter(None, ("refused", problem.code, problem.reason)))
        words = replace(self, game=problem.game or self.game, names=self.names or problem.names)
        return words(key, **problem.facts)

    def problem_in_file(self, problem: Refusal | StorageError) -> str:
        if isinstance(problem, Refusal) and problem.entry is not None:
            return self("refused.at-entry", entry=problem.entry, why=self.problem(problem))
        return self.problem(problem)
