import flet as ft
import pytest

from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.runtime.overlays import Dialog
from companion.ui.runtime.screen import Screen
from companion.ui.runtime.taps import do
from companion.ui.widgets.buttons import button
from companion.ui.widgets.frame import page
from companion.ui.widgets.inputs import Typed, text_field
from tests.support.keys import press
from tests.support.window import Window


class KeyScreen(Screen):
    async def load(self):
        self.got, self.has_field = [], True

    def action_for_key(self, key):
        return do(self.got.append, key)

    def build(self, ui):
        dialog = do(self.shell.overlays.open_dialog, Dialog("Sheet", lambda _: []))
        body = [button(ui, "Press", do(self.got.append, "pressed")), button(ui, "Open", dialog)]
        return page(ui, None, body + [text_field(ui, "Name", Typed())] * self.has_field)


class KeyRouter(OwnerRouter):
    def screen(self, shell, route):
        return KeyScreen(shell, route)


@pytest.fixture
def router(library):
    return KeyRouter(library)


async def test_main_keys_and_the_number_pad_reach_the_screen_however_fast(router):
    window = await Window.open(router)
    await press(window, "1", "1", "Numpad 1", "Numpad Add", "-", "Numpad Decimal", "A", after=0)
    await press(window, "=", shift=True)
    await press(window, "0", "-", ctrl=True)
    await press(window, "Backspace", "Numpad Enter", "Enter")
    assert window.screen.got == [*"111+-.+", "Backspace", "Enter", "Enter"]


async def test_keys_do_not_reach_a_screen_under_a_dialog(router):
    window = await Window.open(router)
    await window.tap("Open")
    await press(window, "1", "Enter", "Escape", "2")
    assert window.screen.got == ["2"]


async def test_keys_belong_to_a_text_field_until_it_loses_focus_or_goes(router):
    window = await Window.open(router)
    (field,) = (c for c in window.controls() if isinstance(c, ft.TextField))
    for event, key in (("focus", "1"), ("blur", "2"), ("focus", "3")):
        await window.send(field, event)
        await press(window, key)
    window.screen.has_field = False
    await window.tap("Press")
    await press(window, "4")
    assert window.screen.got == ["2", "pressed", "4"]


async def test_enter_presses_a_button_or_is_a_key_but_never_both(router):
    window = await Window.open(router)
    await press(window, "Tab", "Tab", "Enter")
    await window.tap("Press")
    await press(window, "5", "Enter")
    await window.tap("Press")
    assert window.screen.got == ["pressed", "5", "Enter"]


async def test_enter_is_a_key_after_a_tab_that_reached_no_button(router):
    window = await Window.open(router)
    await press(window, "8", "Tab", "Enter", "3")
    assert window.screen.got == ["8", "Enter", "3"]


async def test_enter_is_a_key_again_once_a_finger_or_the_mouse_takes_over(router):
    window = await Window.open(router)
    await press(window, "Tab", "Tab")
    await window.tap("Press", at=(10, 10))
    await press(window, "Enter")
    assert window.screen.got == ["pressed", "Enter"]
