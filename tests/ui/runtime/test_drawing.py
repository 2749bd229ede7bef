"""Reused controls, as the client receives them."""

import asyncio
import errno
import gc
import os
import random

import flet as ft
import pytest

from companion.app.library.data_folder import open_library
from tests.support.simulated_games import NAMES, drawn_pyramid
from tests.support.stored_matches import contents
from tests.support.window import walk

PAIR = NAMES[:2]
TABLES = {
    "quick": ("stray-cat", NAMES[:3]),
    "guided": ("stray-cat", PAIR, (), None, {"guided": 1}),
    "catches": ("stray-cat", NAMES[:3], (), None, {"catches": 1}),
    "totals": ("penguin-party", NAMES[:3]),
    "pyramid": ("penguin-party", NAMES[:5], (), None, {"follow": 1, "insight": 1}),
    "sheet": ("score-sheet", NAMES[:3], (), {"title": "Azul", "wins": "high", "rounds": 3}),
}


@pytest.fixture
def phone(open_match):
    async def open_window(*match):
        return await open_match(*match, mirrored=True)

    return open_window


def check(window):
    layers = next(
        c for c in walk(window.page.views[0].controls) if isinstance(c, ft.Stack) and c.key
    )
    window.mirror.check(layers)
    for button in window.buttons():
        assert window.client.session.index[button.parent._i] is button.parent


@pytest.mark.parametrize("name", TABLES)
async def test_the_client_ends_up_with_what_python_drew(phone, name):
    """Through taps, touches that slide off, dialogs and rotation; and a fresh drawing agrees."""
    rng, window = random.Random(name), await phone(*TABLES[name])
    route = window.route
    for step in range(60):
        if window.route != route or window.shell.overlays.dialog:
            await window.go(route)
        if step % 25 == 24:
            size = {"width": window.page.height, "height": window.page.width}
            window.client.session.apply_page_patch(size)
            await window.send(window.page, "resize", size)
        labels = [each.label for each in window.buttons()]
        moves = [label for label in labels if not label.startswith(("Back", "Menu", "Log"))]
        label = rng.choice(labels if rng.random() < 0.05 else moves)
        window.now += 1
        await window.press(label)
        if rng.random() < 0.8:
            await window.lift(label)
        check(window)
    shown = window.text()
    await window.send(window.page, "connect")
    assert window.text() == shown


async def test_a_touch_saves_shows_and_changes_nothing(phone, folder):
    window = await phone("penguin-party", PAIR, drawn_pyramid(["rr"], 2))
    before = (contents(folder), window.journal, window.mirror.patches, len(window.client.calls))
    for label in ("Row 2, spot 1", "Left end", "Red penguin", "Drop out", "Undo"):
        await window.press(label)
    await asyncio.sleep(0.01)
    assert before == (
        contents(folder),
        window.journal,
        window.mirror.patches,
        len(window.client.calls),
    )
    await window.tap("Right end")
    assert "which penguin?" in window.text()


async def test_a_move_is_one_patch_and_one_haptic(phone):
    window = await phone("stray-cat", PAIR)
    patches = window.mirror.patches
    await window.press("Place 3")
    await window.lift("Place 3")
    assert "The cat landed on place 3" in window.mirror.labels()
    assert window.mirror.patches == patches + 1
    assert [name for name, _ in window.client.calls].count("light_impact") == 1


async def test_a_move_that_cannot_be_saved_is_never_shown(phone, monkeypatch):
    window = await phone("stray-cat", PAIR)

    def full(_):
        raise OSError(errno.ENOSPC, "full")

    await window.press("Place 3")
    monkeypatch.setattr(os, "fsync", full)
    await window.lift("Place 3")
    assert "the storage is full" in window.mirror.labels()
    assert "landed" not in window.mirror.labels()


async def test_a_tap_counts_where_the_finger_lifts(phone):
    window = await phone("stray-cat", PAIR)
    await window.press("Place 3")
    await window.lift("Place 5")
    assert "The cat landed on place 5" in window.mirror.labels()


async def test_buttons_still_answer_after_a_touch_that_slid_off(phone):
    window = await phone("stray-cat", PAIR)
    await window.press("Place 3")
    target = window.button("Place 1")
    gc.collect()
    await window.send(target, "click")
    assert "The cat landed on place 1" in window.mirror.labels()


async def test_what_another_tab_changed_meanwhile_is_drawn_after_the_move(phone, folder):
    window = await phone("stray-cat", PAIR)
    top = window.button("Place 1").parent.top
    await window.press("Place 3")
    await open_library(folder).change(window.journal.id, lambda j: j.viewing("turned", 3))
    await window.lift("Place 3")
    assert window.button("Place 4").parent.top == pytest.approx(top)
    check(window)
