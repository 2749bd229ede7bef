"""A connection is lost at each moment of a tap, and the page comes back to the true table."""

import time

import pytest

from tests.support.browser import ON_LOOPBACK
from tests.support.move_notation import entries
from tests.support.proxy import Proxy, wait_rejoined
from tests.support.simulated_games import NAMES
from tests.support.stored_matches import store_match, stored


@pytest.fixture
def through():
    proxies = []

    def start(link):
        proxies.append(Proxy(link))
        return proxies[-1]

    yield start
    for proxy in proxies:
        proxy.close()


class Table:
    """Undo and Redo in turn, so that the tap can be made any number of times."""

    def __init__(self, phone, proxy, folder, match_id):
        self.phone, self.proxy = phone, proxy
        self._stored = lambda: stored(folder, match_id)

    @property
    def revision(self):
        return self._stored().revision

    def aim(self):
        self._point = self.phone.centre_of("Redo" if self._stored().redoable else "Undo")
        self._before = self.revision

    def tap(self):
        self.phone.page.mouse.click(*self._point)

    def wait_until_saved(self):
        for _ in range(400):
            if self.revision > self._before:
                return
            time.sleep(0.1)
        raise AssertionError("the tap was never saved")

    def shows_stored_match(self, counted):
        self.phone.sees(f"Ben: {self._stored().match.standing.scores[1]} point")
        assert self.revision - self._before in counted


def lost_before_it_is_sent(table):
    table.proxy.stall("up", "down")
    table.tap()
    table.proxy.cut()
    table.phone.wait_disconnected()
    return {0}


def saved_but_never_answered(table):
    table.proxy.stall("down")
    table.tap()
    table.wait_until_saved()
    table.proxy.cut()
    table.phone.wait_disconnected()
    return {1}


def answered_late(table):
    table.proxy.stall("down")
    table.tap()
    table.wait_until_saved()
    table.phone.wait_disconnected()
    return {1}


def delivered_late(table):
    table.proxy.stall("up", "down")
    table.tap()
    table.phone.wait_disconnected()
    table.proxy.restore()
    table.wait_until_saved()
    return {1}


def half_open_before_it_is_sent(table):
    table.proxy.forget()
    table.tap()
    table.phone.wait_disconnected()
    return {0}


def half_open_once_it_is_saved(table):
    table.proxy.stall("down")
    table.tap()
    table.wait_until_saved()
    table.proxy.forget()
    table.phone.wait_disconnected()
    return {1}


CUTS = [
    lost_before_it_is_sent,
    saved_but_never_answered,
    answered_late,
    delivered_late,
    half_open_before_it_is_sent,
    half_open_once_it_is_saved,
]


@pytest.mark.parametrize("who", ["guest", "host"])
@pytest.mark.long
def test_a_page_comes_back_from_every_cut(serve, new_phone, through, folder, who):
    journal = store_match(folder, "stray-cat", NAMES[:2], entries("land 2, chase, hold 1"))
    server = serve(*ON_LOOPBACK)
    proxy = through(server.links[0] if who == "guest" else f"{server.address}/#/match/{journal.id}")
    table = Table(new_phone(proxy.link), proxy, folder, journal.id)
    for cut in CUTS:
        table.aim()
        counted = cut(table)
        proxy.restore()
        wait_rejoined(table.phone)
        table.shows_stored_match(counted)
        # The page must also take taps again, not only show the right match.
        table.phone.page.wait_for_timeout(500)
        table.aim()
        table.tap()
        table.wait_until_saved()
        table.shows_stored_match({1})
        table.phone.page.wait_for_timeout(500)


@pytest.mark.long
def test_a_guest_keeps_their_ring_and_is_told_when_sharing_ends(serve, new_phone, folder):
    store_match(folder, "stray-cat", NAMES[:2])
    server = serve(*ON_LOOPBACK)
    guest = new_phone(server.links[0])

    def wait_until_place_1_is_at(point):
        for _ in range(400):
            if guest.centre_of("Place 1") == pytest.approx(point, abs=2):
                return
            guest.page.wait_for_timeout(100)
        raise AssertionError("the ring is turned another way")

    turned = guest.centre_of("Place 2")
    guest.tap("Turn the ring", changes=False)
    wait_until_place_1_is_at(turned)
    guest.page.wait_for_function("JSON.stringify(localStorage).includes('turned')")
    guest.reload()
    wait_until_place_1_is_at(turned)

    new_phone(f"{server.address}/#/invite").activate("Stop sharing")
    guest.page.get_by_text("Sharing has ended").wait_for()
