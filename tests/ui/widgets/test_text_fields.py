"""A field's `on_pause`, which lets a screen save what is being typed."""

import asyncio

import flet as ft
import pytest

from companion.core.refusal import Refusal
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.runtime.screen import Screen
from companion.ui.runtime.taps import do
from companion.ui.widgets import inputs
from tests.support.window import Window


class NoteScreen(Screen):
    async def load(self):
        self.typed, self.saved = inputs.Typed(), []

    def build(self, ui):
        return inputs.text_field(ui, "Note", self.typed, on_pause=do(self.save))

    def save(self):
        if self.typed.value == "refused":
            raise Refusal("bad-setup", "repeated-name", name="Ann")
        self.saved.append(self.typed.value)


class NoteRouter(OwnerRouter):
    def screen(self, shell, route):
        return (
            NoteScreen(shell, route) if route.path == "/settings" else super().screen(shell, route)
        )


@pytest.fixture
def router(library, monkeypatch):
    monkeypatch.setattr(inputs, "PAUSE_SECONDS", 0.2)
    return NoteRouter(library)


def field(window):
    return next(c for c in window.controls() if isinstance(c, ft.TextField))


async def test_a_pause_runs_it_once_with_all_that_was_typed(router):
    window = await Window.open(router, "/settings")
    for value in ("a", "ab", "abc"):
        await window.type("Note", value, submit=False)
    await window.until(lambda: window.screen.saved)
    assert window.screen.saved == ["abc"]


async def test_leaving_the_field_runs_it_at_once(router):
    window = await Window.open(router, "/settings")
    await window.type("Note", "abc", submit=False)
    await window.send(field(window), "blur")
    assert window.screen.saved == ["abc"]


async def test_a_refusal_becomes_a_notice_and_the_text_stays(router):
    window = await Window.open(router, "/settings")
    await window.type("Note", "refused", submit=False)
    await window.until(lambda: "Ann" in window.text())
    assert field(window).value == "refused"


async def test_it_does_not_run_for_a_screen_that_was_left(router):
    window = await Window.open(router, "/settings")
    screen = window.screen
    await window.type("Note", "abc", submit=False)
    await window.go("/")
    await asyncio.sleep(0.3)
    assert screen.saved == []
