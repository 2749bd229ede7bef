"""Typing scores, scrolling and Tab, in a real browser."""

from itertools import pairwise

import pytest

from tests.support.simulated_games import NAMES
from tests.support.stored_matches import store_match, stored

SMALL = (360, 640)
SHEET = {"title": "Rummy", "wins": "high"}
_FOCUS_IN_VIEW = """() => {
    const box = document.activeElement.getBoundingClientRect();
    return box.top >= 0 && box.bottom <= innerHeight + 1;
}"""


def press(phone, *keys):
    for before, key in pairwise((None, *keys)):
        if key == before:
            # Any sooner, it could be taken for a bounce.
            phone.page.wait_for_timeout(500)
        phone.page.keyboard.press(key)


def test_a_round_of_the_score_sheet_is_typed(serve, new_phone, folder):
    match = store_match(folder, "score-sheet", NAMES[:3], setup=SHEET)
    phone = new_phone(f"{serve().address}#/match/{match.id}", size=SMALL)
    press(phone, "Tab", "Tab", *"100", "Enter", *"12+78", "Backspace", "NumpadEnter")
    press(phone, "NumpadSubtract", *"2.5", "Enter")
    phone.sees("Round 2")
    assert stored(folder, match.id).match.standing.scores == (100, 19, -2.5)


def test_enter_goes_on_after_one_tab_and_after_a_tap_on_the_keypad(serve, new_phone, folder):
    match = store_match(folder, "score-sheet", NAMES[:3], setup=SHEET)
    phone = new_phone(f"{serve().address}#/match/{match.id}", size=SMALL)
    press(phone, "8", "Tab", "Enter")
    phone.sees("How many points for Ben")
    press(phone, "Tab")
    phone.page.wait_for_timeout(400)
    phone.tap("3")
    press(phone, "Enter", "5", "Enter")
    phone.sees("Round 2")
    assert stored(folder, match.id).match.standing.scores == (8, 3, 5)


def test_a_round_of_penguin_party_is_typed(serve, new_phone, folder):
    match = store_match(folder, "penguin-party", NAMES[:3])
    phone = new_phone(f"{serve().address}#/match/{match.id}", size=SMALL)
    press(phone, *"223", "Enter")
    phone.sees("Round 2")
    assert stored(folder, match.id).match.standing.scores == (2, 2, 3)


def test_keys_scroll_the_rules(serve, new_phone):
    phone = new_phone(f"{serve().address}#/new/stray-cat/rules-stray-cat", size=SMALL)
    heading = phone.page.get_by_role("heading").nth(1).element_handle()
    top = heading.bounding_box()["y"]
    for key, holds in (("ArrowDown", f"< {top - 20}"), ("Home", f"> {top - 2}")):
        press(phone, key)
        phone.page.wait_for_function(f"e => e.getBoundingClientRect().top {holds}", arg=heading)


@pytest.mark.long
def test_focus_stays_in_view_all_the_way_round_a_long_set_up(serve, new_phone, folder):
    store_match(folder, "score-sheet", list("ABCDEFG"), setup=SHEET)
    phone = new_phone(f"{serve().address}#/new/score-sheet", size=SMALL)
    for key in ["Tab"] * 38 + ["Shift+Tab"] * 38:
        press(phone, key)
        phone.page.wait_for_timeout(150)
        phone.page.wait_for_function(_FOCUS_IN_VIEW)
