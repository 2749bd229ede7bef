"""A card game that the app joins when it is already under way."""

import re

import pytest

from companion.app.index.summary import summarise
from tests.support.move_notation import entries
from tests.support.stored_matches import tally

FOUR = ["Ann", "Ben", "Cho", "Dan"]
SET = ("Menu", "Fix a mistake", "Set scores")
USE = "Use these numbers"
JOIN = (*SET, "Ann: +5", "Round: +1", "Round: +1", USE)
ROUND = ("1 card", "2 cards", "3 cards", "4 cards", "Score the round")


def starters(window):
    table = window.journal.match.state
    return (*table.starters, table.first)


@pytest.mark.parametrize("seat", [1, 2, 3])
@pytest.mark.parametrize("way", ["flag", "pyramid", "menu"])
async def test_the_skipped_rounds_follow_the_start_player_until_a_move(open_match, way, seat):
    window = await open_match("penguin-party", FOUR, view={"follow": int(way == "pyramid")})
    choice = f"{FOUR[seat]} starts"
    await window.tap(*JOIN, *([*SET, choice, USE] if way == "menu" else [choice]))
    assert starters(window) == ((seat - 2) % 4, (seat - 1) % 4, seat)
    assert window.journal.match.standing.scores == (5, 0, 0, 0)
    await window.tap(f"Undo: {choice}")
    assert starters(window) == (2, 3, 0)
    await window.tap("Redo", *["Just score this round"] * (way == "pyramid"), *ROUND)
    assert window.journal.match.standing[3:] == (4, (seat + 1) % 4)


async def test_a_round_that_was_entered_keeps_its_start_player(open_match):
    window = await open_match("penguin-party", FOUR, [tally(1, 2, 3, 4)])
    await window.tap(*SET, "Round: +1", USE)
    assert starters(window) == (0, 1, 2)
    flags = [each.label for each in window.buttons() if each.label[3:] == " starts"]
    assert flags == ["Ben starts", "Dan starts"]
    await window.tap("Ben starts")
    assert starters(window) == (0, 3, 1)


@pytest.mark.parametrize("seat", [1, 2, 3])
@pytest.mark.parametrize("finish", ["Done", "Score the round"])
async def test_correcting_who_started_moves_the_skipped_rounds_too(open_match, seat, finish):
    window = await open_match("penguin-party", FOUR)
    await window.tap(*JOIN, *ROUND, "Log", "Ann, R3", f"{FOUR[seat]} starts", finish, "Apply")
    assert starters(window) == tuple((seat + n) % 4 for n in (-2, -1, 0, 1))
    assert window.journal.match.standing.scores == (6, 2, 3, 4)


async def test_the_start_player_of_the_set_up_stays_and_nobody_else_is_said_to_start(open_match):
    window = await open_match("penguin-party", FOUR, setup={"first": 1})
    await window.tap(*JOIN)
    assert starters(window) == (3, 0, 1)
    assert window.button("Undo: Set by hand. Ann set to 5. On to round 3. Ben starts")
    await window.tap("Log")
    assert "Dan starts" not in window.text()
    assert "Round 1 counts as started by Dan" in window.text()


async def test_counts_do_not_slip_into_a_round_that_is_set_by_hand(open_match):
    window = await open_match("penguin-party", FOUR, [tally(1, 2, 3, 4)])
    await window.tap("6 cards", *SET, "Round: +1", USE)
    assert "would no longer count\nAnn has 6 left" in window.text()
    await window.tap("Apply")
    assert (window.journal.match.standing.round, window.journal.picks) == (3, {})
    await window.tap("Undo")
    assert window.journal.picks == {0: "6"}


async def test_no_turn_of_a_joined_stray_cat_match_is_numbered(open_match):
    window = await open_match("stray-cat", FOUR[:2])
    await window.tap(*SET, *["Ann: +1"] * 5, USE)
    match, seen = window.route, [window.text()]
    await window.tap("Place 1", "Place 2", "Place 2", "Log")
    seen.append(window.text())
    await window.go("/")
    seen.append(window.text())
    await window.go(match)
    await window.tap("Place 1", "Hold: Ann", "No more Holds")
    assert "Ann wins!" in window.text()
    assert re.findall(r"Turn \d|\d turns?|T\d", "\n".join([*seen, window.text()])) == []


async def test_turns_are_not_numbered_after_a_spell_of_catches_only_with_no_catch(open_match):
    window = await open_match("stray-cat", FOUR[:2], entries("land 0, feed 1, feed 1"))
    await window.tap(*["Menu", "Game options", "Catches only"] * 2, "Place 3", *["1 food"] * 6)
    assert "Where did the cat land?" in window.text()
    assert "Turn 2" not in window.text()


async def test_moving_the_cat_before_the_first_turn_is_no_joining(open_match):
    window = await open_match("stray-cat", FOUR[:2])
    await window.tap(*SET, "Cat's place: +1", USE)
    assert "Turn 1" in window.text()


@pytest.mark.parametrize(
    ("game", "joining"), [("stray-cat", {"scores": [2, 1]}), ("penguin-party", {"round": 2})]
)
async def test_statistics_know_no_start_player_of_a_joined_match(open_match, game, joining):
    window = await open_match(game, FOUR[:2], [{"type": "adjust", **joining}])
    assert summarise(window.journal).first is None
