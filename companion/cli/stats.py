"""`tableside stats`: the statistics table."""

import argparse
import asyncio
import json
import sys
from datetime import date
from typing import Any

from companion.app.basics.period import Period
from companion.app.catalogue.shelf import read_shelf
from companion.app.history.queries import Filter, matching
from companion.app.library.data_folder import open_existing_library
from companion.app.library.game_identity import Game
from companion.app.library.library import Library
from companion.app.statistics.careers import Career, statistics
from companion.cli.terminal import (
    AddParser,
    add_data_dir,
    aligned,
    show,
    show_repairs,
    terminal_translator,
)
from companion.games import SHEET
from companion.text.rounding import half_up
from companion.text.word_files import ENGLISH

_COLUMNS = ("matches", "wins", "expected", "rating", "points", "coop")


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
    game = None if options.game is None else await _game_titled(library, options.game.strip())
    found = await matching(library, Filter(game, period=Period(options.first, options.last)))
    figures = statistics(reversed(found), await library.roster.read())
    if options.json:
        players = [*map(_as_json, figures.careers)]
        print(
            json.dumps({"matches": figures.matches, "nights": figures.nights, "players": players})
        )
        return 0
    show(say("stats.sample", count=figures.matches, nights=figures.nights))
    rows = [["", *(say(f"stats.column.{key}") for key in _COLUMNS)], *map(_row, figures.careers)]
    for line in aligned(rows) if figures.careers else ():
        show(line)
    return 0


async def _game_titled(library: Library, title: str) -> Game:
    shelf = await read_shelf(library, ENGLISH, {})
    return Game(SHEET, shelf.titled(title).title)


def _as_json(career: Career) -> dict[str, Any]:
    return {
        "name": career.player.name,
        "matches": career.matches,
        "wins": career.wins,
        "expected_wins": round(float(career.expected_wins), 6),
        "rating": round(career.rating, 6),
        "coop_matches": career.coop_matches,
        "coop_wins": career.coop_wins,
        "league_points": round(float(career.league_points), 6),
    }


def _row(career: Career) -> list[str]:
    return [
        career.player.name,
        str(career.matches),
        str(career.wins),
        str(half_up(career.expected_wins, 1)),
        str(half_up(career.rating)),
        str(half_up(career.league_points, 1)),
        f"{career.coop_wins}/{career.coop_matches}",
    ]


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip().replace("/", "-"))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2026-11-30") from None
