"""A running match on the home screen is read out with the scores that its board shows."""

from tests.support.window import Window


async def test_typed_categories_count(router, open_match):
    match = await open_match("score-sheet", ["Ann", "Bob", "Cy"], setup={"pad": "7-wonders"})
    await match.tap("7", "Next")
    assert "Ann 7 • Bob 0" in (await Window.open(router)).text()


async def test_a_team_is_read_once(router, open_match):
    setup = {"title": "Whist", "wins": "high", "teams": [[0, 2], [1, 3]]}
    rounds = [{"type": "tally", "points": [5, 8]}]
    await open_match("score-sheet", ["Ann", "Bob", "Cy", "Di"], rounds, setup)
    assert "Ann & Cy 5 • Bob & Di 8" in (await Window.open(router)).text()
