"""Final scores and Who won, from set-up to the result."""

import pytest

from companion.app.catalogue.known_games import title_tag
from tests.support.import_export import journals
from tests.support.window import Window

NAMES = ["Tom", "Aki", "Ben", "千恵", "Dana", "Emi", "Finn"]
AVALON = f"/new/score-sheet_{title_tag('Avalon')}"
FINAL = {"title": "Go", "wins": "high", "rounds": 1}


async def set_up(router, names=NAMES):
    window = await Window.open(router, AVALON, (360, 640))
    await window.type("Player's name", ", ".join(names))
    return window


def is_chosen(window, name):
    return window.button(name).content.selected


async def test_final_scores_are_the_default_and_never_speak_of_rounds(router):
    window = await set_up(router, NAMES[:3])
    assert [each.label for each in window.buttons()][1:5] == [
        *("Final scores", "Rounds", "Counter", "Who won")
    ]
    await window.tap("Start", *"41", "Next", "Minus", "3", "Next", *"40", "Plus", "2")
    seen = window.text()
    await window.tap("Finish")
    assert "Ben wins!" in window.text()
    assert window.journal.match.standing.scores == (41, -3, 42)
    assert "round" not in (seen + window.text()).lower()


@pytest.mark.parametrize("way", ["Final scores", "Rounds", "Counter", "Who won"])
async def test_the_way_is_remembered_for_that_game_alone(router, way):
    window = await set_up(router)
    await window.tap(way, "Start")
    await window.go(AVALON)
    assert is_chosen(window, way)
    await window.tap("Rounds")
    assert window.field("Rounds").value == ""
    await window.go(f"/new/score-sheet_{title_tag('Coup')}")
    assert is_chosen(window, "Final scores")


async def test_a_final_score_is_corrected_from_the_result(open_match):
    window = await open_match(
        "score-sheet", NAMES[:2], [{"type": "tally", "points": [9, 7]}], FINAL
    )
    await window.tap("Place 2: Aki", *"17", "Finish", "Apply")
    assert window.journal.match.standing[:3] == ((9, 17), True, (1,))


async def test_final_scores_can_go_on_as_rounds(open_match):
    window = await open_match(
        "score-sheet", NAMES[:2], [{"type": "tally", "points": [9, 7]}], FINAL
    )
    await window.tap("Menu", "Fix a mistake", "Title, ending", "Preview")
    assert "Nothing changes." in window.text()
    await window.tap(window.screen.say("fix.again"), "Rounds", "Preview", "Apply")
    assert window.journal.match.standing[:4] == ((9, 7), False, (), 2)


async def test_half_tapped_winners_outlast_a_restart_and_undo_takes_back_one(open_pad, router):
    window = await open_pad({"kind": "result"})
    await window.tap("Tom", "Aki", "Ben")
    window = await Window.open(router, window.route)
    await window.tap("Undo: Chose Ben", "Finn", "Done")
    assert "Tom, Aki and Finn win together!" in window.text()
    await window.tap("Undo", "Tom: a winner", "Done")
    assert window.journal.match.standing.winners == (1, 6)


async def test_taps_become_an_order_which_outlasts_a_restart(open_pad, router):
    window = await open_pad({"kind": "result"}, NAMES[:4])
    await window.tap("Ben", "Tom", "In order")
    window = await Window.open(router, window.route)
    await window.tap("A tie", "Aki", "Done")
    assert window.journal.match.ranks == (2, 2, 1, 4)


async def test_nobody_won(open_pad):
    window = await open_pad({"kind": "result"})
    await window.tap("Nobody won")
    assert "Nobody wins" in window.text()
    assert window.journal.match.rules.has_result(window.journal.match.state)


async def test_the_winners_are_corrected_from_the_log(open_pad):
    window = await open_pad({"kind": "result"}, entries=[{"type": "end", "winners": [0]}])
    await window.go(f"{window.route}/fix-replace-0")
    await window.tap("Aki", "Emi", "Done", "Apply")
    await window.go(f"/match/{window.journal.id}")
    assert window.journal.match.standing.winners == (1, 5)


async def test_a_guest_and_the_host_each_tap_a_winner(shared, router):
    setup = {"title": "Avalon", "pad": {"kind": "result"}}
    host, guest, watcher = await shared("score-sheet", NAMES, (), setup)
    await guest.tap("Dana")
    await host.tap("Tom")
    await watcher.until(lambda: watcher.text().count(": a winner") == 2)
    host = await Window.open(router, host.route)
    await host.tap("Done")
    assert host.journal.match.standing.winners == (0, 4)


async def test_a_past_play_takes_several_winners_a_tie_or_nobody(router):
    window = await set_up(router, NAMES[:4])
    await window.tap("Start", "Back", "Log a past play", "Avalon", "Tom", "Ben", "Save")
    assert window.notice == "Logged Avalon. Tom and Ben win together!"
    await window.tap("Aki", "Nobody won", "Save")
    assert "Nobody" in window.notice
    await window.tap("In order", "Aki", "Tom", "A tie", "Ben", "Save", "Undo")
    assert "Ben: place 2" in window.text()


async def test_the_rematch_of_a_logged_winner_asks_who_won(router, library):
    window = await Window.open(router, "/past/players")
    await window.type("Player's name", "Tom, Aki")
    await window.tap("Done", "Another game")
    await window.type("Search, or type a new title", "Coup\n", submit=False)
    await window.tap("Aki", "Save")
    (logged,) = await journals(library)
    await window.go(f"/match/{logged.id}")
    await window.tap("Rematch")
    assert "Tap every winner" in window.text()
