import random

import pytest

from companion.games import GAMES
from companion.text.translator import catalogue
from companion.ui.boards.registry import BOARDS
from tests.support.move_notation import entries
from tests.support.simulated_games import NAMES, cat_match, drawn_pyramid
from tests.support.stored_matches import tally
from tests.support.tap_sequences import guided_taps
from tests.support.window import Window

PAIR = NAMES[:2]
TWO_TURNS = entries("land 0, chase, hold 0, feed 1, feed 1, land 1, hold 1, feed 0, feed 0")


async def test_a_line_of_the_log_is_changed_after_a_preview_and_one_undo_takes_back_only_that(
    open_match,
):
    window = await open_match("stray-cat", PAIR, TWO_TURNS)
    await window.tap("Log", "Aki +1 for a Hold", "Change this", "Hold: Ben")
    assert "Turn 2: Ben starts instead of Aki" in window.text()
    assert window.journal.match.standing.scores == (1, 3)
    await window.tap("Apply the correction")
    assert window.journal.match.standing.scores == (0, 4)
    await window.tap("Undo: An earlier entry was corrected")
    assert [entry.to_json() for entry in window.journal.match.entries] == TWO_TURNS


async def test_taking_out_adding_and_entering_a_turn_again(open_match):
    window = await open_match("stray-cat", PAIR, TWO_TURNS)
    await window.tap("Log", "Chased from", "Take it out")
    assert "The cat is on place 2" in window.text()
    await window.tap("Apply", "Log", "Ben +1", "Add something missed", "Hold: Aki", "Apply")
    assert window.journal.match.standing.scores == (4, 1)
    await window.tap("Log", "Aki, T1", "Place 3", "Place 5", "Place 5", "Apply")
    assert window.journal.match.standing.scores == (1, 1)


async def test_a_finished_match_can_be_corrected_and_its_statistics_follow(open_match):
    window = await open_match("penguin-party", PAIR, [tally(1, 4), tally(1, 5)])
    await window.tap("Aki, R1", "12 cards", "Score the round")
    assert "Was: Aki wins!\nNow: Ben wins!" in window.text()
    await window.tap("Apply", "Back", "League", "Ratings")
    assert "Ben. 1 of 1" in window.text()


async def test_a_cell_of_a_score_sheet_is_retyped(open_match):
    rounds = [{"type": "tally", "points": points} for points in ([1, 2.5], [3, None])]
    window = await open_match("score-sheet", PAIR, rounds, {"title": "Azul", "wins": "high"})
    await window.tap("Log", "Aki, R1", "7", "Score the round", "Apply")
    assert window.journal.match.standing.scores == (10, 2.5)


async def test_a_correction_made_against_an_old_table_is_refused(open_match, router):
    window = await open_match("penguin-party", PAIR, [tally(1, 4)])
    other = await Window.open(router, window.route)
    await window.tap("Log", "Aki takes 1", "Take it out")
    await other.tap("Undo")
    await window.until(lambda: "Apply the correction" not in window.text())
    assert "Another screen" in window.notice
    assert window.journal.redoable.entries == (tally(1, 4),)


async def test_matching_the_table_mid_round_keeps_the_pyramid_unless_the_round_changes(open_match):
    window = await open_match("penguin-party", NAMES[:3], drawn_pyramid(["gy"], 3))
    await window.tap(
        "Menu", "Fix a mistake", "Set scores", "Ben: +5", "Ben: −1", "Use these numbers", "Apply"
    )
    assert (
        window.journal.match.standing.scores,
        len(window.journal.match.state.pyramid.cards),
    ) == ((0, 4, 0), 2)
    await window.tap("Menu", "Fix a mistake", "Set scores", "Round: +1", "Use these numbers")
    assert "Round 1: Aki played green on row 1" in window.text()
    await window.tap(
        "Apply",
        "Log",
        "Set by hand. Ben set to 4",
        "Change this",
        "Aki: +1",
        "Use these numbers",
        "Apply",
    )
    assert window.journal.match.entries[0].scores == (1, 4, 0)


async def test_names_change_seats_and_the_points_stay(open_match):
    window = await open_match("penguin-party", NAMES[:3], [tally(1, 2, 3)])
    await window.tap("Menu", "Fix a mistake", "Swap two names", "Aki", "千恵")
    assert "千恵: 1 point" in window.text()
    await window.tap("Undo")
    assert "千恵: 3 points" in window.text()


@pytest.mark.parametrize("seat_count", [2, 3, 4])
async def test_a_guided_match_asks_only_what_is_not_certain(open_match, seat_count):
    scores, turns = cat_match(random.Random(seat_count), seat_count)
    window = await open_match("stray-cat", NAMES[:seat_count])
    await window.tap("Menu", "Game options", "Guided play")
    taps = list(guided_taps(window.journal.match, turns))
    await window.tap(*taps)
    assert window.journal.match.standing[:2] == (tuple(scores), True)
    assert len(taps) < sum(len(detailed) for _, detailed in turns)


async def test_guided_play_shows_the_stacks_and_is_switched_between_turns(open_match):
    window = await open_match("stray-cat", PAIR, view={"guided": 1})
    await window.tap(
        "Place 1",
        "Place 1",
        "Menu",
        "Game options",
        "Guided play",
        "Place 1",
        "Place 4",
        "Place 4",
        "Place 4",
    )
    assert "face down, nearest first: Aki, Ben and Aki" in window.text()
    await window.tap("Place 4")
    assert window.notice == "The cat moves exactly one place, either way."
    await window.tap("Place 2", "Place 3", "Place 4", "Place 1")
    assert "Where did the cat land?" in window.text()


async def test_a_score_explains_itself(open_match):
    window = await open_match("stray-cat", PAIR, TWO_TURNS)
    await window.tap("Ben: 3 points")
    assert (
        "Ben +1, and +2 food for the first Hold. Clear place 2. Turn 2 • Total 3" in window.text()
    )


async def test_a_refusal_links_to_its_rule_without_losing_the_place(open_match):
    window = await open_match("penguin-party", PAIR, drawn_pyramid(["gy"], 2))
    await window.tap("Row 2, spot 1", "Red penguin", "Why?")
    assert "if it has the colour of either" in window.text()
    await window.tap("All the rules", "Back", "Yellow penguin")
    assert window.journal.match.entries[-1].row == 1


@pytest.mark.parametrize("game", GAMES)
def test_every_refusal_of_a_game_has_a_rule(game):
    own = {
        key.split(".")[1]
        for key in catalogue(game).keys() - catalogue().keys()
        if key.startswith("refused.")
    }
    explained = {code for codes in BOARDS[game].rule_topics.values() for code in codes}
    assert own - explained <= {"bad-rounds", "bad-setup", "target-zero"}


async def test_insight_is_off_until_asked_for(open_match):
    window = await open_match("penguin-party", NAMES[:3], drawn_pyramid(["rrrrgypy", "rrr"], 3))
    assert "Unseen" not in window.text()
    await window.tap("Menu", "Game options", "Table insight")
    assert (
        "7 green, 5 yellow, 0 red, 6 purple and 7 blue. Cut off: blue. 11 spots can never be filled"
        in window.text()
    )
