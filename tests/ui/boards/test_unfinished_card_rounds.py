"""A round of a card game that is not finished: ending during it, and entering it again."""

import pytest

from tests.support.move_notation import entries
from tests.support.simulated_games import drawn_pyramid
from tests.support.stored_matches import tally

TRIO = ["Ann", "Ben", "Cho"]
END = ("Menu", "End the match now")
TWO_TURNS = entries("land 0, hold 0, feed 1, feed 3, land 0, chase, hold 1, feed 2, feed 2")
HALF_A_PYRAMID = [
    tally(2, 3, 5),
    {"type": "adjust", "first": 0},
    *drawn_pyramid(["rrggrggr"], 3),
    *entries("drop 2"),
]


async def test_ending_with_counts_missing_offers_to_leave_the_round_out(open_match):
    window = await open_match("penguin-party", TRIO, [tally(2, 3, 5)])
    await window.tap("9 cards", *END)
    assert "Round 2 is not finished" in window.text()
    assert "No count yet for Ben and Cho." in window.text()
    await window.tap("Finish the round")
    assert "How many cards has Ben left?" in window.text()
    await window.tap(*END, "End without this round")
    assert window.journal.match.standing[:3] == ((2, 3, 5), True, (0,))
    await window.tap("Undo")
    assert (window.journal.status, window.journal.picks) == ("running", {0: "9"})


async def test_ending_during_a_pyramid_takes_back_its_drop_outs_until_undone(open_match):
    window = await open_match("penguin-party", TRIO, HALF_A_PYRAMID)
    before = window.journal.match
    assert before.standing.scores == (2, 3, 15)
    await window.tap(*END)
    assert "so are its chips" in window.text()
    await window.tap("End without this round")
    assert window.journal.match.standing[:3] == ((2, 3, 5), True, (0,))
    await window.tap("Undo: Ended without the unfinished round")
    assert window.journal.match.entries == before.entries


async def test_the_counts_of_a_round_that_was_left_out_do_not_return_on_playing_on(open_match):
    window = await open_match("penguin-party", TRIO, [tally(2, 2, 5)])
    await window.tap("9 cards", *END, "End without this round", "Play one more round")
    assert (window.journal.status, window.journal.picks) == ("running", {})


async def test_ending_without_the_only_round_crowns_nobody(open_match):
    window = await open_match("penguin-party", TRIO, drawn_pyramid(["gy"], 3))
    await window.tap(*END, "End without this round")
    assert (window.journal.status, window.journal.match.standing.winners) == ("abandoned", ())


async def test_a_complete_round_is_scored_and_nobody_is_said_to_start_the_next(open_match):
    window = await open_match("penguin-party", TRIO)
    await window.tap("1 card", "2 cards", "3 cards", *END)
    assert window.journal.match.standing[:2] == ((1, 2, 3), True)
    assert "starts" not in window.text()


@pytest.mark.parametrize("way", [["Score the round"], [*END, "Finish the round"]])
async def test_after_count_again_the_keys_go_round_once_more(open_match, way):
    window = await open_match("penguin-party", TRIO)
    await window.tap("12 cards", "11 cards", "10 cards", *way)
    assert "How many cards has Ann left?" in window.text() or "Count again" in window.notice
    await window.tap("2 cards", "1 card", "0 cards", "Score the round")
    assert window.journal.match.standing.scores == (2, 1, 0)


async def test_a_winning_score_set_by_hand_names_the_half_entered_catch_that_goes(open_match):
    window = await open_match("stray-cat", TRIO, view={"catches": 1})
    await window.tap(
        "Hold: Ben", "Menu", "Fix a mistake", "Set scores", *["Ann: +1"] * 6, "Use these numbers"
    )
    assert "would no longer count\nBen's Hold caught the cat" in window.text()


@pytest.mark.parametrize("feeds", [[], ["Place 4"]])
async def test_done_keeps_the_feeds_of_a_turn_that_is_entered_again(open_match, feeds):
    window = await open_match("stray-cat", TRIO[:2], TWO_TURNS)
    await window.tap("Log", "Ann, T1", "Place 1", "Hold: Ben", *feeds, "Done")
    assert "Can't be kept" not in window.text()
    await window.tap("Apply")
    table = window.journal.match.state
    assert (table.scores, table.food, table.turns_done) == ((0, 3), (0, 0, 2, 1, 0, 0), 2)


async def test_done_asks_for_the_feeds_once_one_of_them_differs(open_match):
    window = await open_match("stray-cat", TRIO[:2], TWO_TURNS)
    await window.tap("Log", "Ann, T1", "Place 1", "Place 6", "Done")
    assert window.notice.startswith("This turn still needs its Feeds")
    await window.tap("Place 2", "Apply")
    assert window.journal.match.state.food == (0, 0, 2, 0, 0, 1)


async def test_a_turn_that_is_left_open_is_not_compared_with_the_next(open_match):
    window = await open_match("stray-cat", TRIO[:2], TWO_TURNS)
    await window.tap("Log", "Place 4 now has 1 food", "Take it out")
    assert ("Can't be kept" in window.text(), "Later on" in window.text()) == (True, False)


async def test_done_keeps_a_count_that_was_typed_after_some_cards(open_match):
    window = await open_match("penguin-party", TRIO, [tally(2, 3, 5)])
    await window.tap("Log", "Ann, R1", "Follow the pyramid", "Red penguin", "Just score")
    await window.tap("Cards left: Ann", "7 cards", "Done", "Apply")
    assert window.journal.match.standing.scores == (7, 3, 5)
