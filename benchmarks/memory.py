"""An hour's brisk play in the offline app, with no pauses, and the memory that it leaves in use."""

import random
import re
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.measuring import report
from benchmarks.painting import LAST_CACHED
from companion.offline.build import build_site
from tests.support.move_notation import penguins
from tests.support.simulated_games import NAMES, cat_match, penguin_match
from tests.support.static_host import PersistentBrowser, StaticHost, wait_until_cached
from tests.support.tap_sequences import cat_taps, penguin_script

# One every five seconds.
TAPS = 720
PLAYERS = NAMES[:3]
PYTHON_OBJECTS = "pyodide.runPython('import gc; gc.collect(); len(gc.get_objects())')"


def play_three_matches(phone):
    """The same ones each time, so that one sample compares with the next."""
    _, turns = cat_match(random.Random(5), len(PLAYERS))
    _, rounds = penguin_match(random.Random(1), len(PLAYERS))
    cards = penguin_script(penguins(len(PLAYERS)), [*rounds[0][0], *rounds[1][1], *rounds[2][0]])
    phone.tap("Start", *(tap for turn, _ in turns for e in turn for tap in cat_taps(e, PLAYERS)))
    phone.tap("Back", "New match: Penguin Party", "Start")
    for entry, taps in cards:
        wanted = "Just score this round" if entry["type"] == "tally" else "Follow the pyramid"
        phone.tap(*[wanted] * (wanted in phone.text()), *taps)
    phone.tap("Back", "Games", "Add", "New match: Score sheet", "Rounds", "Start")
    phone.tap(*["1", "2", "Next player", "4", "Next player", "7", "Score the round"] * 4)
    phone.tap(
        "Menu", "End the match", "Back", "History", "League", "Tonight", "New match: Stray Cat"
    )


def private_megabytes(process):
    status = Path(f"/proc/{process}/status").read_text()
    return int(re.search(r"RssAnon:\s*(\d+)", status)[1]) / 1024


def sample(persistent):
    page = persistent.phone.page
    python = next(each for each in page.workers if each.url.endswith("python.js"))
    objects = python.evaluate(PYTHON_OBJECTS)
    tools = persistent.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    processes = persistent.context.browser.new_browser_cdp_session().send(
        "SystemInfo.getProcessInfo"
    )["processInfo"]
    tabs = (each["id"] for each in processes if each["type"] == "renderer")
    return {
        "Python's objects, in thousands": objects / 1e3,
        "Python's memory, in MB": python.evaluate("pyodide._module.HEAP8.length") / 1e6,
        "The page's heap, in MB": tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        "The tab's process, in MB": max(map(private_megabytes, tabs)),
    }


def run(scratch):
    build_site(scratch / "site")
    with sync_playwright() as playwright, StaticHost(scratch / "site") as host:
        persistent = PersistentBrowser(playwright, scratch / "profile")
        phone = persistent.phone.open(host.address)
        wait_until_cached(phone.page, *LAST_CACHED)
        phone.reload().tap("New match: Stray Cat")
        for name in PLAYERS:
            phone.type("Player's name", name)
        samples = []
        while phone.taps < TAPS:
            play_three_matches(phone)
            samples.append(sample(persistent))
        persistent.close()
    print(f"Memory over {phone.taps} taps and {3 * len(samples)} matches")
    for name in samples[0]:
        values = [each[name] for each in samples]
        print(f"{name}:", *(f"{value:.0f}" for value in values))
        report("  At the end, against half way", values[-1], values[len(values) // 2 - 1], 1.1, "")
