import pytest

from companion.app.library.sharing import ROLES
from companion.ui.hosts.guest_router import GuestRouter
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.hosts.server.hosting import Hosting
from tests.support.stored_matches import create_match
from tests.support.window import Window


@pytest.fixture
def router(library):
    return OwnerRouter(library)


@pytest.fixture
def open_match(router):
    """Opens a window on a new match."""

    async def open_window(game, names, entries=(), setup=None, view=None, **window):
        journal = await create_match(router.library, game, names, entries, setup, view)
        return await Window.open(router, f"/match/{journal.id}", **window)

    return open_window


@pytest.fixture
def open_pad(open_match, request):
    """Opens a window on a new score sheet, by default for the test module's `NAMES`."""

    def open_window(pad, names=None, entries=(), **setup):
        return open_match(
            "score-sheet", names or request.module.NAMES, entries, {"pad": pad, **setup}
        )

    return open_window


@pytest.fixture
def shared(router, open_match):
    """A host, a player and a watcher, with no server between them."""
    router.hosting = Hosting(router.library, router.broadcaster, "127.0.0.1", 0)

    async def open_all(*match, **options):
        host = await open_match(*match, **options)
        sharing = await router.library.sharing.change(lambda s: s.opening(host.journal.id))
        keys = (sharing.of(host.journal.id).key(role) for role in ROLES)
        return host, *[
            await Window.open(GuestRouter(router.library, router.broadcaster, key)) for key in keys
        ]

    return open_all
