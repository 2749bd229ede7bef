"""Our own servers on loopback, over real sockets."""

import contextlib
import http.client
import time
from types import SimpleNamespace
from urllib.parse import urlsplit

import ifaddr
import msgpack
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from companion.api import Refusal
from companion.ui.serving.guards import MOST_AT_A_TABLE, WRONG_KEYS_A_MINUTE
from companion.ui.serving.hosting import LARGEST_MESSAGE, home_address
from tests.support.browser import ON_LOOPBACK, Server

REGISTER = b"\0" + msgpack.packb([1, {"session_id": "", "page_name": "", "page": {"route": "/"}}])


@pytest.fixture
def server(folder):
    server = Server(folder, *ON_LOOPBACK)
    yield server
    server.kill()


def get(url, **headers):
    parts = urlsplit(url)
    with contextlib.closing(http.client.HTTPConnection(parts.netloc)) as connection:
        connection.request("GET", f"{parts.path or '/'}?{parts.query}", headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers


def socket_of(link, **options):
    parts = urlsplit(link)
    path = f"/{parts.query.removeprefix('key=')}/ws" if parts.query else "/ws"
    return connect(f"ws://{parts.netloc}{path}", proxy=None, **options)


def refused(link, **options):
    with pytest.raises(InvalidStatus) as caught:
        socket_of(link, **options)
    return caught.value.response.status_code


def closing_code(socket):
    with contextlib.suppress(ConnectionClosed):
        while True:
            socket.recv(timeout=20)
    return socket.close_code


def test_the_loopback_server_answers_only_its_own_page(server):
    status, _, headers = get(server.address)
    assert (status, headers["X-Frame-Options"]) == (200, "DENY")
    assert get(server.address, Host=f"localhost:{server.port}")[0] == 200
    assert get(server.address, Host=f"rebound.example:{server.port}")[0] == 403
    for origin in ("https://other.example", "null", "http://127.0.0.1:1"):
        assert refused(server.address, origin=origin) == 403
    with socket_of(server.address, origin=server.address) as own:
        own.send(REGISTER)
        assert own.recv(timeout=20)


def test_wrong_secrets_are_refused_and_then_slowed_down(server):
    play, watch = server.links
    site = play.partition("/?")[0]
    assert [get(link)[0] for link in (play, watch, site, f"{site}/history")] == [200, 200, 403, 403]
    assert refused(site) == refused(play, origin="https://other.example") == 403
    assert {get(f"{play}x")[0] for _ in range(3 * WRONG_KEYS_A_MINUTE)} == {403}
    assert [refused(f"{play}{n}") for n in range(WRONG_KEYS_A_MINUTE)][-1] == 429
    status, page, _ = get(play)
    assert (status, "Wait a minute" in page) == (429, True)


def test_connections_are_capped_and_a_closed_one_makes_room(server):
    play, watch = server.links
    with contextlib.ExitStack() as stack:
        for _ in range(MOST_AT_A_TABLE):
            stack.enter_context(socket_of(watch))
        assert refused(play) == 503
        assert "as many screens as it can take" in get(play)[1]
    assert any(time.sleep(0.2) or get(play)[0] == 200 for _ in range(100))


def test_a_guests_messages_are_capped_and_in_order(server):
    for messages, code in [
        ([bytes(LARGEST_MESSAGE + 1)], 1009),
        ([b"\0junk"], 1008),
        ([REGISTER] * 2, 1008),
    ]:
        with socket_of(server.links[0]) as socket:
            for message in messages:
                socket.send(message)
            assert closing_code(socket) == code


def test_the_home_network_is_chosen_before_others(monkeypatch):
    def with_addresses(*addresses):
        adapter = SimpleNamespace(ips=[SimpleNamespace(ip=each) for each in addresses])
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])

    with_addresses("127.0.0.1", ("::1", 0, 0), "172.17.0.1", "192.168.1.7")
    assert home_address() == "192.168.1.7"
    with_addresses("127.0.0.1")
    with pytest.raises(Refusal, match="no-network"):
        home_address()
