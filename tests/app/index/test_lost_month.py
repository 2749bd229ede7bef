"""A month's index file that is removed is rebuilt by whatever needs it first."""

import pytest

from companion.app.history.queries import Filter, matching, tonight
from tests.support.import_export import imported, record
from tests.support.stored_matches import create_match, tally

FINISHED = [tally(1, 2), tally(1, 2)]


@pytest.fixture
def lose_months(folder):
    return lambda: [path.unlink() for path in folder.glob("index/*")]


async def test_history_and_tonight_rebuild_it(library, lose_months):
    await imported(library, record(*FINISHED, started="2020-03-05"))
    journal = await create_match(library, "penguin-party", ["Aki", "Ben"], FINISHED)
    lose_months()
    assert len(await matching(library, Filter())) == 2
    lose_months()
    assert [each.id for each in await tonight(library)] == [journal.id]


async def test_the_next_match_does_not_begin_the_month_afresh(library, lose_months):
    await create_match(library, "penguin-party", ["Aki", "Ben"], FINISHED)
    lose_months()
    await create_match(library, "stray-cat", ["Aki", "Ben"])
    assert len(await matching(library, Filter())) == 2


async def test_a_month_whose_last_match_is_erased_is_not_missed(library):
    journal = await create_match(library, "stray-cat", ["Aki", "Ben"])
    await library.erase(journal.id)
    assert await library.month_files() == []
    assert not await library.check_files()
