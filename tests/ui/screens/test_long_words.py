"""With words 40% longer than English, no screen or dialog cuts any of them short."""

import flet as ft
import pytest

from companion.app.library.data_folder import open_library
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.runtime.preferences import Preferences
from tests.support.layout import Layout
from tests.support.pseudo_language import lengthened
from tests.support.sample_data import create_sample_data
from tests.support.window import Window, walk


def clipped(window):
    layout = Layout(window)
    rows = ([c.value for c in walk(row) if isinstance(c, ft.Text)] for row in layout.overflowing)
    return [text.value for text in (*layout.cut, *layout.too_long)] + [*filter(None, rows)]


@pytest.mark.parametrize("size", [(360, 640), (844, 390)])
async def test_no_word_is_clipped(pseudo_language, folder, size):
    routes = await create_sample_data(folder)
    router, found = OwnerRouter(open_library(folder)), {}
    await router.save_preferences(Preferences(pseudo_language))
    for name, route in routes.items():
        window = await Window.open(router, route, size)
        found[name] = clipped(window)
        if lengthened("Menu") in [button.label for button in window.buttons()]:
            await window.tap(lengthened("Menu"))
            found[f"{name}, menu"] = clipped(window)
    assert not any(found.values()), str({name: texts for name, texts in found.items() if texts})
