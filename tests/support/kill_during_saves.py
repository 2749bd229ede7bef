"""Kills a process as it saves. `python -m tests.support.kill_during_saves DIR KILLS`."""

import asyncio
import os
import random
import signal
import sys
import time
from pathlib import Path

from companion.app.library.data_folder import open_library
from companion.app.match.journal import Journal
from companion.games.penguin_party.entries import Tally
from tests.support.stored_matches import create_match, tally


async def save_for_ever(folder, match_id, confirmations):
    """Finishing the match and undoing that write the index too; a pick writes one file."""
    library = open_library(folder)
    while True:
        journal = await library.load(match_id)
        if journal.match.standing.over:
            change = Journal.undone
        elif journal.revision % 3:
            change = lambda j: j.picking(0, str(j.revision % 10))  # noqa: E731
        else:
            change = lambda j: j.entering(Tally((1, 2)))  # noqa: E731
        journal = await library.change(match_id, change)
        os.write(confirmations, b"%d\n" % journal.revision)


async def check(folder, match_id, confirmed):
    library = open_library(folder)
    journal = await library.load(match_id)
    assert journal.revision in (confirmed, confirmed + 1), (journal.revision, confirmed)
    assert [summary.status async for summary in library.summaries()] == [journal.status]
    assert await library.running_ids() == [match_id] * (journal.status == "running")
    assert not await library.set_aside_files()


def main(folder, kills):
    rng = random.Random(1)
    match_id = asyncio.run(
        create_match(open_library(folder), "penguin-party", ["Aki", "Ben"], [tally(3, 4)])
    ).id
    interrupted = 0
    for _ in range(kills):
        reading, writing = os.pipe()
        if not (child := os.fork()):
            try:
                asyncio.run(save_for_ever(folder, match_id, writing))
            finally:
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            confirmed = [pipe.readline()]
            time.sleep(rng.uniform(0, 0.012))
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            confirmed += pipe.readlines()
        interrupted += bool(os.listdir(folder / ".staging"))
        asyncio.run(check(folder, match_id, int(confirmed[-1])))
    print(interrupted)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
