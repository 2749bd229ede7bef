"""What must hold on every screen, at every size, in both languages."""

import re
from dataclasses import astuple

import flet as ft
import pytest

from companion.app.library.data_folder import open_library
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.runtime.context import MARGIN, TARGET
from companion.ui.runtime.overlays import Notice
from companion.ui.runtime.preferences import Preferences
from companion.ui.runtime.taps import do
from companion.ui.style.palette import DARK, LIGHT
from companion.ui.widgets.frame import page_width
from tests.support.colours import contrast
from tests.support.layout import Layout
from tests.support.links import ADDRESS
from tests.support.sample_data import create_sample_data
from tests.support.stored_matches import run
from tests.support.window import Window, settle

SPOTS = ("Row ", "Left end", "Right end")
SMALLEST_SPOT = 24
SMALLEST_CELL = 22
GRIDS = ("sheet", "rounds", "categories", "categories-result")
TILES = ("placing", "who-won", "final-scores")
PLAYING = ("cat", "clock", "guided", "catches", "totals", "pyramid", *GRIDS[:3], "counter", *TILES)


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    return folder, run(create_sample_data(folder, crowded=True))


async def windows(samples, size, preferences):
    folder, routes = samples
    router = OwnerRouter(open_library(folder))
    router.public_address = ADDRESS
    await router.save_preferences(preferences)
    for name, route in routes.items():
        window = await Window.open(router, route, size)
        assert window.route == route
        yield name, window


@pytest.mark.parametrize(
    ("size", "language"), [((360, 640), "en"), ((844, 390), "en"), ((1280, 800), "ja")]
)
async def test_buttons_are_named_and_large_enough_and_play_does_not_scroll(samples, size, language):
    small = []
    async for name, window in windows(samples, size, Preferences(language)):
        sizes = Layout(window)
        for button in window.buttons():
            assert button.label.strip(), name
            in_grid = name in GRIDS and sizes.size(button.parent).height < TARGET
            least = SMALLEST_SPOT if button.label.startswith(SPOTS) else TARGET
            least = SMALLEST_CELL if in_grid else least
            if min(sizes.size(button.parent)) < least:
                small.append((name, button.label, sizes.size(button.parent)))
        if name in PLAYING:
            layout = next(
                control for control in window.controls() if isinstance(control, ft.Column)
            )
            assert layout.scroll is None, name
    assert small == []


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_no_label_has_doubled_punctuation(samples, language):
    doubled = set()
    async for _, window in windows(samples, (360, 640), Preferences(language)):
        said, menu = window.text(), window.screen.say("menu")
        if menu in [button.label for button in window.buttons()]:
            await window.tap(menu)
            said += "\n" + window.text()
        doubled |= set(re.findall(r".*[.,:!?。、：！？] ?[.,。、].*", said))
    assert doubled == set()


def text_colours(control, ground):
    """Each text, with the colour that is painted behind it."""
    if isinstance(control, ft.Container) and control.bgcolor not in (None, ft.Colors.TRANSPARENT):
        ground = control.bgcolor
    if isinstance(control, ft.Text) and control.value.strip():
        yield control, ground
    for name in ("_b", "content", "controls"):
        children = getattr(control, name, None)
        for child in children if isinstance(children, list) else filter(None, [children]):
            yield from text_colours(child, ground)


@pytest.mark.parametrize(("theme", "palette"), [("dark", DARK), ("light", LIGHT)])
async def test_large_text_stands_out_from_what_is_behind_it(samples, theme, palette):
    faint = []
    async for name, window in windows(
        samples, (360, 640), Preferences("ja", theme, large_text=True)
    ):
        texts = list(text_colours(window.page.views[0], palette.paper))
        assert window.page.theme_mode == ft.ThemeMode(theme)
        assert max(text.size for text, _ in texts) >= 20, name
        # A recap's picture is light in either theme.
        used = [palette, LIGHT] if name.startswith("recap") else [palette]
        own = {colour for p in used for colour in (*astuple(p), *p.seats, *p.games, *p.medals)}
        assert {ground for _, ground in texts} <= own, name
        faint += [
            (name, text.value, text.color, ground)
            for text, ground in texts
            if contrast(text.color, ground) < 4.5
        ]
    assert faint == []


@pytest.mark.parametrize("size", [(360, 640), (1280, 800)])
async def test_a_notice_covers_the_whole_title_and_keeps_clear_of_back(samples, size):
    async for name, window in windows(samples, size, Preferences("en")):
        await window.app.run(do(window.shell.overlays.tell, Notice("Something went wrong.")))
        await settle()
        assert "Something went wrong." in window.text(), name
        if not window.screen.shows_notices:
            floating = window.button("Close")
            while getattr(floating, "top", None) is None:
                floating = floating.parent
            side, labels = (
                (size[0] - page_width(window.app.ui)) / 2,
                [b.label for b in window.buttons()],
            )
            assert floating.left == side + (TARGET - MARGIN) * ("Back" in labels), name
            assert "Menu" not in labels, name


async def test_moves_and_scores_are_announced(open_match):
    window = await open_match("stray-cat", ["Aki", "Ben"])
    await window.tap("Place 3", "Hold: Ben")
    (region,) = (c for c in window.controls() if isinstance(c, ft.Semantics) and c.live_region)
    assert region.label == "Ben +1 for a Hold. Aki: 0 points. Ben: 1 point. Any more Holds?"
