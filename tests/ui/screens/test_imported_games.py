"""Games that came with an import: their set-up, their page and their place in the lists."""

import asyncio

import pytest

from companion.app.catalogue.starting import start_match
from companion.ui.screens.past.usual_setup import start_again
from tests.support.bg_stats_plays import MIA, NAMES, NOOR, PLAIN, backup_of, hanabi, play, seat
from tests.support.import_export import imported, journals
from tests.support.stored_matches import create_match
from tests.support.window import Window


def offered(window):
    labels = (button.label for button in window.buttons())
    return [each.removeprefix("New match: ") for each in labels if each.startswith("New match: ")]


async def started(router, title="Hanabi"):
    window = await Window.open(router, "/games")
    await window.tap(f"New match: {title}", "Start")
    return window.journal.match


@pytest.fixture(autouse=True)
def last_players(library):
    asyncio.run(start_match(library, "score-sheet", NAMES[:4], {"title": "Go", "wins": "high"}))


@pytest.mark.parametrize(
    ("stated", "expected"),
    [
        ({}, (True, 0, False, "rounds")),
        ({"noPoints": True, "usesTeams": True}, (True, 0, False, "result")),
        (
            {"cooperative": False, "usesTeams": True, "highestWins": False},
            (False, 2, True, "rounds"),
        ),
    ],
)
async def test_a_game_starts_as_bg_stats_has_it(router, library, stated, expected):
    await imported(library, backup_of(hanabi(**stated)))
    match = await started(router)
    kind = match.rules.remembered(match.setup)["pad_choice"]
    assert (match.sides.cooperative, len(match.sides.teams), match.lowest_wins, kind) == expected


async def test_what_was_chosen_here_and_a_pad_stay(router, library):
    await start_match(library, "score-sheet", NAMES[:2], {"title": "Hanabi", "wins": "low"})
    await start_match(library, "score-sheet", NAMES[:4], {"title": "Go", "wins": "high"})
    await imported(library, backup_of(hanabi(), hanabi(id=2, name="Hearts")))
    for title in ("Hanabi", "Hearts"):
        match = await started(router, title)
        assert (match.sides.cooperative, match.lowest_wins) == (False, True)


async def test_the_rematch_of_a_play_with_no_result_is_co_operative(library):
    unfinished = play(1, PLAIN, seat(MIA), seat(NOOR), scoringSetting=14)
    await imported(library, backup_of(hanabi(), plays=[unfinished]))
    again = await start_again(library, (await journals(library))[0], "en")
    assert again.match.sides.cooperative


async def test_a_large_collection_is_in_the_list_and_leaves_home_alone(router, library):
    await create_match(library, "score-sheet", NAMES[:2], [], {"title": "Go", "wins": "high"})
    home = offered(await Window.open(router))
    games = [hanabi(id=n, name=f"Box {n:03}") for n in range(300)]
    games[0] |= {"copies": []}
    games[1] |= {"isBaseGame": 0, "isExpansion": 1}
    await imported(library, backup_of(*games))
    assert offered(await Window.open(router)) == home
    window = await Window.open(router, "/games")
    assert offered(window)[:4] == ["Go", "Stray Cat", "Penguin Party", "Box 002"]
    await window.tap("About Box 002")
    assert "2–5 players • 25 min • Age 8+. Owned: Yes" in window.text()
