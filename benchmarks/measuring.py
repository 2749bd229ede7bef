"""Timing helpers, and the sample data that the benchmarks run on."""

import random
import re
import statistics
import time
import uuid
from dataclasses import replace
from datetime import datetime, timedelta
from datetime import time as day_time
from pathlib import Path

from companion.app.basics.period import tonight
from companion.app.index.summary import summarise
from companion.app.library.data_folder import open_library
from companion.app.match.journal_file import file_of, to_tables
from tests.support.sample_data import quick_entries
from tests.support.simulated_games import MATCHES, NAMES
from tests.support.stored_matches import create_match

MATCHES_A_NIGHT = 4
# The 20th of this month, so that this month is as full in every run.
LAST_NIGHT = datetime.combine(tonight().replace(day=20), day_time(19))


def report(name, value, baseline, target, unit="ms"):
    ratio = value / baseline
    verdict = "ok" if ratio <= target else "MISSED"
    figures = f"{value:,.1f} {unit} against {baseline:,.1f}"
    print(f"{name}: {figures}, {ratio:.2f}x (at most {target}x) {verdict}", flush=True)


def peak_megabytes():
    """This process's own. `getrusage` would count that of the process that started it."""
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


async def timed(work):
    start = time.perf_counter()
    await work
    return (time.perf_counter() - start) * 1000


async def medians(repeats, *samplers):
    """Alternates the samplers, so that other load affects all alike. Each sampler returns ms."""
    samples = [[await sampler() for sampler in samplers] for _ in range(repeats)]
    return [statistics.median(column) for column in zip(*samples, strict=True)]


async def library_with_matches(folder, count):
    """Finished matches of both games, four a night, every night back from one date."""
    rng, models, scratch = random.Random(1), [], open_library(folder.with_suffix(".models"))
    for number in range(24):
        game, seat_count = list(MATCHES)[number % 2], rng.choice([2, 3, 4])
        entries = quick_entries(game, rng, seat_count)
        models.append(await create_match(scratch, game, rng.sample(NAMES, seat_count), entries))
    library, roster = open_library(folder), await scratch.roster.read()

    async def fill(transaction, summaries):
        await library.roster.change_within(transaction, lambda _: roster)
        for number in range(count):
            night, order = divmod(number, MATCHES_A_NIGHT)
            started = LAST_NIGHT - timedelta(days=night, minutes=-40 * order)
            identity = str(uuid.UUID(int=rng.getrandbits(128), version=4))
            journal = replace(
                models[number % len(models)], id=identity, started=started.isoformat()
            )
            transaction.put(file_of(journal.id), to_tables(journal))
            await summaries.put(summarise(journal))

    await library.edit(fill)
    return library
