"""Starts the app in a browser's own Python; see `companion/offline`."""

import asyncio
from functools import partial

import flet as ft
from pyodide.ffi import create_proxy, to_js
from tableside_page import backend
from tableside_page import page as web_page

from companion.app.library.library import Library
from companion.text.translator import Translator
from companion.ui.hosts.cover_digest import cover_digest
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.runtime import Notice, do
from companion.ui.runtime.flet_private import cache_event_types
from storage.browser import BrowserBackend

# Flet builds each control's class on first use. Doing it here overlaps with Flutter's start.
_FIRST_SCREEN = (
    "Column",
    "Container",
    "Image",
    "Row",
    "SafeArea",
    "Semantics",
    "Stack",
    "Text",
    "Theme",
)


def installation_notices(say: Translator) -> list[Notice]:
    state, notices = web_page.state, []
    if state.update:
        update = do(web_page.request, "update")
        notices.append(Notice(say("web.update"), False, say("web.update-now"), update, urgent=True))
    if not state.offline:
        notices.append(Notice(say("web.not-offline"), urgent=True))
    if not state.kept:
        install = do(web_page.request, "install") if state.installable else None
        notices.append(Notice(say("web.not-kept"), False, say("web.install"), install))
    return notices


async def start() -> None:
    files = BrowserBackend(backend, to_js)
    library = Library(files)
    files.digest = partial(cover_digest, library)
    router = OwnerRouter(library, installation_notices)
    router.public_address = web_page.address

    async def main(page: ft.Page) -> None:
        try:
            await show(page)
        except Exception as error:
            # Flet would draw its own error screen, under the page's cover.
            web_page.fail(f"{type(error).__name__}: {error}")
            raise

    async def show(page: ft.Page) -> None:
        window = await router.open(page)

        def follow_page() -> None:
            window.insets = ft.Margin(*web_page.state.insets)

        web_page.changed = create_proxy(lambda: page.run_task(window.run, do(follow_page)))
        web_page.language = create_proxy(lambda: window.shell.preferences.say.language)
        follow_page()
        await asyncio.sleep(0)
        web_page.request("shown")
        await files.renew_digest()

    cache_event_types()
    for name in _FIRST_SCREEN:
        getattr(ft, name)
    ft.run(main)
