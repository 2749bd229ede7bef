import asyncio

import pytest

from companion.app.library.data_folder import open_library
from companion.app.match import turn_clock
from companion.app.match.turn_clock import clock_of
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.runtime import ticker
from tests.support.devices import Device
from tests.support.links import kept, link_of
from tests.support.stored_matches import tally
from tests.support.window import Window, encode, settle

NAMES = ["Ann", "Ben", "Cy"]
A_MINUTE = ("Menu", "Game options", "Turn clock", "Time for each turn: 1:00")
OWN_TIME = ("Menu", "Game options", "Turn clock", "Each player's own time: 5:00")


class FakeTime:
    """Stands in for the device's clock, and for the waits of everything that ticks."""

    def __init__(self):
        self.now, self._waiting = 1_800_000_000_000, []

    async def sleep(self, seconds):
        woken = asyncio.Event()
        self._waiting.append((self.now + round(seconds * 1000), woken))
        await woken.wait()

    async def goes_on(self, seconds, step=100):
        for _ in range(round(seconds * 1000) // step):
            self.now += step
            for due, woken in self._waiting:
                if due <= self.now:
                    woken.set()
            await settle()


@pytest.fixture
def time(monkeypatch):
    fake = FakeTime()
    monkeypatch.setattr(turn_clock, "now", lambda: fake.now)
    monkeypatch.setattr(ticker, "asyncio", fake)
    return fake


def shows(window, time):
    return time in window.text().split("\n")


async def test_it_is_off_until_asked_for_and_can_be_put_away(open_match, time):
    window = await open_match("penguin-party", NAMES)
    assert "Pass the turn" not in window.text()
    await window.tap(*A_MINUTE)
    assert shows(window, "1:00")
    await window.tap("Menu", "Game options", "Turn clock", "Put the clock away")
    assert ("Pass the turn" in window.text(), window.journal.view) == (False, {})


async def test_a_countdown_starts_again_for_each_turn_and_goes_off_once(open_match, time):
    window = await open_match("penguin-party", NAMES, setup={"first": 2})
    await window.tap(*A_MINUTE)
    await time.goes_on(20, step=1000)
    assert shows(window, "0:40")
    await window.tap("Pass the turn from Cy")
    assert shows(window, "1:00")
    await time.goes_on(70, step=1000)
    await window.tap("Pause the clock", "Run the clock")
    assert shows(window, "Time is up for Ann")
    assert [name for name, _ in window.client.calls].count("vibrate") == 1


async def test_own_time_is_kept_through_turns_pauses_sleep_and_a_restart(open_match, folder, time):
    window = await open_match("penguin-party", NAMES[:2])
    await window.tap(*OWN_TIME)
    for seconds, tap in [(30, "Pass"), (10, "Pass"), (5, "Pause"), (999, "Run")]:
        time.now += seconds * 1000
        await window.tap(tap)
    assert shows(window, "4:25")
    await time.goes_on(100, step=100_000)
    assert shows(window, "2:45")
    time.now += 15_000
    assert shows(await Window.open(OwnerRouter(open_library(folder)), window.route), "2:30")


async def test_a_second_costs_one_small_update_and_builds_no_board(open_match, time, monkeypatch):
    window, sent = await open_match("penguin-party", NAMES), []
    await window.tap(*A_MINUTE)
    await window.tap("Pass", "Pass")
    send, drawing = window.client.send_message, window.app._drawing

    def counted(message):
        sent.append(len(encode(message.body)))
        send(message)

    monkeypatch.setattr(window.client, "send_message", counted)
    await time.goes_on(10)
    assert shows(window, "0:50")
    assert len(sent) == 10
    assert max(sent) < 200
    assert window.app._drawing is drawing
    for stopping in ("Pause", "Run", "Log"):
        await window.tap(stopping)
        sent.clear()
        await time.goes_on(3)
        assert len(sent) == (3 if stopping == "Run" else 0)


async def test_it_is_no_move_and_stays_out_of_links(open_match, router, time):
    window = await open_match("penguin-party", NAMES, [tally(1, 2, 3)])
    before, link = window.journal, await link_of(router.library, window.journal.id)
    await window.tap(*A_MINUTE, "Pass")
    assert (window.journal.revision, window.journal.ancestry) == (before.revision, before.ancestry)
    assert await link_of(router.library, before.id) == link
    await window.tap("Undo")
    assert (window.journal.match.entries, clock_of(window.journal).seat) == ((), 2)
    friend = Device()
    await kept(friend.library, await link_of(router.library, before.id))
    assert clock_of(await friend.only_match()) is None


async def test_it_stops_at_the_end_and_a_rematch_has_none(open_pad, time):
    window = await open_pad("daifugo")
    await window.tap(*OWN_TIME)
    time.now += 60_000
    await window.tap("Menu", "More", "Abandon the match")
    assert "Pass the turn" not in window.text()
    time.now += 600_000
    await window.tap("Undo")
    assert (shows(window, "4:00"), "Run the clock" in window.text()) == (True, True)
    await window.screen.session.move(lambda j: j.entering({"type": "end", "winners": [0]}))
    window.app.draw()
    await settle()
    await window.tap("Rematch")
    assert (window.journal.status, clock_of(window.journal)) == ("running", None)


async def test_the_turn_passes_over_someone_who_has_left(open_pad, time):
    window = await open_pad("catan", entries=[{"type": "leave", "seat": 1}])
    await window.tap(*A_MINUTE, "Pass the turn from Ann")
    assert window.shell.overlays.announcement == "Cy's turn"


async def test_a_guest_passes_the_turn_and_a_watcher_sees_it(shared, time):
    host, player, watcher = await shared("penguin-party", NAMES)
    await host.tap(*A_MINUTE)
    player.shell.overlays.close_dialog()
    player.app.draw()
    await player.until(lambda: "Pass the turn from Ann" in player.text())
    await player.until(player.screen.reaction_time.done)
    await player.tap("Pass the turn from Ann")
    await watcher.until(lambda: "Ben's turn" in watcher.text())
    assert "Pause the clock" not in watcher.text()
    assert clock_of(host.journal).seat == 1
