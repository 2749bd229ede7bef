"""A sheet keeps what the table meant through an early end, a correction, a link and a rematch."""

import pytest

from companion.app.catalogue.own_pads import save_pad
from companion.app.library.data_folder import open_library
from companion.games.pads.reader import read_pad
from companion.ui.hosts.owner_router import OwnerRouter
from tests.support.links import kept, link_of
from tests.support.window import Window, settle

NAMES = ["Ann", "Ben", "Cy"]
OWN, OTHER = "own-0123456789ab", "own-0123456789ac"
FISHING = {"kind": "rounds", "title": "Fishing", "row": [{"key": "fish"}, {"key": "boots"}]}
WON = [{"type": "end", "winners": [0, 1, 2]}]


def tally(*points):
    return {"type": "tally", "points": list(points)}


def scores(window):
    return window.journal.match.standing.scores


async def test_ending_asks_nothing_about_the_rows_of_an_older_pad(open_pad):
    window = await open_pad(FISHING, entries=[tally(3, 2, 1)])
    await window.tap("Ben: fish", "9", "Menu", "End the match")
    assert "stay empty" not in window.text()
    await window.tap("End without this round")
    assert window.journal.match.standing[:3] == ((3, 2, 1), True, (0,))


async def test_nobody_sits_out_where_an_empty_cell_is_scored(open_pad):
    window = await open_pad("6-nimmt")
    await window.tap("5", "Next", "Next", "7", "Score the round")
    assert ("Ben" in window.notice, window.shell.overlays.notice.action) == (True, None)
    await window.tap("0", "Score the round")
    assert window.journal.match.standing.round == 2


@pytest.mark.parametrize(("closer", "may_sit_out"), [("1", True), ("2", False)])
async def test_the_closer_did_not_sit_out(open_pad, closer, may_sit_out):
    window = await open_pad("skyjo")
    await window.app.run(window.screen.action_for_key(closer))
    await settle()
    await window.tap("5", "Next", "Next", "9", "Score the round")
    assert ("They sat out" in [b.label for b in window.buttons()]) == may_sit_out


@pytest.fixture
def joined(open_match):
    """Di has joined level with Ben, whose 300 should have been 30."""

    async def open_window():
        setup = {"title": "Rummy", "wins": "low"}
        window = await open_match("score-sheet", NAMES, [tally(5, 300, 12)], setup)
        await window.tap("Menu", "Add a player")
        await window.type("Player's name", "Di")
        return window

    return open_window


async def test_a_correction_skips_a_later_joiner_and_says_that_their_start_stays(joined):
    window = await joined()
    await window.tap("Whole sheet", "Ben, R1", "3", "0", "Score the round")
    assert "Di still starts on 300" in window.text()
    await window.tap("Apply", "Di, ±", "3", "0", "Done")
    assert "still starts" not in window.text()
    await window.tap("Apply")
    assert scores(window) == (5, 30, 12, 30)


async def test_a_start_that_is_still_level_is_not_mentioned(joined):
    window = await joined()
    await window.tap("Whole sheet", "Ann, R1", "6", "Score the round")
    assert ("What would change" in window.text(), "still starts" in window.text()) == (True, False)


async def test_a_correction_asks_for_a_number_that_it_erased(joined):
    window = await joined()
    await window.tap("Whole sheet", "Ben, R1", *["Erase"] * 3, "Score the round")
    assert (
        window.notice == "No number yet for Ben. Sitting out adds no points, and the lowest wins."
    )


async def test_a_chosen_dealer_stays_when_an_earlier_round_is_taken_out(open_pad):
    window = await open_pad("wizard", entries=[tally(1, 2, n) for n in range(3)])
    await window.tap("Menu", "Game options", "Choose the dealer", "Ben")
    route = window.route
    await window.go(f"{route}/log")
    await window.tap(next(b.label for b in window.buttons() if "Cy 0" in b.label), "Take it out")
    await window.tap("Apply")
    await window.go(route)
    assert (window.journal.match.standing.round, "Ben deals" in window.text()) == (3, True)
    await window.tap("Undo")
    assert (window.journal.match.standing.round, "Ben deals" in window.text()) == (4, True)


async def test_a_link_keeps_the_dealer_but_not_who_is_typing(open_match, library, tmp_path):
    view = {"dealer-of-3": 0, "typing-0": 7}
    window = await open_match("score-sheet", NAMES, (), {"pad": "wizard"}, view)
    friend = OwnerRouter(open_library(tmp_path / "friend"))
    await kept(friend.library, await link_of(library, window.journal.id))
    assert (await Window.open(friend, window.route)).journal.view == {"dealer-of-3": 0}


async def test_a_rematch_keeps_the_tables_choices_with_the_edited_pad(open_pad, library):
    await save_pad(library, OWN, read_pad(FISHING))
    window = await open_pad(FISHING | {"id": OWN}, entries=WON, target=50, cooperative=True)
    await save_pad(library, OWN, read_pad(FISHING | {"about": "By the river"}))
    await window.tap("Rematch")
    sheet = window.journal.match.state.sheet
    assert (sheet.target, sheet.cooperative, str(sheet.pad.about)) == (50, True, "By the river")


@pytest.mark.parametrize("pad", [FISHING | {"id": OWN}, "wizard"], ids=["own", "built-in"])
async def test_a_rematch_takes_no_other_pad_of_the_game(open_pad, library, pad):
    await save_pad(library, OWN, read_pad(FISHING))
    window = await open_pad(pad, entries=WON)
    before = window.journal.match
    await save_pad(library, OTHER, read_pad(FISHING | {"title": before.title, "players": [4, 6]}))
    await window.tap("Rematch")
    assert (window.journal.status, window.journal.match.setup) == ("running", before.setup)
