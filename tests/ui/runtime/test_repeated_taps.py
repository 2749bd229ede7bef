"""The one rule for a tap on the same spot as the one before, on the windows' own clock."""

import asyncio
import os

import pytest

from companion.ui.boards.score_sheet.grid import Grid
from companion.ui.runtime.taps import DoubleTapGuard
from tests.support.keys import press
from tests.support.stored_matches import create_match, tally
from tests.support.window import Window, settle

NAMES = ["Ann", "Ben", "Cy", "Di"]
SHEET = {"title": "Golf", "wins": "low"}
SPOT = (200, 700)
MINUS_5 = "Ben \N{MINUS SIGN}5"


async def touch(window, name, at, within):
    """A finger comes down at `at` on the screen, which is `within` on the control."""
    (x, y), (left, top) = at, within
    event = {"k": "touch", "g": {"x": x, "y": y}, "l": {"x": left, "y": top}}
    await window.send(window.button(name), "tap_down", event)


@pytest.fixture
def slow_disk(monkeypatch):
    def slow_down(window, seconds):
        """The next save holds up the whole window."""
        waits, fsync = [seconds], os.fsync

        def slow(file):
            window.now += waits.pop() if waits else 0
            fsync(file)

        monkeypatch.setattr(os, "fsync", slow)

    return slow_down


@pytest.mark.parametrize("gap", [0.1, 0.33, 0.7])
async def test_drumming_on_a_counter_past_the_end_never_reaches_rematch(open_match, gap):
    window = await open_match("score-sheet", NAMES[:2], setup={"pad": "star-realms"})
    played = window.journal.id
    await window.tap(*[MINUS_5] * 10, after=gap, at=SPOT)
    for drift in range(20):
        await window.tap("Rematch", after=gap, at=(200 + 5 * drift, 700))
    assert (window.journal.id, window.journal.match.standing.scores) == (played, (50, 0))
    await window.tap("Rematch", after=1, at=(295, 700))
    assert window.journal.id != played


async def test_a_touch_held_back_while_the_result_is_painted_is_no_rematch(open_match):
    window, painted = await open_match("penguin-party", NAMES[:2], [tally(1, 2)]), asyncio.Event()
    window.app.guard = DoubleTapGuard(lambda: window.now, painted.wait)
    await window.tap("1 card", "2 cards", "Score the round", "Rematch", after=1.2, at=SPOT)
    assert window.journal.status == "finished"
    painted.set()
    await settle()
    await window.tap("Rematch", after=0.6, at=SPOT)
    assert window.journal.status == "running"


@pytest.mark.parametrize("at", [SPOT, None], ids=["finger", "keyboard"])
@pytest.mark.parametrize("gap", [0.06, 0.3, 0.45])
async def test_scoring_a_round_twice_does_not_skip_the_first_bidder(open_match, gap, at):
    window = await open_match("score-sheet", NAMES[:3], setup={"pad": "wizard"})
    await window.tap(*"100", *"100")
    await window.tap("Score the round", at=at)
    shown = window.text()
    await window.tap("Next", after=gap, at=at)
    assert (window.text(), "What does Cy bid?" in shown) == (shown, True)


async def test_a_double_tap_on_a_number_key_fills_one_box(open_match):
    window = await open_match("score-sheet", NAMES[:2], setup={"pad": "yahtzee"})
    await window.tap("Ann: Fours")
    await window.tap("12", "12", after=0.12, at=SPOT)
    assert [(cell.seat, text) for cell, text in window.journal.cells.items()] == [(0, "12")]


async def test_saving_a_past_play_again_keeps_the_success_and_its_undo(router):
    await create_match(router.library, "score-sheet", NAMES, setup={"pad": "hearts"})
    window = await Window.open(router, "/past")
    await window.tap("Hearts", "Ben")
    await window.tap(*["Save"] * 4, after=0.3, at=SPOT)
    assert window.notice == "Logged Hearts. Ben wins!"
    assert window.shell.overlays.notice.button == "Undo"


@pytest.mark.parametrize("gap", [0.2, 0.25])
async def test_equal_amounts_of_food_in_quick_succession_all_count(open_match, gap):
    caught = [{"type": "catch", "seats": [1], "food": 0}]
    window = await open_match("stray-cat", NAMES[:3], caught, view={"catches": 1})
    await window.tap("Menu", "Game options", "Catches only", "Place 1")
    for food in (0, 0, 0, 2, 0, 0):
        await window.tap(f"{food} food", after=gap, at=(30 + 60 * food, 700))
    assert window.journal.match.state.food == (0, 0, 0, 2, 0, 0)


async def test_a_keypad_loses_no_digit_at_any_speed(open_match):
    window = await open_match("score-sheet", NAMES[:2], setup=SHEET)
    await window.tap(*"1111", after=0.01, at=SPOT)
    await window.tap("Erase", "Erase", after=0.01, at=(300, 500))
    assert window.journal.picks == {0: "11"}


async def test_steppers_and_arrows_count_at_any_speed(open_match):
    window = await open_match("penguin-party", NAMES, [tally(1, 2, 3, 4)] * 3)
    route = window.route
    await window.go(f"{route}/steps")
    await window.tap(*["Step on"] * 3, after=0.05, at=SPOT)
    assert "Step 3 of 3" in window.text()
    await window.go(f"{route}/table")
    await window.tap(*["Ann: +1"] * 3, after=0.05, at=(300, 200))
    assert window.shell.overlays.announcement == "Ann: 6"


@pytest.mark.parametrize(("gap", "left"), [(0.19, 2), (0.2, 1)])
async def test_undo_repeats_from_a_fifth_of_a_second(open_match, gap, left):
    window = await open_match("penguin-party", NAMES, [tally(1, 2, 3, 4)] * 3)
    await window.tap("Undo", "Undo", after=gap, at=SPOT)
    assert len(window.journal.match.entries) == left


@pytest.mark.parametrize(("gap", "asked"), [(0.1, "Ben"), (0.2, "Cy")])
async def test_next_repeats_from_a_fifth_of_a_second(open_match, gap, asked):
    window = await open_match("score-sheet", NAMES, setup=SHEET)
    await window.tap("Next player", "Next player", after=gap, at=SPOT)
    await window.tap("7")
    assert window.journal.picks == {NAMES.index(asked): "7"}


@pytest.mark.parametrize("at", [SPOT, None], ids=["finger", "screen reader"])
async def test_a_tick_box_takes_a_double_tap_once(router, at):
    window = await Window.open(router, "/new/stray-cat")
    label = window.screen.say("setup.under-way")
    await window.tap(label, label, after=0.3, at=at)
    assert window.button(label).content.checked


async def test_a_button_that_stays_as_it_is_takes_a_double_tap_once(router):
    window = await Window.open(router, "/new/stray-cat")
    for name in NAMES:
        await window.type("Player's name", name)
    label = window.screen.say("setup.let-start", name="Ann")
    await window.tap(label, at=SPOT)
    drawing = window.button(label).parent
    await window.tap(label, after=0.4, at=SPOT)
    assert window.button(label).parent is drawing


async def test_a_double_tap_removes_one_player(router):
    window = await Window.open(router, "/new/stray-cat")
    for name in NAMES:
        await window.type("Player's name", name)
    await window.tap("Remove Ann", "Remove Ben", after=0.3, at=SPOT)
    assert ["Remove Ann" in window.text(), "Remove Ben" in window.text()] == [False, True]


async def test_a_double_tap_on_back_goes_up_one_screen_and_a_steady_beat_goes_on(open_match):
    window = await open_match("stray-cat", NAMES[:2])
    table = window.route
    await window.tap("Log")
    await window.tap("Back", "Back", after=0.3, at=(20, 20))
    assert window.route == table
    await window.tap("Back", after=0.3, at=(20, 20))
    assert window.route == "/"


async def test_a_double_tap_does_not_close_the_dialog_that_it_opened(open_match):
    window = await open_match("stray-cat", NAMES[:2])
    await window.tap("Menu", at=SPOT)
    backdrop = next(c for c in window.controls() if getattr(c, "on_tap", None) and c.on_tap_down)
    for gap, is_open in ((0.4, True), (0.6, False)):
        window.now += gap
        await window.send(backdrop, "tap_down", {"k": "touch", "g": {"x": 200, "y": 700}})
        await window.send(backdrop, "tap")
        assert bool(window.shell.overlays.dialog) == is_open


async def test_a_tap_is_timed_from_when_the_finger_came_down(open_match):
    window = await open_match("penguin-party", NAMES[:2], [tally(1, 2)])
    await window.tap("1 card", "2 cards", "Score the round", at=SPOT)
    window.now += 0.3
    await touch(window, "Rematch", SPOT, (30, 24))
    window.now += 0.6
    await window.lift("Rematch")
    assert window.journal.status == "finished"


async def test_taps_on_either_side_of_the_edge_between_two_keys_both_count(open_match):
    window = await open_match("score-sheet", NAMES[:2], setup=SHEET)
    await touch(window, "1", (95, 700), (window.button("1").width - 3, 24))
    await window.lift("1")
    window.now += 0.1
    await touch(window, "2", (105, 700), (3, 24))
    await window.lift("2")
    assert window.journal.picks == {0: "12"}


async def test_a_second_finger_may_come_down_before_the_first_lifts(open_match):
    window = await open_match("score-sheet", NAMES[:2], setup=SHEET)
    await window.tap("3", at=(250, 700))
    for key, x in (("1", 50), ("3", 250)):
        window.now += 0.05
        await touch(window, key, (x, 700), (40, 24))
    await window.lift("1")
    await window.lift("3")
    assert window.journal.picks == {0: "313"}


async def test_a_double_tap_that_waited_behind_a_slow_save_counts_once(open_match, slow_disk):
    window = await open_match("penguin-party", NAMES, [tally(1, 2, 3, 4)] * 3)
    slow_disk(window, 0.3)
    await window.tap("Undo", "Undo", after=0.01, at=SPOT)
    slow_disk(window, 2)
    await window.tap("0 cards", "0 cards", after=0.01, at=(30, 600))
    assert (len(window.journal.match.entries), window.journal.picks) == (2, {0: "0"})


@pytest.mark.parametrize("seconds", [0.2, 0.3, 0.45])
async def test_a_slow_save_does_not_turn_a_double_tap_into_two_answers(
    open_match, slow_disk, seconds
):
    window = await open_match("penguin-party", NAMES)
    slow_disk(window, seconds)
    await window.tap("0 cards", "0 cards", after=0.01, at=SPOT)
    assert window.journal.picks == {0: "0"}
    await window.tap("0 cards", after=0.1, at=SPOT)
    assert window.journal.picks == {0: "0", 1: "0"}


async def test_a_double_tap_just_after_another_keys_slow_save_counts_once(open_match, slow_disk):
    window = await open_match("penguin-party", NAMES)
    slow_disk(window, 0.4)
    await window.tap("1 card", at=(30, 600))
    for gap in (0.01, 0.1):
        await window.tap("0 cards", after=gap, at=SPOT)
    assert window.journal.picks == {0: "1", 1: "0"}


@pytest.mark.parametrize(("save", "gap", "count"), [(0, 0.02, 1), (0.3, 0, 1), (0.04, 0.06, 2)])
async def test_a_typed_key_that_bounces_answers_once(open_match, slow_disk, save, gap, count):
    window = await open_match("penguin-party", NAMES)
    slow_disk(window, save)
    await press(window, "2", "2", after=gap)
    assert len(window.journal.picks) == count


async def test_a_bouncing_enter_skips_nobody_and_a_typed_number_loses_no_digit(open_match):
    window = await open_match("score-sheet", NAMES, setup=SHEET)
    await press(window, *"100", "Enter", "Enter", "7", after=0.02)
    assert window.journal.picks == {0: "100", 1: "7"}


async def test_a_tap_that_comes_during_a_save_is_judged_by_the_question_after_it(open_match):
    window = await open_match("penguin-party", NAMES)
    library = window.screen.session._library
    change = library.change

    async def awaited(*arguments):
        await settle()
        return await change(*arguments)

    library.change = awaited
    await asyncio.gather(*(window.tap("0 cards", after=0.06, at=SPOT) for _ in range(2)))
    await window.until(lambda: window.journal.picks)
    await settle()
    assert window.journal.picks == {0: "0"}


async def test_a_screen_that_cannot_be_drawn_can_be_left(open_match, monkeypatch, caplog):
    monkeypatch.setattr(Grid, "question", lambda *_: 1 / 0)
    window = await open_match("score-sheet", NAMES[:2], setup=SHEET)
    await window.tap(window.screen.say("broken.home"))
    assert window.route == "/"
    caplog.clear()
