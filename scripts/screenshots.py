"""Retakes the manual's pictures or, with `--all DIR`, every screen in every setting.

Usage: scripts/tool python scripts/screenshots.py [--all DIR]
"""

import argparse
import io
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Playwright, sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from scripts.manual_scenes import Studio, manual_pictures
from tests.support.browser import Phone, Server, context_options, launch_options
from tests.support.links import ADDRESS
from tests.support.pseudo_language import PSEUDO, AppCopy
from tests.support.sample_data import create_sample_data
from tests.support.stored_matches import run

GAP = 16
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


def side_by_side(pictures: list[bytes], across: int) -> Image.Image:
    screens = [Image.open(io.BytesIO(each)).convert("RGB") for each in pictures]
    width, height = screens[0].size
    rows = -(-len(screens) // across)
    size = (across * (width + GAP) + GAP, rows * (height + GAP) + GAP)
    sheet = Image.new("RGB", size, "#3a3d47")
    # Drawn large and reduced, as Pillow does not smooth a shape's edge.
    corners = Image.new("L", (width * 4, height * 4))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), 80, 255)
    for number, screen in enumerate(screens):
        row, column = divmod(number, across)
        corner = (GAP + column * (width + GAP), GAP + row * (height + GAP))
        sheet.paste(screen, corner, corners.reduce(4))
    return sheet


def retake_manual(playwright: Playwright, scratch: Path) -> None:
    for name, pictures in manual_pictures(Studio(playwright, scratch)):
        strip = side_by_side(pictures, len(pictures))
        # A palette makes the file much smaller.
        small = strip.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        small.save(ROOT / f"docs/pictures/{name}.png", optimize=True)


def retake_every_screen(browser: Browser, scratch: Path, options: argparse.Namespace) -> None:
    routes = run(create_sample_data(scratch / "data", crowded=True))
    wanted = [routes[name] for name in routes if name.startswith((*(options.screens or [""]),))]
    app = AppCopy(scratch / "app")
    app.add_pseudo_language().give_public_address(ADDRESS)
    options.all.mkdir(parents=True, exist_ok=True)
    server = Server(scratch / "data", command=app.command)
    try:
        for name in options.only:
            size, locale, scheme, text_size = SETTINGS[name]
            setting = {"size": size, "locale": locale, "color_scheme": scheme}
            taken = list(shots(browser, server.address, wanted, text_size, **setting))
            side_by_side(taken, 4 if size[0] > size[1] else 8).save(options.all / f"{name}.png")
    finally:
        server.kill()


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--all", type=Path, metavar="DIR")
    parser.add_argument("--only", choices=SETTINGS, nargs="+", default=list(SETTINGS))
    parser.add_argument("--screens", nargs="+", metavar="NAME", help="only those that begin so")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        if options.all:
            browser = playwright.chromium.launch(**launch_options())
            retake_every_screen(browser, Path(scratch), options)
        else:
            retake_manual(playwright, Path(scratch))


if __name__ == "__main__":
    main()
