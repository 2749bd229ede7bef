"""Penguin Party's rows of players, and the shapes on its pyramid."""

import flet as ft
import flet.canvas as cv
import pytest

from companion.games.penguin_party.entries import First
from companion.ui.boards.penguin_party import player_rows
from companion.ui.boards.penguin_party.art import SUITS
from companion.ui.runtime.context import TARGET
from tests.support.layout import Layout
from tests.support.move_notation import entries
from tests.support.simulated_games import drawn_pyramid
from tests.support.stored_matches import tally
from tests.support.window import walk

NAMES = ["Ann", "Ben", "Cho", "Dan", "Eve", "Fay"]
SMALL = (360, 640)
FOLLOW = {"follow": 1}


def texts(window):
    return [each.value for each in window.controls() if isinstance(each, ft.Text)]


def chips(window):
    """The red and yellow chips of each drawing that has any, in the order of the seats."""
    drawings = [
        [shape.paint.color for shape in each.shapes if isinstance(shape, cv.Circle)]
        for each in window.controls()
        if isinstance(each, cv.Canvas)
    ]
    # A red chip is two red discs around a white one.
    return [(each.count("#ffffff"), each.count(SUITS["yellow"])) for each in drawings if each]


def scrolls(window):
    return next(each for each in window.controls() if isinstance(each, ft.Column)).scroll


async def test_chips_are_drawn_while_counting_and_stay_until_the_next_count(open_match):
    window = await open_match("penguin-party", NAMES[:3], [tally(1, 4, 0)])
    await window.tap("6 cards", "0 cards")
    assert chips(window) == [(1, 1), (0, 2)]
    assert {"takes", "gives back"} <= set(texts(window))
    await window.tap("0 cards", "Score the round")
    assert chips(window) == [(1, 1), (0, 2)]
    assert {"R2 takes", "R2 gives back", "R2 nothing to give back"} <= set(texts(window))
    assert "Round 2: Ann takes 6: 1 red chip and 1 yellow" in window.text()
    await window.tap("3 cards")
    assert chips(window) == [(0, 3)]


async def test_a_name_stands_once_and_one_player_is_highlighted(open_match):
    window = await open_match("penguin-party", NAMES[:4])
    assert [sum(name in text for text in texts(window)) for name in NAMES[:4]] == [2, 1, 1, 1]
    assert "How many cards has Ann left?" in texts(window)
    assert [each.label for each in window.buttons() if each.selected] == ["Cards left: Ann"]


async def test_a_row_chooses_the_start_player_and_explains_its_score(open_match):
    window = await open_match("penguin-party", NAMES[:3], [tally(1, 4, 0)])
    assert [b.label for b in window.buttons() if b.label[3:] == " starts"] == ["Cho starts"]
    await window.tap("Cho starts", "Ben: 4 points")
    assert window.journal.match.entries[-1] == First(2)
    assert "Ben takes 4 yellow chips. Round 1" in window.text()


async def test_a_count_rebuilds_two_rows(open_match, monkeypatch):
    window = await open_match("penguin-party", NAMES, [tally(1, 4, 0, 2, 2, 2)])
    built, build = [], player_rows._player
    monkeypatch.setattr(player_rows, "_player", lambda *a: built.append(a[1].seat) or build(*a))
    await window.tap("3 cards")
    assert built == [0, 1]


@pytest.mark.parametrize("size", [SMALL, (640, 360), (390, 844)])
@pytest.mark.parametrize("seat_count", range(2, 7))
async def test_totals_fit_with_whole_targets_and_distinct_names(open_match, seat_count, size):
    names = [f"Maximiliana Wolkenstein {name}" for name in NAMES[:seat_count]]
    window = await open_match("penguin-party", names, [tally(*[4] * seat_count)], size=size)
    layout = Layout(window)
    assert not scrolls(window)
    assert not layout.overflowing
    assert min(min(layout.size(each.parent)) for each in window.buttons()) >= TARGET
    rows = [each for each in window.buttons() if each.label.startswith("Cards left")]
    shown = [
        next(c for c in walk(row) if isinstance(c, ft.Text) and "Ma" in c.value) for row in rows
    ]
    assert len({each.value for each in shown}) == seat_count
    assert not any(each is cut for each in shown for cut in layout.cut)


@pytest.mark.parametrize("seat_count", [2, 3, 4, 6])
async def test_cards_stand_upright_and_open_spots_are_hollow(open_match, seat_count):
    cards = drawn_pyramid(["gyrpgy", "g"], seat_count)
    window = await open_match("penguin-party", NAMES[:seat_count], cards, size=SMALL)
    played = [
        each
        for each in window.controls()
        if isinstance(each, ft.Container) and each.bgcolor in SUITS.values() and each.top
    ]
    assert len(played) == 7
    assert all(28 <= each.width <= 0.85 * each.height for each in played)
    assert window.button("Left end").bgcolor == ft.Colors.TRANSPARENT
    assert not scrolls(window)
    await window.tap("Just score this round")
    assert window.button("Score the round")


async def test_the_pyramid_shows_the_chips_of_a_drop_out_and_of_the_last_round(open_match):
    cards = [*drawn_pyramid(["gyrpgyrp"], 4), *entries("drop 0")]
    window = await open_match("penguin-party", NAMES[:4], cards, view=FOLLOW)
    assert chips(window) == [(1, 2)]
    assert "takes 7" in texts(window)
    await window.tap("Just score this round", "6 cards", "0 cards", "1 card", "Score the round")
    assert chips(window) == [(1, 2), (1, 1), (0, 1)]
    await window.tap("Red penguin")
    assert chips(window) == []


async def test_a_replay_shows_the_counts_of_the_round_just_scored(open_match):
    window = await open_match("penguin-party", NAMES[:2], [tally(2, 1), tally(11, 0)])
    await window.go(f"{window.route}/steps")
    await window.tap("To the end")
    assert {"11", "13"} <= set(texts(window))
    assert chips(window) == [(2, 1), (0, 1)]
