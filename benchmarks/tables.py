"""Shared tables: the server's work for each screen, and its memory over a long run."""

import asyncio
import gc
import random
import re
import time
from pathlib import Path

from benchmarks.measuring import medians, report
from companion.app.library.data_folder import open_library
from companion.ui.hosts.guest_router import GuestRouter
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.screens.match import session_screen
from tests.support.simulated_games import NAMES
from tests.support.stored_matches import create_match
from tests.support.window import Window, settle

TABLES, SCREENS, ENTRIES, WAVES = 20, 6, 1000, 5
# One turn in which nobody scores, so that a match can go on for ever.
TURN = ("Place 3", "Place 1", "Place 2")


async def open_guests(router, match_id, guests):
    key = (await router.library.sharing.change(lambda s: s.opening(match_id))).of(match_id).play
    return [
        await Window.open(GuestRouter(router.library, router.broadcaster, key))
        for _ in range(guests)
    ]


async def all_drawn(windows, revision):
    while any(
        w.journal.revision < revision or w.screen.session.still_showing is not None for w in windows
    ):
        await settle()
    await settle()


async def entry_timer(router, guests):
    journal = await create_match(router.library, "stray-cat", NAMES[:2])
    host = await Window.open(router, f"/match/{journal.id}")
    windows = [host, *await open_guests(router, journal.id, guests)]

    async def one_entry():
        button, host.now = host.button(TURN[host.journal.revision % 3]), host.now + 1
        start = time.perf_counter()
        await host.send(button, "click")
        await all_drawn(windows, host.journal.revision)
        return (time.perf_counter() - start) * 1000

    return one_entry


async def wave(router, ids, revisions, rng):
    """New guests make these entries at every table, and leave. One time in ten, two tap at once."""
    tables = [await open_guests(router, match_id, SCREENS) for match_id in ids]
    everyone = [window for table in tables for window in table]
    for revision in revisions:
        tappers = [w for table in tables for w in rng.sample(table, 2 if rng.random() < 0.1 else 1)]
        await asyncio.gather(*(window.tap(TURN[revision % 3]) for window in tappers))
        await all_drawn(everyone, revision + 1)
    for window in everyone:
        await window.leave()


def megabytes():
    gc.collect()
    return int(re.search(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


async def long_run(router, folder):
    ids = [(await create_match(router.library, "stray-cat", NAMES[:2])).id for _ in range(TABLES)]
    sizes, rng = [], random.Random(1)
    for start in range(0, ENTRIES, ENTRIES // WAVES):
        await wave(router, ids, range(start, start + ENTRIES // WAVES), rng)
        sizes.append(megabytes())
    expected = [int(TURN[number % 3][-1]) - 1 for number in range(ENTRIES)]
    stored = [
        [e.place for e in (await open_library(folder).load(each)).match.entries] for each in ids
    ]
    print(f"Tables with exactly their {ENTRIES:,} entries: {stored.count(expected)} of {TABLES}")
    print("Memory after each wave of guests left, in MB:", *(f"{size:.0f}" for size in sizes))


async def short_visits(router):
    """With few entries, as a long match takes memory of its own while it is open."""
    ids = [(await create_match(router.library, "stray-cat", NAMES[:2])).id for _ in range(TABLES)]
    sizes, rng = [], random.Random(1)
    for revision in range(2 * WAVES):
        await wave(router, ids, [revision], rng)
        sizes.append(megabytes())
    print("Memory after each short visit, in MB:", *(f"{size:.0f}" for size in sizes))
    report("Memory after the last visit, against the second", sizes[-1], sizes[1], 1.2, "MB")


async def measure(folder):
    session_screen.REACTION_SECONDS = 0
    router = OwnerRouter(open_library(folder))
    report(
        "An entry with 7 screens, against 1",
        *await medians(90, await entry_timer(router, 6), await entry_timer(router, 0)),
        8,
    )
    await short_visits(router)
    await long_run(router, folder)


def run(scratch):
    asyncio.run(measure(scratch / "data"))
