"""Numbers and text that are typed but not yet scored or saved."""

import asyncio

from companion.app.library.data_folder import open_library
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.runtime.taps import do
from storage.errors import StorageError
from tests.support.simulated_games import NAMES, drawn_pyramid
from tests.support.stored_matches import tally
from tests.support.window import Window, settle

PAIR, TRIO = ["Ann", "Ben"], ["Ann", "Ben", "Cho"]
SHEET = {"title": "Azul", "wins": "high"}


async def score(window, *points):
    for value in points[:-1]:
        await window.tap(*str(value), "Next player")
    await window.tap(*str(points[-1]), "Score the round")


async def take_out(window, line):
    await window.tap("Log", line, "Take it out", "Apply the correction")


async def press(window, *keys):
    for key in keys:
        await window.app.tapped(window.screen.action_for_key(key), None)


async def test_scored_numbers_do_not_come_back_when_an_earlier_round_is_taken_out(open_match):
    window = await open_match("score-sheet", PAIR, setup=SHEET)
    await score(window, 1, 9)
    await score(window, 20, 3)
    await take_out(window, "Ann +1")
    await window.tap("Menu", "End the match")
    assert window.journal.match.standing[:2] == ((20, 3), True)


async def test_a_round_that_was_taken_out_is_not_scored_again(open_match):
    window = await open_match("score-sheet", TRIO, setup=SHEET)
    await score(window, 10, 20, 5)
    await score(window, 50, 1, 2)
    await take_out(window, "Ann +50")
    await window.tap("Menu", "End the match")
    assert window.journal.match.standing.scores == (10, 20, 5)


async def test_a_typed_number_and_its_cell_outlast_a_correction_and_a_restart(open_match, folder):
    window = await open_match("score-sheet", PAIR, setup=SHEET)
    await score(window, 1, 2)
    await score(window, 3, 4)
    await window.tap("Next player", "9")
    await take_out(window, "Ann +1")
    await window.tap("1")
    again = await Window.open(OwnerRouter(open_library(folder)), window.route)
    await again.tap("5")
    assert again.journal.picks == {1: "915"}


async def test_stopping_shows_counts_that_the_pyramid_hides_before_it_scores_them(open_match):
    window = await open_match("penguin-party", PAIR, [tally(2, 3)])
    await window.tap("9 cards", "1 card", "Follow the pyramid", "Red penguin")
    await window.tap("Menu", "End the match now")
    assert (window.journal.status, "Cards left: Ann. 9 cards" in window.text()) == ("running", True)


async def test_undo_takes_back_an_abandoning_and_corrections_in_the_order_they_were_made(
    open_match,
):
    window = await open_match("score-sheet", PAIR, [{"type": "tally", "points": [1, 2]}], SHEET)
    await window.tap("Log", "Ann, R1", "5", "Score the round", "Apply", "Menu", "More", "Abandon")
    await window.tap("Ann, R1", "7", "Score the round", "Apply")
    for expected in ((5, "abandoned"), (5, "running"), (1, "running")):
        await window.tap("Undo")
        assert (window.journal.match.standing.scores[0], window.journal.status) == expected


async def test_a_preview_says_that_a_named_winner_stays(open_match):
    entries = [{"type": "tally", "points": [9, 2]}, {"type": "end", "winners": [0]}]
    window = await open_match("score-sheet", PAIR, entries, SHEET)
    await window.tap("Ann, R1", "1", "Score the round")
    assert "Named by hand, so it still holds: Ann wins!" in window.text()


async def test_a_preview_says_when_typed_numbers_would_no_longer_count(open_match):
    window = await open_match("score-sheet", PAIR, setup=SHEET | {"target": 50})
    await score(window, 1, 2)
    await window.tap("7", "Log", "Ann, R1", "6", "0", "Score the round")
    assert "Typed, and would no longer count\nAnn: 7" in window.text()


async def test_stopping_scores_the_typed_counts_first_and_one_undo_takes_both_back(open_match):
    window = await open_match("penguin-party", TRIO, [tally(2, 2, 5)])
    await window.tap("0 cards", "6 cards", "0 cards", "Menu", "End the match now")
    assert window.journal.match.standing[:3] == ((0, 8, 3), True, (0,))
    await window.tap("Undo")
    assert window.journal.picks == {0: "0", 1: "6", 2: "0"}


async def test_counts_are_cleared_by_a_correction_that_scores_their_round(open_match):
    window = await open_match("penguin-party", PAIR, drawn_pyramid(["gy"], 2))
    await window.tap("Just score this round", "3 cards", "Log", "Ann played", "Enter the whole")
    await window.tap("1 card", "2 cards", "Score the round", "Apply")
    assert (window.journal.match.standing.scores, window.journal.picks) == ((1, 2), {})


async def test_each_screen_keeps_its_own_cell_and_other_cells_never_conflict(open_match, router):
    first = await open_match("score-sheet", PAIR, setup=SHEET)
    second = await Window.open(router, first.route)
    await first.tap("Points: Ann")
    await second.tap("Points: Ben")
    for window, key in ((first, "1"), (second, "7"), (first, "2"), (first, "3")):
        await window.tap(key)
    assert (first.journal.picks, first.notice, second.notice) == ({0: "123", 1: "7"}, "", "")


async def test_two_screens_that_type_in_one_cell_at_once_do_conflict(open_match, router):
    first = await open_match("score-sheet", PAIR, setup=SHEET)
    second = await Window.open(router, first.route)
    await first.tap("1")
    await second.tap("7")
    assert (second.journal.picks, "Another screen" in second.notice) == ({0: "1"}, True)


async def test_two_screens_count_their_own_players_cards_at_once(open_match, router):
    first = await open_match("penguin-party", TRIO)
    second = await Window.open(router, first.route)
    await second.tap("Cards left: Cho", "4 cards")
    await first.tap("2 cards")
    assert first.journal.picks == {0: "2", 2: "4"}


async def test_a_correction_stays_open_while_another_screen_types(open_match, router):
    window = await open_match("score-sheet", PAIR, [{"type": "tally", "points": [1, 2]}], SHEET)
    other = await Window.open(router, window.route)
    await window.tap("Log", "Ann, R1", "5")
    await other.tap("8")
    await window.until(lambda: window.journal.picks)
    await window.tap("Score the round", "Apply")
    assert (window.journal.match.standing.scores, window.journal.picks) == ((5, 2), {0: "8"})


async def test_the_same_count_for_two_players_in_quick_succession(open_match):
    window = await open_match("penguin-party", TRIO)
    await window.tap("0 cards", "0 cards", after=0.2, at=(10, 10))
    assert window.journal.picks == {0: "0", 1: "0"}


async def test_typing_in_a_filled_cell_replaces_it_and_plus_adds_to_it(open_match):
    window = await open_match("score-sheet", PAIR, setup=SHEET)
    await window.tap("1", "2", "Next player", "4", "Points: Ann")
    assert "Type to replace 12" in window.text()
    await window.tap("3", "1", "Points: Ben", "Plus", "5")
    assert window.journal.picks == {0: "31", 1: "4+5"}
    await window.tap("Points: Ann", "Undo", "Minus", "2")
    assert window.journal.picks == {0: "31", 1: "-2"}


async def test_keys_type_on_every_board(open_match):
    sheet = await open_match("score-sheet", PAIR, setup=SHEET)
    await press(sheet, "1", "9", "Backspace", "2", "Enter", "-", "3", "Enter")
    penguins = await open_match("penguin-party", PAIR)
    await press(penguins, "9", "+", "+", "4", "Enter")
    cat = await open_match("stray-cat", PAIR)
    await press(cat, "3")
    assert sheet.journal.match.standing.scores == (12, -3)
    assert penguins.journal.match.standing.scores == (11, 4)
    assert cat.journal.match.state.cat == 2


async def test_a_note_is_saved_when_typing_pauses(open_match, folder):
    window = await open_match("stray-cat", NAMES[:2])
    await window.tap("Menu", "More", "Note and place")
    await window.type("Note", "A close one ", submit=False)
    await window.until(lambda: window.journal.notes.note)
    await window.app.run(do(window.app.navigation.reload))
    await settle()
    assert (await open_library(folder).load(window.journal.id)).notes.note == "A close one"
    assert window.field("Note").value == "A close one "


async def test_a_note_does_not_overwrite_a_place_typed_in_another_tab(open_match, router):
    window = await open_match("stray-cat", NAMES[:2])
    await window.tap("Menu", "More", "Note and place")
    other = await Window.open(router, window.route)
    await window.type("Note", "Rain", submit=False)
    await other.type("Place", "Café", submit=False)
    await other.tap("Save")
    await asyncio.sleep(0.01)
    await window.tap("Save")
    assert (window.journal.notes.note, window.journal.notes.place) == ("Rain", "Café")


async def test_a_note_that_cannot_be_saved_says_so_and_can_be_discarded(open_match, library):
    window = await open_match("stray-cat", NAMES[:2])
    await window.tap("Menu", "More", "Note and place")
    await window.type("Note", "Rain", submit=False)

    async def full(*arguments):
        raise StorageError("full")

    library.change = full
    await window.tap("Back")
    assert ("full" in window.notice, window.field("Note").value) == (True, "Rain")
    await window.tap("Discard")
    assert "Where did the cat land?" in window.text()


async def test_a_quick_typist_may_tap_next_twice_with_a_digit_between(open_match):
    window = await open_match(
        "score-sheet", ["Ann", "Ben", "Cho"], setup={"title": "", "wins": "high"}
    )
    await window.tap("1", "Next player", "2", "Next player", "3", "Score the round", after=0.1)
    assert window.journal.match.standing.scores == (1, 2, 3)
