"""A pad knows when a round is complete, and nothing scores one that is not."""

import pytest

from companion.app.catalogue.own_pads import save_pad, with_imported_pad
from companion.app.library.data_folder import open_library
from companion.games.old_pads import old_pads
from companion.games.pads.builtin_pads import builtin_pad, listings
from companion.games.pads.reader import read_pad
from companion.ui.hosts.owner_router import OwnerRouter
from tests.support.own_pads import own_pads
from tests.support.window import Window, settle

NAMES = ["Ann", "Ben", "Cy"]
PLAIN = {"title": "Rummy", "wins": "high"}
OWN = "own-0123456789ab"
OLD_PAD = {"kind": "rounds", "title": "Fishing", "row": [{"key": "fish"}, {"key": "boots"}]}
WITH_ROWS = [each for each in listings() if builtin_pad(each).row]


def scores(window):
    return window.journal.match.standing.scores


def asked(window):
    return next(b.label for b in window.buttons() if b.selected).partition(".")[0]


def before_optional(pad_id):
    """The built-in pad, as a match of an earlier release holds it."""
    return old_pads()[pad_id]


def test_only_bonuses_and_cards_that_few_have_may_stay_empty():
    rows = {(pad, row.key): row.optional for pad in listings() for row in builtin_pad(pad).row}
    assert None not in rows.values()
    assert {key for key, optional in rows.items() if optional} == {
        ("7-wonders", "debt"),
        ("carcassonne", "pig"),
        ("dominion", "curses"),
        ("dominion", "gardens"),
        ("dominion", "other"),
        ("kingdomino", "bonus"),
        ("riichi", "east"),
        ("skull-king", "bonus"),
        ("ticket-to-ride", "longest"),
        ("wizard", "bombed"),
        ("yahtzee", "further"),
    }


@pytest.mark.parametrize("pad", WITH_ROWS)
async def test_ending_after_one_number_scores_nothing_unasked(open_pad, pad):
    window = await open_pad(pad, [*NAMES, "Di"])
    await window.app.run(window.screen.action_for_key("1"))
    await settle()
    await window.tap("Menu", "End the match")
    assert (window.journal.status, window.journal.match.entries) == ("running", ())
    main = "End without this round" if builtin_pad(pad).kind == "rounds" else "Finish the sheet"
    assert [b.label for b in window.buttons()][:2] == ["Close", main]


@pytest.mark.parametrize("pad", ["wizard", before_optional("wizard")], ids=["present", "running"])
async def test_a_bid_that_was_passed_over_is_asked_for(open_pad, pad):
    window = await open_pad(pad)
    await window.tap("Next", "0", "1", "0", "0", "1", "Score the round")
    assert (window.notice, asked(window)) == ("“Bid” is missing for Ben.", "Ben: Bid")
    assert (window.shell.overlays.notice.action, scores(window)) == (None, (0, 0, 0))
    await window.tap("1", "Score the round")
    assert scores(window) == (30, -10, 20)


async def test_skyjo_asks_for_the_closer_and_for_everyones_cards(open_pad):
    window = await open_pad("skyjo")
    await window.tap("Next", "5", "Next", "Next", "9", "Score the round")
    assert (window.notice, asked(window)) == ("“Closer” is missing.", "Closer")
    await window.app.run(window.screen.action_for_key("1"))
    await settle()
    await window.tap("Score the round")
    assert window.notice.startswith("“Cards” is missing for Ben.")
    assert asked(window) == "Ben: Cards"
    await window.tap("3", "Score the round")
    assert scores(window) == (10, 3, 9)


async def test_a_player_with_no_number_at_all_can_sit_the_round_out(open_pad):
    window = await open_pad("wizard", [*NAMES, "Di"])
    await window.tap("1", "Next", "0", "0", "1", "Score the round")
    await window.tap("They sat out")
    assert window.journal.match.rules.reported_scores(window.journal.match.state) == (
        20,
        30,
        None,
        20,
    )


async def test_ending_during_the_bidding_leaves_that_round_out_and_undo_brings_it_back(open_pad):
    played = [{"type": "tally", "points": [80, 70]}, *[{"type": "tally", "points": [0, 0]}] * 2]
    window = await open_pad("skull-king", NAMES[:2], played)
    await window.tap("2", "0", "Menu", "End the match")
    assert "Round 4 is not finished" in window.text()
    await window.tap("End without this round")
    assert window.journal.match.standing[:3] == ((80, 70), True, (0,))
    await window.tap("Undo")
    assert sorted(window.journal.cells.values()) == ["0", "2"]
    await window.tap("Menu", "End the match", "Finish the round")
    assert asked(window) == "Ann: Won"


async def test_naming_the_winners_after_the_bids_leaves_that_round_out(open_pad):
    window = await open_pad("wizard")
    await window.tap(
        *"001", "Menu", "Game options", "Name the winners", "Cy", "End the match", "End without"
    )
    assert window.journal.match.standing[:3] == ((0, 0, 0), True, (2,))


async def test_a_round_that_fails_a_check_can_be_left_out_on_ending(open_pad):
    window = await open_pad("wizard", entries=[{"type": "tally", "points": [1, 2, 3]}])
    await window.tap(*"000222", "Menu", "End the match")
    assert "The tricks add up to 6" in window.text()
    await window.tap("End without this round")
    assert window.journal.match.standing[:3] == ((1, 2, 3), True, (2,))


async def test_a_complete_round_is_scored_on_ending_with_the_zeros_that_a_check_leaves(open_pad):
    window = await open_pad("wizard")
    await window.tap(*"101", "1", "Menu", "End the match")
    assert window.journal.match.entries[0].fields == {"bid": (1, 1, 0), "tricks": (0, 1, 0)}
    assert window.journal.match.standing[:3] == ((-10, 30, 20), True, (1,))


async def test_a_made_bid_of_zero_is_asked_for_its_bonus_which_may_stay_empty(open_pad):
    window = await open_pad("skull-king", NAMES[:2])
    await window.tap(*"0101")
    assert asked(window) == "Ben: Bonus"
    await window.tap("20", "Score the round")
    assert scores(window) == (20, 30)


async def test_missing_a_round_of_a_plain_sheet_takes_one_more_tap(open_match):
    window = await open_match("score-sheet", NAMES, (), PLAIN)
    await window.tap("5", "Next player", "Next player", "7", "Score the round")
    assert (window.notice, scores(window)) == ("No number yet for Ben.", (0, 0, 0))
    await window.tap("Score it anyway")
    assert window.journal.match.entries[0].points == (5, None, 7)


async def test_a_stored_round_with_an_empty_bid_keeps_its_total_and_shows_the_gap(open_pad):
    stored = {"type": "score", "fields": {"bid": [None, 0, 1], "tricks": [0, 0, 1]}}
    window = await open_pad(before_optional("wizard"), entries=[stored])
    assert scores(window) == (20, 20, 30)
    await window.tap("Whole sheet")
    assert "\N{EN DASH}/0" in window.text()
    await window.tap("Ben, R1", "1", "Score the round")
    assert window.notice == "“Bid” is missing for Ann."


@pytest.mark.parametrize("pad", ["yahtzee", before_optional("yahtzee")], ids=["present", "running"])
async def test_a_yahtzee_box_does_not_move_on_to_the_next_player(open_pad, pad):
    window = await open_pad(pad)
    await window.tap("Ann: Fours", "12", "12")
    assert (window.journal.cells, asked(window)) == ({(0, "fours"): "12"}, "Ann: Fours")


@pytest.mark.parametrize(("answer", "optional"), [("Yes", True), ("No", False)])
async def test_a_row_of_an_older_pad_asks_once(open_pad, library, folder, answer, optional):
    await save_pad(library, OWN, read_pad(OLD_PAD))
    window = await open_pad(OLD_PAD | {"id": OWN}, NAMES[:2])
    round = ["1", "Next", "2", "Next", "3", "Next", "Score the round"]
    await window.tap(*round)
    assert "May “boots” stay empty?" in window.text()
    await window.tap(answer, *[] if optional else ["0", "Score the round"])
    assert scores(window) == (4, 2)
    (pad,) = await own_pads(library, "Fishing")
    assert [row.optional for row in pad.row] == [None, optional]

    window = await Window.open(OwnerRouter(open_library(folder)), window.route)
    await window.tap(*round)
    expected = ((8, 4), "") if optional else ((4, 2), "“boots” is missing for Ben.")
    assert (scores(window), window.notice) == expected
    games = await library.games.read()
    assert with_imported_pad(games, read_pad(OLD_PAD)) == games


async def test_a_rematch_uses_the_pad_as_the_editor_saved_it(open_pad, library):
    await save_pad(library, OWN, read_pad(OLD_PAD))
    window = await open_pad(OLD_PAD | {"id": OWN}, NAMES[:2], [{"type": "end", "winners": [0]}])
    result = window.route
    await window.go("/games")
    await window.tap("About Fishing", "Your pad", "Edit the pad", "May stay empty")
    await window.type("Points, row 2", "10", submit=False)
    await window.tap("Lowest wins", "Save")
    await window.go(result)
    await window.tap("Rematch", "Next", "Next", "1", "Next", "2", "Score the round")
    assert (scores(window), window.journal.match.lowest_wins) == ((10, 20), True)


@pytest.mark.parametrize("pad", ["catan", before_optional("catan")], ids=["present", "running"])
async def test_catan_stops_at_zero(open_pad, pad):
    window = await open_pad(pad)
    await window.tap(*["Ann \N{MINUS SIGN}1"] * 3)
    assert (scores(window), window.notice) == ((0, 2, 2), "Ann can't go below 0.")


async def test_the_result_says_that_coins_decided_unless_the_table_did(open_pad):
    level = {"type": "score", "fields": {"military": [49, 49, 9], "coins": [6, 8, 9]}}
    window = await open_pad("7-wonders", entries=[level])
    assert "Level on 51, so “Coins” decided: Ben had the most." in window.text()
    await window.tap("Menu", "Fix a mistake", "Name the winners", "Ben", "Ann", "End the match")
    assert "decided" not in window.text()


async def test_a_late_joiner_does_not_lead_a_game_that_the_lowest_total_wins(open_pad):
    window = await open_pad("skyjo", entries=[{"type": "tally", "points": [5, 30, 12]}])
    await window.tap("Menu", "Add a player")
    await window.type("Player's name", "Di")
    assert scores(window) == (5, 30, 12, 30)


@pytest.mark.parametrize("teams", [None, [[0], [1], [2]]])
async def test_an_earlier_round_keeps_its_dealer(open_pad, teams):
    window = await open_pad(
        "wizard", entries=[{"type": "tally", "points": [1, 2, 3]}] * 4, teams=teams
    )
    await window.tap("Menu", "Add a player")
    await window.type("Player's name", "Di")
    assert "Ben deals" in window.text()
    await window.tap("Menu", "Game options", "Choose the dealer", "Di")
    await window.tap("Whole sheet")
    for round, dealer in enumerate(["Ann", "Ben", "Cy", "Ann"], 1):
        await window.tap(f"Ben, R{round}")
        assert f"{dealer} deals" in window.text()
        await window.tap("Cancel")
    assert "Di deals" in window.text()
