"""Every merge shows what an oracle that knows each edit's ancestors says it should."""

import pytest

from companion.app.basics import runs
from tests.support.merge_oracle import World, walk_at_random, walk_every_sequence


@pytest.fixture(autouse=True)
def own_runs(monkeypatch):
    """The oracle gives each phone the runs of a process of its own."""
    monkeypatch.setattr(runs, "_last_counts", {})


async def test_every_sequence_of_up_to_four_steps_on_two_phones():
    assert await walk_every_sequence(await World.begin(2), 4) > 4000


@pytest.mark.parametrize("seed", [*range(15), 263])
async def test_three_phones_with_old_files_restarts_and_copied_folders(seed):
    assert await walk_at_random(seed, 3, 30)
