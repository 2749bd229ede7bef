"""What a player who joins a score sheet late starts on."""

import pytest

from companion.core.match import Match
from companion.games import GAMES, SHEET
from companion.games.score_sheet.joining import last_place_total

GOLF = {"title": "Golf", "wins": "low"}


def points(*scores):
    return {"type": "tally", "points": list(scores)}


async def test_a_late_joiner_may_start_level_with_last_place_and_one_undo_unseats_them(open_match):
    window = await open_match(SHEET, ["Ann", "Ben"], [points(12, 30)], GOLF)
    await window.tap("Menu", "Add a player")
    assert "0 points. Ahead of everyone" in window.text()
    await window.tap("30 points. Level with last place")
    await window.type("Player's name", "Cho")
    standing = window.journal.match.standing
    assert (standing.scores, standing.round) == ((12, 30, 30), 2)
    await window.tap("Undo")
    assert window.journal.match.standing.scores == (12, 30)


async def test_the_start_counts_from_the_pads_own(open_match):
    hit = {"type": "add", "seat": 0, "points": -20}
    window = await open_match(SHEET, ["Ann", "Ben"], [hit], {"pad": "star-realms"})
    await window.tap("Menu", "Add a player")
    assert "Ahead of everyone" not in window.text()
    await window.tap("30 points")
    await window.type("Player's name", "Cho")
    assert window.journal.match.standing.scores == (30, 50, 30)


@pytest.mark.parametrize(
    ("setup", "entries", "total"),
    [
        (GOLF, [], None),
        (GOLF, [points(4, None, 9)], 9),
        (GOLF | {"wins": "high"}, [points(4, 7, 9)], 4),
        (GOLF | {"wins": "high"}, [points(0, 7, 9)], None),
        (GOLF | {"cooperative": True}, [points(4, 7, 9)], None),
        # Nobody starts level with a player who is out, or on a total that ends the match.
        ({"pad": "star-realms"}, [points(-50, -10, 0)], 40),
        (GOLF | {"target": 9}, [points(4, 7, 9)], None),
    ],
)
def test_the_fair_start(setup, entries, total):
    match = Match.begin(GAMES[SHEET], ["Ann", "Ben", "Cho"], setup).enter(*entries)
    assert last_place_total(match.state) == total
