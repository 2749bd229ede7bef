"""Puts matches into a data folder."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from companion.app.catalogue.starting import start_match
from companion.app.library.data_folder import open_library
from companion.core.fields import Fields


async def enter(library, journal, *entries):
    """One action an entry, skipping those that the app has entered by itself."""
    wanted = len(journal.match.moments)
    for raw in entries:
        wanted += 1
        if len(journal.match.moments) < wanted and not _won_without_feeds(journal, raw):
            entry = journal.match.rules.read_entry(Fields(raw), len(journal.seats))
            journal = await library.change(journal.id, lambda j, entry=entry: j.entering(entry))
    return journal


def _won_without_feeds(journal, raw):
    return journal.match.standing.over and raw["type"] == "feed"


async def create_match(library, game, names, entries=(), setup=None, view=None):
    journal = await start_match(library, game, names, setup or {}, view)
    return await enter(library, journal, *entries)


def run(work):
    """`asyncio.run`, usable beside Playwright, which has an event loop running in this thread."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, work).result()


def store_match(folder, game, names, entries=(), setup=None, view=None):
    return run(create_match(open_library(folder), game, names, entries, setup, view))


def stored(folder, match_id):
    return run(open_library(folder).load(match_id))


def tally(*left):
    return {"type": "tally", "left": list(left)}


def contents(folder):
    """Every data file's bytes, to show that nothing changed."""
    return {path: path.read_bytes() for path in folder.rglob("*.json")}
