"""A practice's question and buttons lead to its answer."""

import flet as ft

from tests.support.practice_taps import PRACTICE_TAPS
from tests.support.window import Window


async def shown_at(router, game, number):
    window = await Window.open(router, f"/practice-{game}")
    for _, _, right in PRACTICE_TAPS[game][: number - 1]:
        await window.tap(*right, "Next")
    return {each.value for each in window.controls() if isinstance(each, ft.Text)}


async def test_no_spot_is_asked_for_where_the_answer_is_to_drop_out(router):
    shown = await shown_at(router, "penguin-party", 4)
    assert ("Does one of your cards fit?" in shown, "Tap an open spot" in shown) == (True, False)


async def test_the_buttons_of_the_holds_say_that_they_are_holds(router):
    assert {"Hold: You", "Hold: Momo"} <= await shown_at(router, "stray-cat", 2)
