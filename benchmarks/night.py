"""A club's screens, with ten thousand matches of a thousand games."""

import asyncio
import random
import uuid
from datetime import datetime, time, timedelta

from benchmarks.measuring import MATCHES_A_NIGHT, medians, report, timed
from benchmarks.scale import after_tidying, opener
from companion.app.basics.period import Period, tonight
from companion.app.index.summary import summarise
from companion.app.library.attendance import Attendance
from companion.app.library.club import Club
from companion.app.library.data_folder import open_library
from companion.app.library.game_facts import GameFacts, ListedGame
from companion.app.library.seasons import Season, with_season
from companion.app.match.journal import journal_of
from companion.app.match.journal_file import file_of, to_tables
from companion.core.match import Match
from companion.games import GAMES, SHEET
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.runtime import do
from companion.ui.screens.common.tonight import change_attendance
from tests.support.window import Window

PEOPLE = [f"Player {number}" for number in range(40)]
_WORDS = ["Tea", "Harbour", "Lantern", "Castle", "River", "Market", "Star", "Garden", "Fox", "Mill"]
TITLES = [f"{_WORDS[n % 10]} {_WORDS[n // 10 % 10]} {n}" for n in range(1000)]
# Ten years of weekly nights.
_MOST_TICKED_NIGHTS = 520
# A quick typist's time for a letter.
_KEY_MS = 150


async def club_library(folder, count, titles):
    """Four matches a night, back from last night. The first titles are played most."""
    rng, library = random.Random(1), open_library(folder)
    roster = await library.roster.change(lambda roster: roster.with_names(PEOPLE)[0])
    owned = [ListedGame(title, GameFacts(2, 6, 30, 45, owned=True)) for title in titles]
    await library.games.change(lambda games: games.with_facts(owned))
    nights = [tonight() - timedelta(n + 1) for n in range(count // MATCHES_A_NIGHT)]
    weights = [1 / (n + 1) for n in range(len(titles))]

    async def fill(transaction, summaries):
        for night in nights:
            for order, title in enumerate(rng.choices(titles, weights, k=MATCHES_A_NIGHT)):
                players = rng.sample(roster.players[:12], 4)
                setup = {"title": title, "wins": "high", "rounds": 1}
                scores = {"type": "tally", "points": rng.sample(range(99), 4)}
                match = Match.begin(GAMES[SHEET], [each.name for each in players], setup)
                match = match.enter(scores)
                started = datetime.combine(night, time(19 + order)).isoformat()
                identity = str(uuid.UUID(int=rng.getrandbits(128), version=4))
                journal = journal_of(match, [each.id for each in players], identity, started, None)
                transaction.put(file_of(journal.id), to_tables(journal))
                await summaries.put(summarise(journal))

    await library.edit(fill)
    # Shorter than the 25 nights of a hundred matches, so that both seasons hold the same number.
    season = Season("a" * 12, "This month", Period(tonight() - timedelta(25), tonight()))
    ticked = {
        night: Attendance().with_here(roster.players[:9]).with_place("The Library").edits
        for night in [tonight(), *nights[:_MOST_TICKED_NIGHTS]]
    }
    await library.club.change(lambda _: Club(with_season({}, season, None), ticked))


async def screens(few, few_with_shelf, many):
    for name, route in {"Tonight": "/", "Games": "/games", "A month-long season": "/stats"}.items():
        samplers = (after_tidying(opener(each, route)) for each in (many, few_with_shelf, few))
        large, same_shelf, small = await medians(15, *samplers)
        report(f"{name}, against 100 matches and the same shelf", large, same_shelf, 1.5)
        report(f"{name}, against 100 matches of 30 games", large, small, 1.5)


async def typing(many):
    window = await Window.open(OwnerRouter(open_library(many)), "/games")
    (field,) = window.fields()

    async def letter(text):
        await window.type(field.label, text, submit=False)
        # The field would wait a moment for another letter before it redraws.
        await window.app.run(do(lambda: None))

    times = [await timed(letter(TITLES[567][:count])) for count in range(1, 12)]
    report("The slowest letter of a search, against a typist's pace", max(times), _KEY_MS, 1)


async def splitting(many):
    library = open_library(many)
    everyone = (await library.roster.read()).players
    await change_attendance(library, lambda night: night.with_here(everyone))

    async def split():
        window = await Window.open(OwnerRouter(open_library(many)), "/tables")
        return await timed(window.tap("Mix people"))

    times = await medians(9, *map(after_tidying, (split, opener(many, "/history"))))
    report("Splitting 40 people, against opening History", *times, 1)


def run(scratch):
    sizes = {"few": (100, 30), "few-with-shelf": (100, 1000), "many": (10_000, 1000)}
    for name, (count, games) in sizes.items():
        asyncio.run(club_library(scratch / name, count, TITLES[:games]))
    asyncio.run(screens(*(scratch / name for name in sizes)))
    asyncio.run(typing(scratch / "many"))
    asyncio.run(splitting(scratch / "many"))
