"""Starts the app in a browser's own Python; see `companion/offline`."""

import asyncio
from importlib import import_module

import flet as ft
from pyodide.ffi import create_proxy, to_js
from tableside_page import page as web_page
from tableside_page import shelf

from companion.app.library import Library
from companion.messages.words import Words
from companion.ui.site import OwnSite
from companion.ui.taps import do
from companion.ui.widgets.frame import Notice
from storage.browser import BrowserShelf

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


def installation_notices(say: Words) -> list[Notice]:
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
    site = OwnSite(Library(BrowserShelf(shelf, to_js)), installation_notices)

    async def main(page: ft.Page) -> None:
        shell = await site.open(page)
        web_page.changed = create_proxy(lambda: page.run_task(shell.run, do(lambda: None)))
        await asyncio.sleep(0)
        web_page.request("shown")

    for name in _FIRST_SCREEN:
        getattr(ft, name)
    import_module("companion.ui.boards.penguin_party")
    ft.run(main)
