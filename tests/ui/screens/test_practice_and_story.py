import random
import re

import flet as ft
import pytest

from companion.ui.boards.registry import BOARDS
from companion.ui.runtime.preferences import Preferences
from tests.support.layout import Layout
from tests.support.practice_taps import PRACTICE_TAPS
from tests.support.stored_matches import contents, create_match, tally
from tests.support.window import Window, walk


def test_every_practice_has_its_taps():
    assert PRACTICE_TAPS.keys() == {game for game, board in BOARDS.items() if board.course}


@pytest.mark.parametrize("game", PRACTICE_TAPS)
async def test_a_practice_explains_wrong_moves_and_stores_nothing(router, folder, game):
    window = await Window.open(router, f"/new/{game}", (360, 640))
    before = contents(folder)
    await window.tap("New to it?")
    for number, (wrong, why, right) in enumerate(PRACTICE_TAPS[game], 1):
        assert f"{number} of 5" in window.text()
        await window.tap(*wrong)
        assert window.notice.startswith(why)
        await window.tap(*right)
        assert (window.notice, "That's it!" in window.text()) == ("", True)
        assert not Layout(window).cut
        await window.tap("Ready to play" if number == 5 else "Next")
    assert (window.route, contents(folder)) == (f"/new/{game}", before)


async def test_penguin_partys_japanese_has_no_kanji_whatever_is_tapped(router):
    await router.save_preferences(Preferences("ja"))
    window, rng = await Window.open(router, "/practice-penguin-party"), random.Random(1)
    shown = set()
    for _ in range(3):
        while window.route != "/":
            shown |= {each.value for each in window.controls() if isinstance(each, ft.Text)}
            # Not Back, and not the language switch.
            buttons = [each for each in window.buttons()[1:] if each.label != "English"]
            solved = "せいかい" in window.text()
            window.now += 1
            await window.send((buttons[-1] if solved else rng.choice(buttons)).parent, "click")
        await window.go("/practice-penguin-party")
    assert [text for text in sorted(shown) if re.search(r"[\u4e00-\u9fff]", text)] == []


async def test_set_up_offers_the_practice_to_anyone_who_has_not_played(router, library):
    await create_match(library, "penguin-party", ["Aki", "Ben"], [tally(6, 1), tally(0, 7)])
    assert "New to it?" in (await Window.open(router, "/new/stray-cat")).text()
    window = await Window.open(router, "/new/penguin-party")
    assert "New to it?" not in window.text()
    await window.type(window.fields()[0].label, "Chie")
    assert window.buttons()[1].label.startswith("New to it?")
    await window.tap("日本語", "はじめて？")
    assert "きいろの ペンギン" in window.text()
    await window.tap(window.buttons()[0].label)
    assert "Chie" in window.text()


async def test_the_story_is_on_the_result_the_picture_and_the_text(open_match):
    window = await open_match("penguin-party", ["Aki", "Ben"], [tally(6, 1), tally(0, 7)])
    lines = ["Aki came back from 5 points behind.", "Aki played every card in round 2."]
    assert all(line in window.text() for line in lines)
    await window.tap("Share", "More")
    (picture,) = (c for c in window.controls() if isinstance(c, ft.Screenshot))
    assert set(lines) <= {c.value for c in walk(picture) if isinstance(c, ft.Text)}
    assert window.button("Copy the text").action.data.splitlines()[-2:] == lines


async def positions(router, game, size=(360, 640)):
    """The window at each position, first as asked and then as solved."""
    window = await Window.open(router, f"/practice-{game}", size)
    for number, (wrong, _, right) in enumerate(PRACTICE_TAPS[game], 1):
        yield number, window
        await window.tap(*wrong, *right)
        yield number, window
        await window.tap("Ready to play" if number == 5 else "Next")


@pytest.mark.parametrize("game", PRACTICE_TAPS)
@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
@pytest.mark.parametrize("large_text", [False, True])
async def test_a_practice_fits_and_its_board_keeps_its_size(router, game, size, large_text):
    await router.save_preferences(Preferences(large_text=large_text))
    heights = set()
    async for _, window in positions(router, game, size):
        layout = next(each for each in window.controls() if isinstance(each, ft.Column))
        assert layout.scroll is None
        assert Layout(window).size(layout).height <= size[1]
        heights.add(max(c.height or 0 for c in walk(layout) if isinstance(c, ft.Stack)))
    assert len(heights) == 1


async def test_stray_cats_board_shows_what_the_task_says(router):
    asked = {}
    async for number, window in positions(router, "stray-cat"):
        asked.setdefault(number, window.text())
    assert "Place 2. 0 food. the cat is here. Hold: You. Chase: Momo" in asked[2]
    assert "Place 5. 0 food. Feed: You" in asked[3]
    assert "Place 6. 0 food. the cat is here" in asked[5]
    assert "Which way do you move the cat?" in asked[5]
    assert not any("nearest the cat?" in text for text in asked.values())


async def test_penguin_partys_cards_are_large_and_only_explained_points_are_shown(router):
    first_scores = {}
    async for number, window in positions(router, "penguin-party"):
        first_scores.setdefault(number, re.findall(r": (\d+) points?", window.text()))
        spots = [b for b in window.buttons() if b.label.startswith(("Row", "Left", "Right"))]
        assert min(spot.parent.width for spot in spots) >= 40
        assert "That's it!" not in window.text() or not any(spot.selected for spot in spots)
    assert list(first_scores.values()) == [list("0000")] * 4 + [list("3000")]
