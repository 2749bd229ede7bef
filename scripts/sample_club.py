"""A small club's last six weeks, for the manual's pictures. The dates follow today's."""

import random
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from companion.app.basics.period import Period, tonight
from companion.app.library.data_folder import open_library
from companion.app.library.seasons import Season, with_season
from tests.support.import_export import imported, record
from tests.support.sample_data import quick_entries
from tests.support.simulated_games import penguin_match

MEMBERS = ["Aki", "Ben", "Chie", "Dana", "Emi", "Finn", "Gus", "Hana", "Kenji"]
CLUB, PLACE = "The Meeple Club", "The Library"
# Each table of a night: the hour, how many play, and the games that they take turns with.
_TABLES = [
    (19, 4, ["stray-cat", "Azul"]),
    (19, 4, ["penguin-party", "Wingspan"]),
    (20, 4, ["Splendor", "stray-cat"]),
    (20, 4, ["Carcassonne", "penguin-party"]),
]
_USUAL_SCORES = {"Azul": 62, "Wingspan": 78, "Splendor": 12, "Carcassonne": 84}


def _match(game: str, players: list[str], started: str, rng: random.Random) -> object:
    details = {"players": players, "started": f"{started}:05", "last_played": f"{started}:40"}
    if game not in _USUAL_SCORES:
        return record(*quick_entries(game, rng, len(players)), game=game, place=PLACE, **details)
    usual = _USUAL_SCORES[game]
    points = rng.sample(range(usual * 3 // 4, usual * 5 // 4 + 1), len(players))
    entries = [{"type": "tally", "points": points}, {"type": "end"}]
    setup = {"title": game, "wins": "high"}
    return record(*entries, game="score-sheet", setup=setup, place=PLACE, **details)


async def create_club(folder: Path) -> None:
    library, rng, matches = open_library(folder), random.Random(8), []
    for weeks in range(6, 0, -1):
        for number, (hour, seats, games) in enumerate(_TABLES):
            if number % 2 == 0:
                free = rng.sample(MEMBERS, len(MEMBERS))
            players, free = free[:seats], free[seats:]
            started = f"{tonight() - timedelta(weeks=weeks)}T{hour}"
            matches.append(_match(games[weeks % 2], players, started, rng))
    await imported(library, *matches)
    nights = Period(tonight() - timedelta(weeks=6), tonight() + timedelta(weeks=6))
    season = Season("a" * 12, "Club Cup", nights, points=(6, 4, 2))
    seasons = with_season({}, season, None)
    await library.club.change(lambda club: replace(club.with_name(CLUB), seasons=seasons))


async def play_at_the_second_table(folder: Path) -> None:
    """Every card is entered, so the code moves. Kenji comes late, and is typed in kana."""
    library = open_library(folder)
    names = [player.name for player in (await library.roster.read()).players]
    for seed, players in enumerate([names, names, [*names, "けんじ"]]):
        rounds = penguin_match(random.Random(seed), len(players))[1]
        cards = [card for _, each in rounds for card in each]
        await imported(library, record(*cards, players=players, place=PLACE))


def old_log() -> str:
    """A spreadsheet whose dates do not show whether the day comes first, so the app asks."""
    return (
        "Date,Game,Aki,Ben,Chie,Dana\n"
        "5/3/2026,Azul,71,58,64,49\n"
        "5/3/2026,Splendor,12,15,11,\n"
        "2/4/2026,Wingspan,82,77,91,68\n"
        "2/4/2026,Azul,55,67,60,73\n"
        "7/5/2026,Carcassonne,96,88,,79\n"
        "4/6/2026,Wingspan,74,85,80,88\n"
    )
