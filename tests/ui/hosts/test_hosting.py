"""Which match the links lead to, when they end, and where they are served. Loopback only."""

import asyncio
import mimetypes
import socket
from types import SimpleNamespace
from unittest.mock import MagicMock

import ifaddr
import msgpack
import pytest
from websockets.asyncio.client import connect

from companion.app.basics import clock
from companion.app.library import network_addresses as addresses
from companion.core.refusal import Refusal
from companion.ui.hosts.server import hosting as hosting_module
from companion.ui.hosts.server.connection import Connections
from companion.ui.hosts.server.guards import LINK_ENDED
from companion.ui.hosts.server.hosting import Hosting
from tests.support.simulated_games import NAMES
from tests.support.stored_matches import create_match, run, tally
from tests.support.window import Window

PAIR = NAMES[:2]


@pytest.fixture
def restart(router):
    """Each call is a new run of the app."""

    async def start(address="127.0.0.1"):
        if router.hosting:
            await router.hosting.stop()
        router.hosting = Hosting(router.library, router.broadcaster, address, 0)
        return router.hosting

    yield start
    run(router.hosting.stop())


@pytest.fixture
def match_at(library, monkeypatch):
    async def start(hour, finished=False):
        monkeypatch.setattr(clock, "now", lambda: f"2026-03-01T{hour}:00:00+09:00")
        rounds = [tally(1, 2)] * 2 if finished else []
        return (await create_match(library, "penguin-party", PAIR, rounds)).id

    return start


def socket_of(hosting, share):
    origin = hosting.link(share, "play").partition("/?")[0].replace("http", "ws")
    return connect(f"{origin}/{share.play}/ws", proxy=None)


async def head(hosting, share, path):
    port = int(hosting.link(share, "play").split(":")[2].partition("/")[0])
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(f"HEAD {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
    answer = await reader.read()
    writer.close()
    return answer.decode()


async def test_a_restart_leads_to_the_match_shared_last_not_to_an_older_one(restart, match_at):
    hosting = await restart()
    await hosting.prepare(await match_at(18))
    await hosting.withdraw()
    share = await hosting.prepare(await match_at(19, finished=True))
    assert await (await restart()).prepare() == share


async def test_after_a_restart_guests_follow_to_a_match_begun_since(restart, match_at):
    share = await (await restart()).prepare(await match_at(18, finished=True))
    later = await match_at(19)
    assert await (await restart()).prepare() == share._replace(match_id=later)


async def test_sharing_a_match_again_makes_it_the_last_one(restart, match_at):
    hosting = await restart()
    first = await hosting.prepare(await match_at(18))
    second = await hosting.prepare(await match_at(19))
    await hosting.prepare(first.match_id)
    hosting = await restart()
    assert await hosting.prepare() == first
    assert await hosting.prepare(second.match_id) == second


async def test_sharing_one_match_revives_no_link_to_another(restart, match_at, library):
    old = await (await restart()).prepare(await match_at(18))
    await (await restart()).prepare(await match_at(19))
    assert (await library.sharing.read()).admit(old.play) is None


async def test_the_invitation_names_its_match_and_stopping_ends_every_link(
    router, restart, open_match
):
    hosting = await restart()
    other = await hosting.share(
        (await create_match(router.library, "penguin-party", ["Cho", "Dan"])).id
    )
    host = await open_match("stray-cat", PAIR)
    await host.tap("Menu", "Share", "Another phone", "Share this table")
    own, also = host.text().split("Also shared")
    assert all(word in own for word in ("Stray Cat", "Aki and Ben"))
    assert all(word in also for word in ("Penguin Party", "Cho and Dan"))
    async with socket_of(hosting, other) as guest:
        await host.tap("Stop sharing")
        await guest.wait_closed()
    assert guest.close_code == LINK_ENDED
    assert (await router.library.sharing.read()).shares == ()


async def test_new_links_end_only_the_old_ones_of_that_match(restart, match_at):
    hosting = await restart()
    first, second = [await hosting.share(await match_at(hour)) for hour in (18, 19)]
    async with socket_of(hosting, first) as ended, socket_of(hosting, second) as kept:
        await hosting.renew(first.match_id)
        await ended.wait_closed()
        await (await kept.ping())
    assert ended.close_code == LINK_ENDED
    await hosting.stop()


async def test_the_invitation_switches_address_and_the_choice_is_kept(router, restart, monkeypatch):
    monkeypatch.setattr(hosting_module, "home_addresses", lambda: ["localhost", "127.0.0.1"])
    hosting = await restart(None)
    share = await hosting.share(None)
    host = await Window.open(router, "/invite")
    assert "QR code for http://localhost:" in host.text()
    await host.tap("127.0.0.1")
    assert "QR code for http://127.0.0.1:" in host.text()
    assert "200 OK" in await head(hosting, share, f"/?key={share.play}")
    hosting = await restart(None)
    await hosting.prepare()
    assert hosting.address == "127.0.0.1"


async def test_without_a_home_network_sharing_is_refused(restart, monkeypatch):
    monkeypatch.setattr(hosting_module, "home_addresses", list)
    with pytest.raises(Refusal, match="no-network"):
        await (await restart(None)).prepare()


@pytest.mark.parametrize(
    ("route", "expected"),
    [
        ("10.0.0.7", ["10.0.0.7", "192.168.56.1", "172.17.0.1"]),
        ("100.64.0.2", ["192.168.56.1", "10.0.0.7", "172.17.0.1"]),
        (OSError("no route"), ["192.168.56.1", "10.0.0.7", "172.17.0.1"]),
    ],
)
def test_the_default_routes_address_comes_first(monkeypatch, route, expected):
    ips = ["127.0.0.1", ("::1", 0, 0), "172.17.0.1", "192.168.56.1", "100.64.0.2", "10.0.0.7"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=each) for each in ips])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    sockets = MagicMock(spec=socket)
    probe = sockets.socket.return_value.__enter__.return_value
    probe.connect.side_effect = route if isinstance(route, OSError) else None
    probe.getsockname.return_value = (route, 1)
    monkeypatch.setattr(addresses, "socket", sockets)
    assert addresses.home_addresses() == expected
    sockets.socket.assert_called_once_with(sockets.AF_INET, sockets.SOCK_DGRAM)
    assert {call[0] for call in probe.method_calls} <= {"connect", "getsockname"}


async def test_scripts_are_served_as_scripts_whatever_the_system_says(restart):
    mimetypes.add_type("text/plain", ".js")
    hosting = await restart()
    assert "text/javascript" in await head(hosting, await hosting.share(None), "/served.js")
    await hosting.stop()


async def test_a_port_that_asyncio_has_closed_is_opened_again(restart):
    hosting = await restart()
    share = await hosting.share(None)
    await head(hosting, share, "/served.js")
    server = hosting._serving.server
    server.servers[0].close()
    for _ in range(400):
        if len(server.servers) == 1:
            await asyncio.sleep(0.05)
    assert "200 OK" in await head(hosting, share, "/served.js")
    await hosting.stop()


async def test_drawing_just_as_the_socket_closes_does_not_raise():
    started, pages = asyncio.Event(), []
    body = {"session_id": "", "page_name": "", "page": {"route": "/"}}
    messages = [
        {"type": "websocket.connect"},
        {"type": "websocket.receive", "bytes": b"\0" + msgpack.packb([1, body])},
    ]

    async def main(page):
        pages.append(page)
        started.set()

    async def receive():
        if messages:
            return messages.pop(0)
        await started.wait()
        return {"type": "websocket.disconnect", "code": 1006}

    async def send(_):
        await asyncio.sleep(0)

    scope = {"type": "websocket", "path": "/ws", "query_string": b"", "headers": []}
    serving = asyncio.create_task(Connections(main, 0)(scope, receive, send))
    await started.wait()
    page, drawings = pages[0], 0
    while not serving.done():
        drawings += 1
        page.title = str(drawings)
        page.update()
        await asyncio.sleep(0)
    await serving
    assert drawings > 0
    assert page.session.connection is None
