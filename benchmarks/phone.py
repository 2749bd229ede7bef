"""Taps in the offline app in Chromium, side by side with a plain Flet page."""

import math
import statistics

from playwright.sync_api import sync_playwright

from benchmarks.measuring import report
from benchmarks.painting import LAST_CACHED, cold_start, install_plain, painted
from benchmarks.plain_site import COUNTER
from companion.offline.build import build_site
from tests.support.move_notation import penguins
from tests.support.simulated_games import FULL_PYRAMID, NAMES, drawn_pyramid
from tests.support.static_host import PersistentBrowser, StaticHost, wait_until_cached
from tests.support.tap_sequences import count_taps, penguin_script

# How long a finger stays down. The clock starts when it lifts.
FINGER_MS = 60
TAPS = 30


def tap_to_paint(page, point):
    page.mouse.click(*point, delay=FINGER_MS)
    # Asking the page too soon would compete with it, and so would its animations with the next.
    page.wait_for_timeout(400)
    spent = painted(page, "")
    page.wait_for_function("performance.now() - lastFrame > 300", polling=100)
    return spent


def compare_taps(name, page, cycle, button):
    taps = [
        (tap_to_paint(page, point), tap_to_paint(button, (100, 40)))
        for point in cycle * math.ceil(TAPS / len(cycle))
    ]
    ours, counters = zip(*taps, strict=True)
    counter = statistics.median(counters)
    report(f"Tap to paint in {name}, against a counter page", statistics.median(ours), counter, 1.3)
    slowest = max(statistics.median(ours[n :: len(cycle)]) for n in range(len(cycle)))
    print(f"  Its slowest kind of tap: {slowest / counter:.2f}x")


def install_ours(playwright, scratch):
    """Returns, for a match of each game, its address and the taps of one cycle."""
    build_site(scratch / "site")
    host = StaticHost(scratch / "site")
    persistent = PersistentBrowser(playwright, scratch / "profile")
    phone = persistent.phone.open(host.address)
    cycles = {}

    def note(name, *taps):
        cycles[name] = (phone.page.url, [phone.centre_of(tap) for tap in taps])

    phone.tap("New match: Stray Cat")
    for name in NAMES[:4]:
        phone.type("Player's name", name)
    phone.tap("Start")
    note("Stray Cat", *(f"Place {place}" for place in (3, 1, 2, 4, 6)))
    phone.tap("Back", "New match: Penguin Party", "Start")
    note("a round's totals", *count_taps([3, 2, 4, 5]), "Score the round", *["Undo"] * 5)
    phone.tap("Back", "New match: Penguin Party", "Start", "Follow the pyramid")
    cards = drawn_pyramid(FULL_PYRAMID, 4)[:20]
    phone.tap(*(tap for _, taps in penguin_script(penguins(4), cards) for tap in taps))
    two_cards = ("Row 4, spot 1", "Red penguin", "Undo", "Row 4, spot 2", "Green penguin", "Undo")
    note("a pyramid of 20", *two_cards)
    phone.tap("Back", "Games", "Add", "New match: Score sheet")
    phone.type("Title of the game", "Rummy", submit=False)
    phone.tap("Rounds", "Start")
    note("a plain round", "1", "2", "Erase", "Erase")
    phone.page.evaluate("location.hash = '/new/score-sheet_skull-king'")
    phone.sees("Skull King", "New match")
    phone.tap("Start")
    note("a round of Skull King", "1", "0", "1", "0", *["Undo"] * 4)
    phone.page.evaluate("location.hash = '/new/score-sheet_catan'")
    phone.sees("Catan", "New match")
    phone.tap("Start")
    note("a counter", "Aki +1", "Ben +1", "Aki \N{MINUS SIGN}1", "Ben \N{MINUS SIGN}1")
    wait_until_cached(phone.page, *LAST_CACHED)
    persistent.close()
    host.stop()
    return cycles


def run(scratch):
    with sync_playwright() as playwright:
        cycles = install_ours(playwright, scratch)
        counter = install_plain(playwright, scratch, "counter", COUNTER)
        button = cold_start(playwright, *counter)[0].phone.page
        for name, (address, cycle) in cycles.items():
            persistent, _ = cold_start(playwright, scratch / "profile", address, "Undo")
            compare_taps(name, persistent.phone.page, cycle, button)
            persistent.close()
