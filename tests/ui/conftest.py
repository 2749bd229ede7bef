import pytest

from companion.ui.site import OwnSite
from tests.support.stocking import played
from tests.support.window import Window


@pytest.fixture
def site(library):
    return OwnSite(library)


@pytest.fixture
def table(site):
    """Opens a window on a new match."""

    async def open_table(game, names, entries=(), setup=None, view=None, **window):
        journal = await played(site.library, game, names, entries, setup, view)
        return await Window.open(site, f"/match/{journal.id}", **window)

    return open_table
