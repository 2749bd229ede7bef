"""Guests' screens without a server, for tests that play at a shared table."""

import json

from companion.ui.hosts.guest_router import GuestRouter
from companion.ui.runtime.preferences import Preferences
from tests.support.window import Window, settle


async def seated_guest(router, match_id, name):
    """A guest who has just arrived, or come back, and whose browser remembers their seat."""
    sharing = await router.library.sharing.change(lambda s: s.opening(match_id))
    journal = await router.library.peek(match_id)
    player = next(seat.identity for seat in journal.seats if seat.name == name)
    guests = GuestRouter(router.library, router.broadcaster, sharing.of(match_id).key("play"))
    remembered = json.dumps(vars(Preferences(player=player)))
    return await Window.open(guests, answers={"get": remembered})


async def caught_up(window):
    """Waits until its user has had time to see other screens' moves."""
    await settle()
    await window.until(lambda: window.screen.session.still_showing is None)
