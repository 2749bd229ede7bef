"""Going from cell to cell of a pad by keyboard and by screen reader."""

import pytest

from tests.support.keys import press


@pytest.mark.parametrize("keys", ["1 0 1", "1 Enter 0 Enter 1 Enter"])
async def test_enter_after_a_digit_that_went_on_skips_nobody(open_match, keys):
    window = await open_match("score-sheet", ["A", "B", "C"], setup={"pad": "wizard"})
    await press(window, *keys.split())
    bids = {cell.seat: text for cell, text in window.journal.cells.items() if cell.row == "bid"}
    assert (bids, len(window.journal.cells)) == ({1: "1", 2: "0", 0: "1"}, 3)


async def test_a_pad_announces_the_question_that_it_has_gone_on_to(open_match):
    window = await open_match("score-sheet", ["A", "B", "C"], setup={"pad": "wizard"})
    await press(window, "1")
    assert window.shell.overlays.announcement == "B: Bid 1. What does C bid?"
    await window.tap("Next")
    assert window.shell.overlays.announcement.endswith("What does A bid?")


async def test_enter_goes_on_again_after_tabbing_on_another_screen(open_match):
    window = await open_match("score-sheet", ["A", "B", "C"], setup={"pad": "wizard"})
    match = window.route
    await press(window, "Tab", "Tab")
    await window.go("/")
    await window.go(match)
    await press(window, "Enter")
    assert "What does C bid?" in window.text()
