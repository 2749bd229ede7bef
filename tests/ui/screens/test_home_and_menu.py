"""The home screen's cards and tiles, and the groups of the match menu."""

import pytest

from companion.ui import routes
from tests.support.stored_matches import create_match, tally
from tests.support.window import Window


@pytest.mark.parametrize(
    ("left", "said"),
    [
        ((3, 1, 4, 5), "Ben leads with 1"),
        ((2, 2, 4, 5), "Ann and Ben lead with 2"),
        ((2, 2, 2, 5), "3 players lead with 2"),
        ((2, 2, 2, 2), "All level on 2"),
    ],
)
async def test_the_running_card_says_who_leads(router, left, said):
    await create_match(
        router.library, "penguin-party", ["Ann", "Ben", "Cho", "Dev"], [tally(*left)]
    )
    text = (await Window.open(router)).text().replace("\n", " • ")
    assert f"Round 2 of 4 • {said}" in text


async def test_a_recent_title_starts_with_its_own_settings_in_two_taps(router):
    hearts = {"title": "ハーツ / Hearts?", "wins": "low", "target": 100}
    for setup in (hearts, {"title": "Azul", "wins": "high"}):
        await create_match(router.library, "score-sheet", ["Ann", "Ben"], setup=setup)
    window = await Window.open(router)
    await window.tap("Games", "Add", "New match: Score sheet", "Back", "New match: ハーツ")
    route = window.screen.route
    assert (routes.parse(route.path), route.parent) == (route, routes.SHELF)
    await window.tap("Start")
    assert hearts.items() <= window.journal.match.setup.items()


@pytest.mark.parametrize(("view", "numbered"), [({}, True), ({"catches": 1}, False)])
async def test_the_running_card_numbers_no_turn_in_catches_only(router, view, numbered):
    await create_match(router.library, "stray-cat", ["Ann", "Ben"], view=view)
    assert ("Turn 1" in (await Window.open(router)).text()) == numbered
