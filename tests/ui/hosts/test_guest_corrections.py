"""A guest's correction, which does not outlive their connection."""

import pytest

from companion.ui.hosts.guest_router import GuestRouter
from tests.support.stored_matches import tally
from tests.support.window import Window


@pytest.mark.parametrize(
    "taps",
    [("Log", "Ann, R1", "5 cards"), ("Menu", "Fix a mistake", "Set scores", "Ann: +1")],
)
async def test_a_guest_who_comes_back_is_told_that_it_starts_again(shared, router, taps):
    host, guest, _ = await shared("penguin-party", ["Ann", "Ben"], [tally(1, 2)])
    await guest.tap(*taps)
    assert not guest.notice
    route, key = guest.route, (await router.library.sharing.read()).of(host.journal.id).play
    await guest.leave()
    back = await Window.open(GuestRouter(router.library, router.broadcaster, key), route)
    assert back.route == route
    assert "enter it again" in back.text()
