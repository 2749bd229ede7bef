"""A spreadsheet's import, at 1,000 and 10,000 matches. Each runs in a process of its own."""

import asyncio
import multiprocessing
import random
import time
from datetime import date, timedelta
from itertools import pairwise

from benchmarks.measuring import MATCHES_A_NIGHT, peak_megabytes, report
from companion.app.exchange.formats.sources import source_at
from companion.app.exchange.importing.file_import import import_files
from companion.app.library.data_folder import open_library

NAMES = ("Aki", "Ben", "千恵", "Dana", "Emi", "Farid")
OTHER_COLUMNS = 25
MOST_MEGABYTES = 300


def write_log(path, count):
    """A row for each of four players, among columns that are of no use."""
    rng, others = random.Random(1), range(OTHER_COLUMNS)
    with path.open("w", encoding="utf-8") as file:
        print(
            "game_id,date,game,player,total_points",
            *(f"part_{n}" for n in others),
            sep=",",
            file=file,
        )
        for number in range(count):
            day = date(2026, 12, 20) - timedelta(days=number // MATCHES_A_NIGHT)
            for name in rng.sample(NAMES, 4):
                points = (rng.randrange(100) for _ in range(OTHER_COLUMNS + 1))
                print(number, day, f"Title {number % 7}", name, *points, sep=",", file=file)


def measure(path):
    """Seconds, peak megabytes, and the longest time with no word of progress."""
    times = [time.perf_counter()]

    async def progress(done, total):
        times.append(time.perf_counter())

    result = asyncio.run(
        import_files(open_library(path.with_suffix("")), [source_at(path)], progress)
    )
    times.append(time.perf_counter())
    assert result.outcomes == {"added": int(path.stem)}
    return (
        times[-1] - times[0],
        peak_megabytes(),
        max(later - earlier for earlier, later in pairwise(times)),
    )


def run(scratch):
    figures = []
    for count in (1_000, 10_000):
        write_log(path := scratch / f"{count}.csv", count)
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            figures.append(pool.apply(measure, [path]))
    (few, _, _), (many, megabytes, silence) = figures
    report("Importing a match among 10,000, against 1,000", many / 10, few, 1.5)
    report("Memory for 10,000 matches", megabytes, MOST_MEGABYTES, 1, "MB")
    print(f"All 10,000 took {many:.1f} s, at most {silence:.1f} s of it without progress")
