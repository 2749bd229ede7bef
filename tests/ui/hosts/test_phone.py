"""The link that opens the whole app on the owner's phone. Loopback only."""

import asyncio
import errno
import os
import re
import socket
import zipfile
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import flet as ft
import msgpack
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from companion.app.library.sharing import PHONE_PREFIX, WEB_PREFIX, Share, Sharing, read_sharing
from companion.asset_folder import ASSETS
from companion.cli import main, play
from companion.text.translator import Translator
from companion.ui.hosts.server import hosting as hosting_module
from companion.ui.hosts.server.guards import (
    LINK_ENDED,
    LINK_WAITING,
    MOST_AT_A_TABLE,
    MOST_PICKED_ON_PHONE_MB,
    WRONG_KEYS_A_MINUTE,
)
from companion.ui.hosts.server.hosting import LARGEST_MESSAGE, Hosting
from companion.ui.hosts.server.listening import message_for_pick
from companion.ui.hosts.server.loopback import MOST_PICKED_MB
from companion.ui.runtime.context import TARGET
from companion.ui.runtime.preferences import Preferences
from storage.errors import StorageError
from tests.support.layout import Layout
from tests.support.simulated_games import NAMES
from tests.support.stored_matches import create_match
from tests.support.window import Window

ON_LOOPBACK = ("--lan-address", "127.0.0.1", "--lan-port", "0")


class Runs:
    """Each `start` is a new run of the app. The last one is stopped on the way out."""

    def __init__(self, router):
        self._router = router

    async def start(self, address="127.0.0.1", port=0):
        router = self._router
        if router.hosting:
            await router.hosting.stop()
        router.hosting = Hosting(router.library, router.broadcaster, address, port)
        return router.hosting

    async def __aenter__(self):
        return await self.start()

    async def __aexit__(self, *_):
        await self._router.hosting.stop()


@pytest.fixture
def runs(router):
    return Runs(router)


def key_of(link):
    return link.partition("key=")[2]


def socket_of(link, page="", **options):
    address = f"ws://{urlsplit(link).netloc}/{key_of(link)}/ws?page={page}"
    return connect(address, proxy=None, max_size=None, close_timeout=1, **options)


async def page_at(link):
    parts = urlsplit(link)
    reader, writer = await asyncio.open_connection(parts.hostname, parts.port)
    writer.write(f"GET /?{parts.query} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n".encode())
    answer = (await reader.read()).decode()
    writer.close()
    return int(answer.split()[1]), answer


async def statuses(*links):
    return [(await page_at(link))[0] for link in links]


def registration(session_id="", route="/", *more):
    body = {"session_id": session_id, "page_name": "", "page": {"route": route, "web": True}}
    return b"\0" + msgpack.packb([1, body, *more])


async def next_message(client):
    async with asyncio.timeout(20):
        while (message := await client.recv()) == "":
            pass
    return message


async def register(client, *asked):
    await client.send(registration(*asked))
    return msgpack.unpackb((await next_message(client))[1:], strict_map_key=False)[1]["session_id"]


async def first_screen(client):
    """Answers each call with nothing, until Settings or a guest's waiting screen is drawn."""
    while b"Your data" not in (message := await next_message(client)):
        action, body = msgpack.unpackb(message[1:], strict_map_key=False)
        if Translator()("guest.waiting").encode() in message:
            break
        if "call_id" in body:
            answer = {key: body[key] for key in ("control_id", "call_id")}
            await client.send(
                b"\0" + msgpack.packb([action, answer | {"result": None, "error": None}])
            )
    return message


async def closing_code(client):
    await asyncio.wait_for(client.wait_closed(), 20)
    return client.close_code


async def is_open(client):
    await asyncio.wait_for(await client.ping(), 20)
    return True


async def test_settings_turn_it_on_make_a_new_link_and_turn_it_off(router, runs):
    async with runs as hosting:
        computer = await Window.open(router, "/settings")
        await computer.tap("Use on your phone")
        assert "not encrypted" in computer.text()
        assert not hosting.phone_is_on
        await computer.tap("Turn on")
        await computer.until(lambda: "QR code" in computer.text())
        first = re.search(r"QR code for (\S+)", computer.text())[1]
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?key=[\w-]{22,}", first)
        assert "open to your phone" in (await Window.open(router)).text()
        assert "A table is shared" not in (await Window.open(router)).text()

        async with socket_of(first) as phone:
            await computer.tap("Make a new link")
            assert await closing_code(phone) == LINK_ENDED
        await computer.until(lambda: first not in computer.text())
        second = re.search(r"QR code for (\S+)", computer.text())[1]
        assert await statuses(first, second) == [403, 200]
        assert "On the computer, choose" in (await page_at(first))[1]

        async with socket_of(second) as phone:
            await computer.tap("Turn off")
            assert await closing_code(phone) == LINK_ENDED
        await computer.until(lambda: "Turn on" in computer.text())
        with pytest.raises(ConnectionRefusedError):
            await page_at(second)
        assert "open to your phone" not in (await Window.open(router)).text()
        assert key_of(await hosting.allow_phone()) not in first + second


async def test_after_a_restart_only_what_is_asked_for_works_and_with_the_same_key(runs):
    async with runs as hosting:
        phone, guest = key_of(await hosting.allow_phone()), (await hosting.share(None)).play
        hosting = await runs.start()
        await hosting.serve()
        assert (hosting.phone_is_on, hosting.listening, hosting.address) == (False, False, "")
        await hosting.allow_phone()
        assert await statuses(*map(hosting.link_with, (phone, guest))) == [200, LINK_WAITING]
        hosting = await runs.start()
        await hosting.share(None)
        assert await statuses(*map(hosting.link_with, (phone, guest, ""))) == [
            LINK_WAITING,
            200,
            403,
        ]


async def test_a_link_waits_for_the_host_without_counting_as_wrong_until_it_is_ended(runs):
    async with runs as hosting:
        names = [f"table{n}" for n in range(WRONG_KEYS_A_MINUTE)]
        keys = [(await hosting.share(name)).play for name in names]
        hosting = await runs.start()
        link = await hosting.allow_phone()
        links = [hosting.link_with(key) for key in keys]
        assert await statuses(*links, link) == [LINK_WAITING] * len(links) + [200]
        with pytest.raises(InvalidStatus, match=str(LINK_WAITING)):
            await socket_of(links[0])
        await hosting.share(names[0])
        assert await statuses(*links[:2]) == [200, 403]
        await hosting.withdraw()
        assert await statuses(links[0]) == [403]


async def test_a_bookmark_lasts_as_the_port_is_kept(runs, monkeypatch):
    monkeypatch.setattr(hosting_module, "USUAL_PORT", 0)
    async with runs:
        links = [await (await runs.start(port=None)).prepare_phone() for _ in range(2)]
    assert links[0] == links[1]


async def test_ending_one_kind_of_link_leaves_the_other(runs):
    async with runs as hosting:
        link, guest = await hosting.allow_phone(), hosting.link(await hosting.share(None), "play")
        async with socket_of(link) as phone, socket_of(guest) as player:
            await hosting.withdraw()
            assert await closing_code(player) == LINK_ENDED
            assert await is_open(phone)
            guest = hosting.link(await hosting.share(None), "play")
            async with socket_of(guest) as player:
                await hosting.withdraw_phone()
                assert await closing_code(phone) == LINK_ENDED
                assert await is_open(player)
        assert await statuses(link, guest) == [403, 200]


async def test_turning_it_on_while_it_is_closing_leaves_it_on(runs):
    async with runs as hosting:
        await hosting.share(None)
        _, link = await asyncio.gather(hosting.withdraw(), hosting.allow_phone())
        assert await statuses(link) == [200]


async def test_only_the_phones_key_opens_the_owners_screens_or_resumes_their_session(runs):
    async with runs as hosting:
        link, share = await hosting.allow_phone(), await hosting.share(None)
        async with socket_of(link, "same") as phone:
            session = await register(phone, "", "/settings")
            assert b"Your data" in await first_screen(phone)
            async with socket_of(hosting.link(share, "play"), "same") as guest:
                await register(guest)
                assert await is_open(phone)
        for role in ("play", "watch"):
            async with socket_of(hosting.link(share, role)) as guest:
                assert await register(guest, session, "/settings") != session
                assert b"Your data" not in await first_screen(guest)
            async with socket_of(hosting.link(share, role)) as guest:
                await guest.send(registration(session, "/settings", "one more"))
                assert await closing_code(guest) == 1001
        assert await statuses(hosting.link_with(PHONE_PREFIX + share.play)) == [403]
        async with socket_of(link) as phone:
            assert await register(phone, session) == session
        await hosting.renew_phone()
        async with socket_of(await hosting.allow_phone()) as phone:
            assert await register(phone, session) != session


async def test_the_key_is_checked_for_every_message(runs, library):
    async with runs as hosting, socket_of(await hosting.allow_phone()) as phone:
        await register(phone)
        await library.sharing.change(Sharing.with_new_phone_key)
        await phone.send(b"\0" + msgpack.packb([4, {"id": 1, "props": {}}]))
        assert await closing_code(phone) == LINK_ENDED


async def test_it_passes_the_origin_check_and_the_limit_on_wrong_keys(runs):
    async with runs as hosting:
        link = await hosting.allow_phone()
        with pytest.raises(InvalidStatus, match="403"):
            await socket_of(link, origin="https://other.example")
        wrong = [f"{link}{n}" for n in range(WRONG_KEYS_A_MINUTE)]
        assert await statuses(*wrong, link) == [403] * WRONG_KEYS_A_MINUTE + [429]


async def test_a_full_table_leaves_room_for_the_phone(runs):
    async with runs as hosting:
        link, guest = await hosting.allow_phone(), hosting.link(await hosting.share(None), "play")
        guests = [await socket_of(guest) for _ in range(MOST_AT_A_TABLE)]
        assert await statuses(guest, link) == [503, 200]
        await asyncio.gather(*(each.close() for each in guests))


async def test_only_the_phone_may_send_large_messages(runs):
    def of_size(size):
        return b"\0" + msgpack.packb([3, {"target": 0, "name": "none", "data": bytes(size)}])

    async with runs as hosting:
        link, guest = await hosting.allow_phone(), hosting.link(await hosting.share(None), "play")
        async with socket_of(link) as phone, socket_of(guest) as player:
            await register(phone), await register(player)
            await phone.send(of_size(MOST_PICKED_ON_PHONE_MB * 2**20))
            assert await is_open(phone)
            await player.send(of_size(LARGEST_MESSAGE))
            assert await closing_code(player) == 1009
            await phone.send(of_size(message_for_pick(MOST_PICKED_ON_PHONE_MB)))
            assert await closing_code(phone) == 1009


def test_the_page_knows_the_servers_prefix_and_limits():
    script = (ASSETS / "served.js").read_text("utf-8")
    assert f'startsWith("{PHONE_PREFIX}")' in script
    assert f'startsWith("{WEB_PREFIX}")' in script
    for each in (script, (ASSETS / "refused.js").read_text("utf-8")):
        assert f"LINK_WAITING = {LINK_WAITING};" in each
    assert f"isPhone ? {MOST_PICKED_ON_PHONE_MB} : {MOST_PICKED_MB};" in script


async def test_the_phone_shows_neither_its_code_nor_the_folder_and_can_end_its_link(
    router, runs, folder
):
    async with runs as hosting:
        link = await hosting.allow_phone()
        computer = await Window.open(router, "/settings")
        phone = await Window.open(hosting.phone_router, "/settings")
        assert str(folder) in computer.text()
        assert str(folder) not in phone.text()
        assert "kept on the computer" in phone.text()
        assert "open to your phone" not in (await Window.open(hosting.phone_router)).text()
        await computer.tap("Use on your phone")
        await phone.tap("Use on your phone")
        assert key_of(link) in computer.text()
        assert key_of(link) not in phone.text()
        await phone.tap("Turn off")
        assert hosting.phone_is_on
        assert "End this phone's link?" in phone.text()
        await phone.tap("Turn off")
        await computer.until(lambda: "Turn on" in computer.text())


async def test_the_phone_and_the_computer_play_one_match_and_the_phone_shares_it(
    router, runs, monkeypatch
):
    monkeypatch.setattr(hosting_module, "home_addresses", lambda: ["127.0.0.1", "localhost"])
    async with runs:
        hosting = await runs.start(None)
        link = await hosting.allow_phone()
        route = f"/match/{(await create_match(router.library, 'stray-cat', NAMES[:2])).id}"
        computer = await Window.open(router, route)
        phone = await Window.open(hosting.phone_router, route)
        await phone.tap("Place 3", "Hold: Ben")
        await computer.until(lambda: "Ben: 1 point" in computer.text())
        await phone.tap("Menu", "Share", "Another phone", "Share this table")
        await phone.until(lambda: "QR code" in phone.text())
        (share,) = (await router.library.sharing.read()).shares
        assert f"QR code for {hosting.link(share, 'play')}" in phone.text()
        assert "localhost" not in phone.text()
        await computer.go("/invite")
        assert "localhost" in computer.text()
        await phone.tap("Stop sharing")
        await computer.until(lambda: "QR code" not in computer.text())
        assert await statuses(link, hosting.link(share, "play")) == [200, 403]


async def test_files_are_the_phones_while_the_computer_has_a_desktop_window(router, runs):
    async with runs as hosting:
        computer = await Window.open(router, "/settings")
        computer.client.session.apply_page_patch({"web": False, "platform": "linux"})
        phone = await Window.open(hosting.phone_router, "/settings")
        await phone.tap("Back up")
        await phone.until(lambda: "save_file" in dict(phone.client.calls))
        assert dict(phone.client.calls)["save_file"]["src_bytes"].startswith(b"PK")
        assert not {"save_file", "get_directory_path"} & set(dict(computer.client.calls))


@pytest.mark.parametrize("size", [(360, 640), (844, 390)])
async def test_the_code_fits_in_view_and_the_buttons_are_large_enough(router, runs, size):
    await router.save_preferences(Preferences("ja", large_text=True))
    async with runs as hosting:
        await hosting.allow_phone()
        for each in (hosting.phone_router, router):
            window = await Window.open(each, "/settings/phone", size)
            sizes = Layout(window)
            assert min(min(sizes.size(b.parent)) for b in window.buttons()) >= TARGET
        code = max(c.height or 0 for c in window.controls() if isinstance(c, ft.Image))
        assert 240 <= code <= size[1] - 70


async def test_a_device_that_cannot_serve_does_not_offer_it(router):
    window = await Window.open(router, "/settings/phone")
    assert window.route == "/settings"
    assert "Use on your phone" not in window.text()


async def test_without_a_network_settings_say_so_and_it_stays_off(router, runs, monkeypatch):
    monkeypatch.setattr(hosting_module, "home_addresses", list)
    async with runs:
        hosting = await runs.start(None)
        window = await Window.open(router, "/settings/phone")
        await window.tap("Turn on")
        await window.until(lambda: "isn't on a home network" in window.notice)
        assert not hosting.phone_is_on


async def test_a_key_that_cannot_be_stored_leaves_the_port_closed(runs, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    async with runs as hosting:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            with pytest.raises(StorageError):
                await hosting.allow_phone()
        assert not hosting.phone_is_on
        with pytest.raises(ConnectionRefusedError):
            await page_at(hosting.link_with(""))


def test_the_stored_key_is_one_more_field_which_may_be_missing_but_not_short():
    sharing = Sharing((Share.of("a1"),), 8551).with_new_phone_key()
    tables = sharing.to_tables()
    assert read_sharing(tables) == sharing
    assert set(tables) == {"shares", "server"}
    assert sharing.admit(sharing.phone) is None
    assert not any(map(sharing.admits_phone, ("", PHONE_PREFIX, *sharing.shares[0])))
    tables["server"][0]["phone"] = PHONE_PREFIX
    with pytest.raises(ValueError, match="key"):
        read_sharing(tables)
    del tables["server"][0]["phone"]
    assert read_sharing(tables) == Sharing(sharing.shares, 8551)
    assert not read_sharing(tables).admits_phone("")


@pytest.fixture
def command(folder, monkeypatch, capsys):
    """Runs `tableside` with no display, up to where it would start serving."""

    def serve(router, _port):
        asyncio.run(router.hosting.stop())

    monkeypatch.setattr(play, "_run_in_browser", serve)
    monkeypatch.setattr("companion.ui.hosts.desktop.prepare_window", lambda: "no display")

    def run(*arguments, language="C"):
        monkeypatch.setenv("LC_ALL", language)
        # Playwright may have left a running event loop in this thread.
        with ThreadPoolExecutor() as thread:
            status = thread.submit(main, ["--data-dir", str(folder), *arguments]).result()
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(("language", "words"), [("C", "not private"), ("ja_JP", "暗号化されず")])
def test_the_command_prints_a_code_a_link_and_a_caution(command, language, words):
    status, printed, _ = command("--phone", *ON_LOOPBACK, language=language)
    assert status == 0
    assert "█" in printed
    assert words in printed
    assert len(re.findall(r"http://127\.0\.0\.1:\d+/\?key=\S+", printed)) == 1


def test_with_lan_it_prints_the_guests_links_first_and_all_on_one_port(command):
    links = re.findall(r"http://\S+", command("--phone", "--lan", *ON_LOOPBACK)[1])
    assert [key_of(link).startswith(PHONE_PREFIX) for link in links] == [False, False, True]
    assert len({urlsplit(link).port for link in links}) == 1
    assert PHONE_PREFIX not in command("--lan", *ON_LOOPBACK)[1]


def test_a_busy_port_no_network_and_no_server_are_each_named(command, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        status, printed, error = command("--phone", *ON_LOOPBACK[:-1], port)
    assert (status, printed, f"Port {port} is in use" in error) == (1, "", True)
    monkeypatch.setattr(hosting_module, "home_addresses", list)
    status, _, error = command("--phone")
    assert (status, "isn't on a home network" in error) == (1, True)
    monkeypatch.setattr(play, "find_spec", lambda _: None)
    status, _, error = command("--phone")
    assert (status, "no web server" in error) == (1, True)


def test_the_key_is_not_in_a_backup(command, folder, tmp_path):
    key = key_of(re.search(r"http://\S+", command("--phone", *ON_LOOPBACK)[1])[0])
    assert key in (folder / "sharing.json").read_text()
    assert command("export", str(tmp_path / "a.zip"))[0] == 0
    with zipfile.ZipFile(tmp_path / "a.zip") as backup:
        assert backup.namelist()
        assert not any(key.encode() in backup.read(name) for name in backup.namelist())


async def test_a_pick_that_the_page_held_back_is_refused_by_its_limit(router):
    window = await Window.open(router, "/settings")
    name = re.search(r"`(tableside-pick.*?)`", (ASSETS / "served.js").read_text("utf-8"))[1]
    stand_in = {"id": 0, "name": name.replace("${MOST_PICKED_MB}", "32"), "size": 0}
    await window.send(window.shell.device.files._picker, "result", {"files": [stand_in]})
    await window.until(lambda: "more than the 32 MB" in window.notice)
    assert window.route == "/settings"


async def test_turning_it_off_works_on_a_full_disk(router, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    async with Runs(router) as hosting:
        await hosting.share(None)
        link = await hosting.allow_phone()
        window = await Window.open(router, "/settings/phone")
        monkeypatch.setattr(os, "fsync", full)
        await window.tap("Turn off")
        await window.until(lambda: window.notice.startswith("It is off"))
        assert not hosting.phone_is_on
        assert set(await statuses(link)) == {403}
