"""A small phone with large text: content comes before controls, and no key is cut."""

from dataclasses import replace

import flet as ft
import pytest

from tests.support.layout import LINE_HEIGHT, Layout
from tests.support.move_notation import entries
from tests.support.stored_matches import create_match, run, tally
from tests.support.window import Window, walk

SIDEWAYS = (640, 360)
SIX = ["Alexander", "Alexandra", "Christopher", "Christina", "Dana", "Ben"]


@pytest.fixture(autouse=True)
def large_text(library):
    run(library.settings.change(lambda settings: replace(settings, large_text=True)))
    run(create_match(library, "penguin-party", SIX[:2], [tally(1, 2), {"type": "end"}]))


async def test_history_on_its_side_folds_its_filters_and_says_when_one_is_on(router):
    window = await Window.open(router, "/history", SIDEWAYS)
    assert not window.fields()
    await window.tap("Filter", "Deleted", "Filtered")
    assert "No match fits that." in window.text()
    assert "Deleted" not in window.text()


async def test_an_opening_keyboard_does_not_fold_the_search_away(router):
    window = await Window.open(router, "/history", (800, 700))
    window.client.session.apply_page_patch({"height": 300})
    await window.tap("Deleted")
    assert window.app.ui.height == 300
    assert window.field("Search matches")


@pytest.mark.parametrize("size", [(360, 640), SIDEWAYS])
@pytest.mark.parametrize(("pad", "key"), [("catan", "Ben +1"), ("star-realms", "Ben +5")])
async def test_a_counters_signs_fit_their_keys(open_match, size, pad, key):
    window = await open_match("score-sheet", SIX, setup={"pad": pad}, size=size)
    (mark,) = (
        each
        for each in walk(window.button(key))
        if isinstance(each, ft.Container) and isinstance(each.content, ft.Text)
    )
    assert 14 <= mark.content.size <= mark.height / LINE_HEIGHT


async def test_a_long_warning_is_set_smaller_to_stay_clear_of_the_field(router, library):
    ann = (await library.roster.read()).named(SIX[0])
    window = await Window.open(router, f"/players/{ann.id}/edit", (360, 640))
    sizes = []
    for name in ("", SIX[1]):
        await window.type("Name", name)
        texts = (each for each in window.controls() if isinstance(each, ft.Text))
        sizes += [each.size for each in texts if each.value == window.notice]
    assert sizes == [17.5, 15]


async def test_following_stray_cat_keeps_undo_on_screen_with_the_largest_text(open_match):
    window = await open_match("stray-cat", SIX[:4], entries("land 2"), size=(360, 640))
    probe = next(c for c in window.controls() if isinstance(c, ft.Text) and c.on_size_change)
    await window.send(probe, "size_change", {"w": 6, "h": 24})
    assert window.app.ui.scale == 1.5
    column = next(c for c in window.controls() if isinstance(c, ft.Column) and c.scroll)
    assert 600 < Layout(window).size(column).height <= 640
