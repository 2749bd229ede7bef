"""Ten thousand matches: opening screens, statistics, import and export."""

import asyncio
import gc
import os
import shutil
import subprocess
import sys
import time

from benchmarks.measuring import LAST_NIGHT, library_with_matches, medians, report, timed
from companion.app.library.data_folder import open_library
from companion.ui.hosts.owner_router import OwnerRouter
from tests.support.browser import ROOT
from tests.support.simulated_games import NAMES
from tests.support.stored_matches import create_match, tally
from tests.support.window import Window

# The child reports its own peak, as one measured from here would count this process's memory.
_MEASURED = """
import pathlib, re, sys
from companion.cli import main
assert main(sys.argv[1:]) == 0
print(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
"""
# Run from a copy of the source. Everything is imported first, as compiling is not the point.
_FIRST_SCREENS = """
import asyncio, pathlib, sys
from benchmarks.scale import opener
async def main():
    for folder in map(pathlib.Path, sys.argv[1:]):
        spent = await opener(folder, "/")() + await opener(folder, "/stats")()
    print(spent)
asyncio.run(main())
"""


def opener(folder, route, *taps):
    """A new library each time, so that nothing is remembered. `taps` choose the period."""

    async def open_page():
        router = OwnerRouter(open_library(folder))
        if not taps:
            return await timed(Window.open(router, route))
        window = await Window.open(router, "/stats")
        await window.tap(*taps)
        await window.go("/settings")
        router.library = open_library(folder)
        return await timed(window.go(route))

    return open_page


def after_tidying(sampler):
    """Otherwise the windows of earlier samples pile up, and collecting them falls on one side."""

    async def sample():
        while Window.opened:
            await Window.opened[-1].leave()
        gc.collect()
        return await sampler()

    return sample


def finisher(folder):
    """The last tap of a match, with its result and the check for records."""

    async def finish():
        library = open_library(folder)
        journal = await create_match(library, "penguin-party", NAMES[:2], [tally(3, 1)])
        window = await Window.open(OwnerRouter(library), f"/match/{journal.id}")
        await window.tap("0 cards", "2 cards")
        spent = await timed(window.tap("Score the round"))
        await library.erase(journal.id)
        return spent

    return finish


async def screens(few, many):
    night = LAST_NIGHT.date()
    pages = {
        "Tonight": ("/",),
        "History": ("/history",),
        "A month's league": ("/stats",),
        "A night's recap": (f"/recap-{night}",),
    }
    for name, page in pages.items():
        times = await medians(25, opener(many, *page), opener(few, *page))
        report(f"{name} with 10,000 matches, against 100", *times, 1.5)
    times = await medians(25, finisher(many), finisher(few))
    report("Finishing a match with 10,000, against 100", *times, 1.5)

    async def read_index():
        return [summary async for summary in open_library(many).summaries()]

    player = (await open_library(many).roster.read()).players[0]
    all_time = {
        "League": ("/stats", "All time"),
        "Ratings": ("/stats/ratings", "All time"),
        "A player's page": (f"/players/{player.id}",),
        "A game's page": ("/stats/game-stray-cat",),
        "The recap": ("/recap-all",),
    }
    for name, page in all_time.items():
        samplers = opener(many, *page), lambda: timed(read_index())
        times = await medians(9, *map(after_tidying, samplers))
        report(f"{name} for all time, against reading the index", *times, 2)


def command(*arguments):
    """Seconds, and peak megabytes."""
    start = time.perf_counter()
    output = subprocess.check_output(
        [sys.executable, "-c", _MEASURED, *arguments], cwd=ROOT, stderr=subprocess.DEVNULL
    )
    return time.perf_counter() - start, int(output.split()[-1]) / 1024


async def after_an_update(scratch):
    """Each sample changes a screen, an importer and a word, and starts a new process."""
    source = shutil.copytree(ROOT / "companion", scratch / "updated" / "companion")

    async def first_screens(folder):
        arguments = [sys.executable, "-c", _FIRST_SCREENS, scratch / "100", scratch / "10000"]
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        return float(subprocess.check_output(arguments, cwd=folder, env=environment))

    async def updated():
        for name in ("ui/routes.py", "app/exchange/logs/dates.py", "text/words/en.json"):
            with (source / name).open("a") as file:
                file.write("\n")
        return await first_screens(source.parent)

    times = await medians(3, updated, lambda: first_screens(ROOT))
    report("Tonight and League after an update, against their usual time", *times, 1.5)


def run(scratch):
    for count in (100, 1000, 10_000):
        asyncio.run(library_with_matches(scratch / str(count), count))
    os.sync()
    asyncio.run(screens(scratch / "100", scratch / "10000"))
    asyncio.run(after_an_update(scratch))
    for verb, folder in (("export", "{}"), ("import", "new-{}")):
        (small, _), (large, peak) = (
            command(verb, scratch / f"{count}.zip", "--data-dir", scratch / folder.format(count))
            for count in (1000, 10_000)
        )
        report(f"{verb.capitalize()} of 10,000, against ten of 1,000", large, 10 * small, 1.2, "s")
        report(f"{verb.capitalize()} of 10,000, peak memory against the limit", peak, 300, 1, "MB")
    again, _ = command("import", scratch / "10000.zip", "--data-dir", scratch / "new-10000")
    report("Importing 10,000 again, against the first time", again, large, 0.5, "s")
