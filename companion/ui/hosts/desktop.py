"""Runs the app in a desktop window, or inside a packaged app."""

import os
import sys

import flet as ft

from companion.asset_folder import ASSETS
from companion.text import LANGUAGES
from companion.text.translator import Translator
from companion.ui.hosts.owner_router import OwnerRouter

_PHONE = (420, 860)


def prepare_window() -> str | None:
    """Fetches Flet's window on first use. Returns why there can be none, if so."""
    if _is_packaged():
        return None
    # Without it, even under Wayland, Flet opens no window but a web server that lets anyone in.
    if sys.platform == "linux" and "DISPLAY" not in os.environ:
        return "no display"
    if _is_under_flet_run():
        return None
    try:
        import flet_desktop

        flet_desktop.ensure_client_cached()
    except Exception as error:
        return str(error) or type(error).__name__
    return None


def run_window(router: OwnerRouter) -> bool:
    """Returns False if the window that it was to open never came up."""
    opened = False

    async def main(page: ft.Page) -> None:
        nonlocal opened
        # On Windows, Flet's window connects through a port that any account can reach, so only the
        # first to connect is served. Android may give a packaged app a second window, though.
        if opened and not _is_packaged():
            page.add(*(ft.Text(Translator(each)("guard.one-window")) for each in LANGUAGES))
            return
        opened = True
        if not (page.platform and page.platform.is_mobile()):
            page.window.width, page.window.height = _PHONE
        await router.open(page)

    ft.run(main, host="127.0.0.1", assets_dir=str(ASSETS))
    return opened or _is_packaged() or _is_under_flet_run()


def _is_packaged() -> bool:
    return "FLET_PLATFORM" in os.environ


def _is_under_flet_run() -> bool:
    """Whether `flet run` started the app. That command opens the window itself."""
    return "FLET_DISPLAY_URL_PREFIX" in os.environ
