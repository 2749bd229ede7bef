"""On a small phone, short text wraps between its parts and loses none of them."""

import flet as ft

from companion.ui.runtime.preferences import Preferences
from tests.support.layout import Layout
from tests.support.window import Window

SMALL = (360, 640)


def texts(window):
    return [c.value.replace("\xa0", " ") for c in window.controls() if isinstance(c, ft.Text)]


async def test_the_dealer_is_named_in_full_with_large_text(router, open_match):
    await router.save_preferences(Preferences("ja", large_text=True))
    names = ["やまもとさくらこさん", "Ben", "Cy"]
    window = await open_match("score-sheet", names, setup={"pad": "wizard"}, size=SMALL)
    await window.tap("得点表の全体")
    assert f"ラウンド1/20\nディーラーは{names[0]}" in texts(window)
    assert Layout(window).too_long == []


async def test_a_japanese_menu_breaks_between_phrases(router, open_match):
    await router.save_preferences(Preferences("ja"))
    window = await open_match("stray-cat", ["Aki", "Ben"], size=SMALL)
    await window.tap("メニュー", "ゲームの設定")
    assert "エサは実物を使い、ネコを\nつかまえたターンだけ入力します" in texts(window)


async def test_history_keeps_each_score_on_the_line_of_its_name(router, open_match):
    names, setup = (
        ["Christopher", "Mary Jane", "田中さくら", "Ben"],
        {"title": "Rummy", "wins": "high"},
    )
    played = [{"type": "tally", "points": [140, 130, 120, 110]}, {"type": "end"}]
    await open_match("score-sheet", names, played, setup)
    window = await Window.open(router, "/history", SMALL)
    assert "Christopher 140 • Mary Jane 130\n田中さくら 120 • Ben 110" in texts(window)
