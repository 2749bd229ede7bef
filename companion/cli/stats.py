"""`tableside stats`: the statistics table."""

import argparse
import asyncio
import json
import sys
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any, NamedTuple, TypeVar

from companion.app.basics.period import Period
from companion.app.catalogue.shelf import read_shelf
from companion.app.library.data_folder import open_existing_library
from companion.app.library.library import Library
from companion.app.library.seasons import Season, nights_in, points_in, season_named
from companion.app.statistics.careers import Career, Statistics, statistics
from companion.app.statistics.match_count import MatchCount, match_count
from companion.app.statistics.standings import is_member, season_matches, standings
from companion.cli.terminal import (
    AddParser,
    add_data_dir,
    aligned,
    show,
    show_repairs,
    terminal_translator,
)
from companion.core.refusal import Refusal
from companion.text.count_text import count_line, count_notes
from companion.text.rounding import half_up
from companion.text.word_files import ENGLISH

T = TypeVar("T")

_COLUMNS = ("matches", "wins", "expected", "rating", "points", "coop")


class _Figures(NamedTuple):
    statistics: Statistics
    # Each member, with their points.
    lines: list[tuple[Career, float]]
    counted: MatchCount


def add_parser(add: AddParser) -> None:
    parser = add("stats", help="print each player's matches, wins and rating")
    parser.add_argument("--game", metavar="TITLE", help="only this game, in any spelling")
    parser.add_argument(
        "--from",
        dest="first",
        type=_day,
        default=date.min,
        metavar="DATE",
        help="the first night, as 2026-11-01",
    )
    parser.add_argument(
        "--to", dest="last", type=_day, default=date.max, metavar="DATE", help="the last night"
    )
    parser.add_argument("--season", metavar="NAME", help="a season that is kept in the app")
    parser.add_argument("--place", metavar="TEXT", help="only the matches that were played there")
    parser.add_argument(
        "--points",
        type=partial(_rule, points_in),
        metavar="5,3,1",
        help="the points for each place, in place of league points",
    )
    parser.add_argument(
        "--best-nights",
        type=partial(_rule, nights_in),
        metavar="N",
        help="add up only each player's N best nights",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    # A default here would override a --data-dir given before the command.
    add_data_dir(parser, argparse.SUPPRESS)
    parser.set_defaults(run=lambda options: asyncio.run(_run(parser, options)))


async def _run(parser: argparse.ArgumentParser, options: argparse.Namespace) -> int:
    if options.first > options.last:
        parser.error(f"--from {options.first} is after --to {options.last}")
    library, say = open_existing_library(options.data_dir), terminal_translator()
    await library.check_files_if_possible()
    show_repairs(say, library)
    for error in (*await library.losses(), *library.unreadable.values()):
        show(say.problem(error), file=sys.stderr)
    figures, lines, count = await _figures(library, options)
    if options.json:
        players = [_as_json(*each) for each in lines]
        print(
            json.dumps({"matches": figures.matches, "nights": figures.nights, "players": players})
        )
        return 0
    show(count_line(say, count))
    heads = ["", *(say(f"stats.column.{key}") for key in _COLUMNS)]
    for row in aligned([heads, *(_row(*each) for each in lines)]) if lines else ():
        show(row)
    if notes := count_notes(say, count):
        show(notes)
    return 0


async def _figures(library: Library, options: argparse.Namespace) -> _Figures:
    """The dates and the game narrow a season, and the other flags replace its rules."""
    roster, games = await library.roster.read(), await library.games.read()
    kept = (await library.club.read()).seasons
    season = Season() if options.season is None else season_named(kept, options.season)
    first, last = season.period
    given = {key: getattr(options, key) for key in ("place", "points", "best_nights")}
    season = season._replace(
        period=Period(max(first, options.first), min(last, options.last)),
        **{key: value for key, value in given.items() if value is not None},
    )
    found = await season_matches(library, season)
    if options.game is not None:
        key = (await read_shelf(library, ENGLISH, {})).titled(options.game.strip()).key
        found = [each for each in found if games.key_of(each.game, each.title) == key]
    figures = statistics(found, roster)
    totals = {each.player.id: each.total for each in standings(season, found, roster)}
    lines = [
        (each, totals.get(each.player.id, 0.0))
        for each in figures.careers
        if is_member(season, each.player, roster)
    ]
    return _Figures(figures, lines, match_count(found, roster))


def _rule(read: Callable[[str], T], text: str) -> T:
    try:
        return read(text)
    except Refusal as refusal:
        raise argparse.ArgumentTypeError(terminal_translator().problem(refusal)) from None


def _as_json(career: Career, points: float) -> dict[str, Any]:
    return {
        "name": career.player.name,
        "matches": career.matches,
        "wins": career.wins,
        "expected_wins": round(float(career.expected_wins), 6),
        "rating": round(career.rating, 6),
        "coop_matches": career.coop_matches,
        "coop_wins": career.coop_wins,
        "league_points": round(points, 6),
    }


def _row(career: Career, points: float) -> list[str]:
    return [
        career.player.name,
        str(career.matches),
        str(career.wins),
        str(half_up(career.expected_wins, 1)),
        str(half_up(career.rating)),
        str(half_up(points, 1)),
        f"{career.coop_wins}/{career.coop_matches}",
    ]


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip().replace("/", "-"))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2026-11-30") from None
