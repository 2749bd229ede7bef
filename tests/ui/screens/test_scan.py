"""The Scan screen and the moving code, with the page's script played by the test."""

import json

import flet as ft
import pytest

from companion.app.basics.period import tonight
from companion.app.exchange.links.encoding import OPEN
from companion.app.exchange.links.moving_code import MovingCode
from companion.app.library.data_folder import open_library
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.runtime.device import Device
from tests.support.cameras import scans
from tests.support.import_export import journals, record
from tests.support.links import ADDRESS, data_of
from tests.support.nights import play_a_night
from tests.support.stored_matches import tally
from tests.support.window import Window, settle

DATA = data_of(record(tally(3, 0)))
LINK = ADDRESS + OPEN + DATA


class Script:
    """Answers a read of the clipboard only when it has something to report."""

    def __init__(self, window):
        self._client, self._waiting = window.client, None
        send = window.client.send_message

        def hold_reads(message):
            if getattr(message.body, "name", "") == "get":
                self._waiting = message.body
            else:
                send(message)

        window.client.send_message = hold_reads

    async def report(self, kind, *texts):
        for _ in range(3):
            await settle()
        call, answer = self._waiting, json.dumps([[kind, each] for each in texts])
        self._client.session.handle_invoke_method_results(
            call.control_id, call.call_id, answer, None
        )
        for _ in range(3):
            await settle()

    @property
    def shows_camera(self):
        *_, last = (arguments for name, arguments in self._client.calls if name == "launch_url")
        return "," in last["url"]


async def scanning(router):
    window = await Window.open(router, "/", (360, 640))
    script = Script(window)
    await window.tap("Scan")
    await settle()
    return window, script


def told(window):
    """What is both on the screen and announced."""
    said = window.shell.overlays.announcement
    assert said in window.text()
    return said


def frame_on(window):
    (image,) = (c for c in window.controls() if isinstance(c, ft.Image) and type(c.src) is bytes)
    return image.src


async def test_a_still_code_opens_its_preview_and_the_camera_stops(router):
    window, script = await scanning(router)
    await script.report("code", "https://example.com/menu")
    assert ("isn't a Tableside code" in told(window), script.shows_camera) == (True, True)
    await script.report("code", LINK, LINK)
    await window.until(lambda: "Nothing is saved" in window.text())
    assert (script.shows_camera, window.notice, await journals(router.library)) == (False, "", [])


async def test_what_is_read_after_leaving_opens_nothing(router):
    window, script = await scanning(router)
    await window.tap("Back")
    await script.report("code", LINK)
    assert (window.route, script.shows_camera) == ("/", False)


@pytest.mark.parametrize(
    ("trouble", "words"),
    [("refused", "isn't allowed"), ("missing", "No camera"), ("busy", "isn't answering")],
)
async def test_trouble_with_the_camera_is_said_and_it_can_be_tried_again(router, trouble, words):
    window, script = await scanning(router)
    await script.report("camera", trouble)
    assert (words in told(window), script.shows_camera) == (True, False)
    await window.tap("Use the camera")
    assert (words in window.text(), script.shows_camera) == (False, True)


async def test_progress_two_transfers_and_damage_are_said(router):
    window, script = await scanning(router)
    one, other = (MovingCode(data_of(bytes(range(256)) * 9 + each)) for each in (b"1", b"2"))
    halves = [each.frame(0).replace("/1/0/", "/2/0/") for each in (one, other)]
    await script.report("code", halves[0])
    assert "1 of 2 parts read" in window.text()
    await script.report("code", halves[1])
    assert "two different codes" in told(window)
    await script.report("code", halves[0].replace("/2/0/", "/2/1/"))
    assert ("damaged" in told(window), window.route) == (True, "/scan")
    await script.report("code", halves[0].replace("/2/0/", "/99/0/"))
    assert "32,000" in told(window)
    await script.report("no-code", "")
    assert "that picture" in told(window)


async def test_paste_starts_in_the_page(router):
    window, script = await scanning(router)
    assert window.button("Paste").action.url == "tableside:paste"
    await window.type("Link", LINK[:-5])
    assert window.notice.startswith("The link is cut short")
    await script.report("pasted", "")
    assert "Press and hold" in window.notice
    await script.report("pasted", f"{LINK[:-9]} Sorry: {LINK}")
    await window.until(lambda: "Under way" in window.text())
    await window.tap("Back")
    assert window.route == "/"


async def test_a_native_build_pastes_and_says_that_it_cannot_scan(router, monkeypatch):
    monkeypatch.setattr(Device, "is_web", False)
    window = await Window.open(router, "/paste", answers={"get": LINK})
    assert (window.route, "Here, paste the link" in window.text()) == ("/scan", True)
    await window.tap("Paste")
    assert "Under way" in window.text()
    assert "launch_url" not in dict(window.client.calls)


async def test_a_night_moves_without_the_screen_being_drawn_again(router, monkeypatch):
    await play_a_night(router.library, 4)
    table = await Window.open(router, f"/recap-{tonight()}/link", (360, 640))
    await table.until(lambda: "Pause" in table.text())
    drawings, first = [], frame_on(table)
    with monkeypatch.context() as patch:
        patch.setattr(table.screen, "build", drawings.append)
        await table.until(lambda: frame_on(table) != first)
    assert drawings == []
    await table.tap("Pause")
    assert "needs any" in table.text()


async def test_with_reduced_motion_a_night_is_stepped_through(router, tmp_path, monkeypatch):
    async def yes(_):
        return True

    monkeypatch.setattr(Device, "reduces_motion", yes)
    await play_a_night(router.library, 4)
    table = await Window.open(router, f"/recap-{tonight()}/link", (360, 640))
    host, script = await scanning(OwnerRouter(open_library(tmp_path / "host")))
    for _ in range(6):
        if host.route == "/scan":
            ((text, version),) = set(scans(frame_on(table)))
            await script.report("code", text)
            await table.tap("Next part")
    await host.until(lambda: "Keep 4 matches" in host.text())
    assert (version, "Pause" in table.text()) == (15, False)
