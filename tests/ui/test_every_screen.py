"""What must hold on every screen, at every size, in both languages."""

import flet as ft
import pytest

from companion.app.data_folder import open_library
from companion.ui.look import TARGET
from companion.ui.shell import Preferences
from companion.ui.site import OwnSite
from tests.support.showroom import furnish
from tests.support.stocking import run
from tests.support.window import Window, walk

SPOTS = ("Row ", "Left end", "Right end")
PLAYING = ("cat", "guided", "totals", "pyramid", "sheet")


@pytest.fixture(scope="module")
def showroom(tmp_path_factory):
    folder = tmp_path_factory.mktemp("showroom")
    return folder, run(furnish(folder, crowded=True))


async def windows(showroom, size, preferences):
    folder, routes = showroom
    site = OwnSite(open_library(folder))
    await site.remember(preferences)
    for name, route in routes.items():
        window = await Window.open(site, route, size)
        assert window.screen.route == route
        yield name, window


@pytest.mark.parametrize(
    ("size", "language"), [((360, 640), "en"), ((844, 390), "en"), ((1280, 800), "ja")]
)
async def test_buttons_are_named_and_large_enough_and_play_does_not_scroll(
    showroom, size, language
):
    async for name, window in windows(showroom, size, Preferences(language)):
        for button in window.buttons():
            assert button.label.strip(), name
            sides = [side for side in (button.parent.width, button.parent.height) if side]
            assert button.label.startswith(SPOTS) or min(sides, default=TARGET) >= TARGET, (
                name,
                button.label,
            )
        if name in PLAYING:
            layout = next(
                control for control in window.controls() if isinstance(control, ft.Column)
            )
            assert layout.scroll is None, name


async def test_large_text_in_the_dark_draws_everywhere(showroom):
    async for name, window in windows(
        showroom, (360, 640), Preferences("ja", "dark", large_text=True)
    ):
        texts = [
            c
            for c in walk(window.page.views[0].controls)
            if isinstance(c, ft.Text) and c.value.strip()
        ]
        assert max(text.size for text in texts) >= 20, name


async def test_moves_and_scores_are_announced(table):
    window = await table("stray-cat", ["Aki", "Ben"])
    await window.tap("Place 3", "Hold: Ben")
    (region,) = (c for c in window.controls() if isinstance(c, ft.Semantics) and c.live_region)
    assert region.label == "Ben +1 for a Hold. Aki: 0 points. Ben: 1 point. Any more Holds?"
