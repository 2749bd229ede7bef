"""Retakes the README's picture or, with `--all DIR`, every screen in every setting.

Usage: scripts/tool python scripts/screenshots.py [--all DIR]
"""

import argparse
import base64
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from tests.support.browser import Phone, Server, context_options, launch_options
from tests.support.links import ADDRESS
from tests.support.pseudo_language import PSEUDO, AppCopy
from tests.support.sample_data import create_sample_data
from tests.support.stored_matches import run

# Size, locale, colour scheme, and the browser's text size.
SETTINGS = {
    "small-ja": ((360, 640), "ja-JP", "light", 16),
    "small-long-words": ((360, 640), PSEUDO, "light", 16),
    "small-large-text": ((360, 640), "en-GB", "light", 22),
    "phone-dark": ((390, 844), "en-GB", "dark", 16),
    "landscape-dark-ja": ((844, 390), "ja-JP", "dark", 16),
    "landscape-large-text": ((640, 360), "en-GB", "light", 22),
    "desktop": ((1280, 800), "en-GB", "light", 16),
}


def shots(
    browser: Browser, address: str, routes: list[str], text_size: int = 16, **options: object
) -> Iterator[bytes]:
    page = browser.new_context(**context_options(**options)).new_page()
    style = f"document.documentElement.style.fontSize = '{text_size}px'"
    page.add_init_script(f"addEventListener('DOMContentLoaded', () => {style})")
    Phone(page).open(address)
    page.wait_for_timeout(2000)
    for route in routes:
        page.evaluate("route => location.hash = route", route)
        page.wait_for_timeout(1100)
        yield page.screenshot()
    page.context.close()


def side_by_side(
    browser: Browser, pictures: list[bytes], across: int, width: int, target: Path
) -> None:
    images = "".join(
        f'<img src="data:image/png;base64,{base64.b64encode(p).decode()}">' for p in pictures
    )
    page = browser.new_page(viewport={"width": across * (width + 16) + 16, "height": 100})
    page.set_content(
        "<style>body{margin:8px;background:#3a3d47;line-height:0}"
        f"img{{width:{width}px;margin:8px;border-radius:20px}}</style>{images}"
    )
    target.parent.mkdir(parents=True, exist_ok=True)
    page.screenshot(path=target, full_page=True)
    page.close()


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--all", type=Path, metavar="DIR")
    parser.add_argument("--only", choices=SETTINGS, nargs="+", default=list(SETTINGS))
    parser.add_argument("--screens", nargs="+", metavar="NAME", help="only those that begin so")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        routes = run(create_sample_data(Path(scratch) / "data", crowded=bool(options.all)))
        wanted = [routes[name] for name in routes if name.startswith((*(options.screens or [""]),))]
        # Only for `--all`: a third language changes the home screen's switch.
        app = AppCopy(Path(scratch) / "app")
        if options.all:
            app.add_pseudo_language().give_public_address(ADDRESS)
        browser = playwright.chromium.launch(**launch_options())
        server = Server(Path(scratch) / "data", command=app.command)
        try:
            for name in options.only if options.all else []:
                size, locale, scheme, text_size = SETTINGS[name]
                taken = shots(
                    browser,
                    server.address,
                    wanted,
                    text_size,
                    size=size,
                    locale=locale,
                    color_scheme=scheme,
                )
                across, width = (4, 620) if size[0] > size[1] else (8, size[0])
                side_by_side(browser, list(taken), across, width, options.all / f"{name}.png")
            if not options.all:
                english = [routes[name] for name in ("home", "cat", "totals", "rounds")]
                pictures = [*shots(browser, server.address, english, device_scale_factor=2)]
                pictures += shots(
                    browser,
                    server.address,
                    [routes["result"]],
                    locale="ja-JP",
                    device_scale_factor=2,
                )
                side_by_side(browser, pictures, 5, 390, ROOT / "docs/screens.png")
        finally:
            server.kill()


if __name__ == "__main__":
    main()
