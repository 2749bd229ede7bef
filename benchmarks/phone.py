"""The offline app in Chromium, side by side with plain Flet pages."""

import gzip
import statistics

from playwright.sync_api import sync_playwright

from benchmarks.measuring import report
from benchmarks.plain_site import COUNTER, LABEL, build_plain_site
from companion.offline.build import build_site
from tests.support.dealing import FULL_PYRAMID, NAMES, drawn_pyramid
from tests.support.scripts import penguins
from tests.support.static_host import Handset, StaticHost, wait_until_cached
from tests.support.tapping import penguin_script

STARTS = 5
# How long a finger stays down. The clock starts when it lifts.
FINGER_MS = 60
TAPS = 30
# Notes when Flutter hands over the first frame begun after each patch from Python.
STOPWATCH = """
window.paints = [];
let patches = [], drawing = [];
addEventListener("pointerup", () => { window.tapped = performance.now(); paints.length = 0 }, true);
window.Worker = class extends Worker {
  constructor(...parameters) {
    super(...parameters);
    this.addEventListener("message", ({ data }) => {
      if (data instanceof Uint8Array && data[2] === 2) patches.push(new TextDecoder().decode(data));
    });
  }
};
const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) => request((time) => {
  drawing.push(...patches.splice(0));
  callback(time);
});
const show = ImageBitmapRenderingContext.prototype.transferFromImageBitmap;
ImageBitmapRenderingContext.prototype.transferFromImageBitmap = function (bitmap) {
  show.call(this, bitmap);
  paints.push(...drawing.splice(0).map((text) => ({ text, at: performance.now() })));
};
"""


def painted(page, marker):
    """Milliseconds from the last tap, or else the page's start, until `marker` was drawn."""
    found = "marker => paints.find(p => p.text.includes(marker))?.at - (window.tapped ?? 0)"
    return page.wait_for_function(found, arg=marker, polling=250).json_value()


def cold_start(playwright, profile, address, marker):
    handset = Handset(playwright, profile)
    handset.context.add_init_script(STOPWATCH)
    handset.phone.page.goto(address)
    return handset, painted(handset.phone.page, marker)


def tap_to_paint(page, point):
    page.wait_for_timeout(500)
    page.mouse.click(*point, delay=FINGER_MS)
    return painted(page, "")


def install_plain(playwright, scratch, name, program):
    host = StaticHost(build_plain_site(scratch / name, program))
    handset, _ = cold_start(playwright, scratch / f"{name}.profile", host.address, "Ready")
    wait_until_cached(handset.phone.page, "app.zip")
    handset.close()
    host.stop()
    return scratch / f"{name}.profile", host.address, "Ready"


def install_ours(playwright, scratch):
    """Also returns, for a match of each game, its address and the taps of one cycle."""
    build_site(scratch / "site")
    host = StaticHost(scratch / "site")
    handset = Handset(playwright, scratch / "profile")
    phone = handset.phone.open(host.address)
    early = {path.strip("/") or "index.html" for path in host.served if "fallback" not in path}
    size = sum(len(gzip.compress((scratch / "site" / path).read_bytes(), 6)) for path in early)
    report("Download before the first match, against the limit", size / 1e6, 16, 1, "MB")
    phone.tap("New match: Stray Cat")
    for name in NAMES[:4]:
        phone.type("Player's name", name)
    phone.tap("Start")
    turn = [phone.centre_of(f"Place {place}") for place in (3, 1, 2, 4, 6)]
    address = phone.page.url
    phone.tap("Back", "New match: Penguin Party", "Start", "Follow the pyramid")
    cards = drawn_pyramid(FULL_PYRAMID, 4)[:21]
    *laid, (_, last) = penguin_script(penguins(4), cards)
    phone.tap(*(tap for _, taps in laid for tap in taps))
    card = [phone.centre_of(name) for name in (*last, "Undo")]
    cycles = {"Stray Cat": (address, turn), "a pyramid of 20": (phone.page.url, card)}
    wait_until_cached(phone.page, "bytecode.zip")
    handset.close()
    host.stop()
    return (scratch / "profile", address, "Undo"), cycles


def run(scratch):
    with sync_playwright() as playwright:
        ours, cycles = install_ours(playwright, scratch)
        label = install_plain(playwright, scratch, "label", LABEL)
        counter = install_plain(playwright, scratch, "counter", COUNTER)
        starts = {ours: [], label: []}
        for _ in range(STARTS):
            for site, times in starts.items():
                handset, spent = cold_start(playwright, *site)
                handset.close()
                times.append(spent)
        report(
            "Offline cold start, against a one-label page",
            *map(statistics.median, starts.values()),
            1,
        )
        button = cold_start(playwright, *counter)[0].phone.page
        for name, (address, cycle) in cycles.items():
            handset, _ = cold_start(playwright, ours[0], address, "Undo")
            taps = [
                (tap_to_paint(handset.phone.page, point), tap_to_paint(button, (100, 40)))
                for point in (cycle * TAPS)[:TAPS]
            ]
            handset.close()
            report(
                f"Tap to paint in {name}, against a counter page",
                *map(statistics.median, zip(*taps, strict=True)),
                1.3,
            )
