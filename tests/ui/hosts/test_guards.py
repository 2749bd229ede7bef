"""Our own servers on loopback, over real sockets."""

import contextlib
import time

import msgpack
import pytest
from websockets.exceptions import ConnectionClosed

from companion.ui.hosts.server.guards import MOST_AT_A_TABLE, WRONG_KEYS_A_MINUTE
from companion.ui.hosts.server.hosting import LARGEST_MESSAGE
from tests.support.browser import ON_LOOPBACK, Server
from tests.support.raw_requests import get, refused, registered, socket_of

REGISTER = b"\0" + msgpack.packb([1, {"session_id": "", "page_name": "", "page": {"route": "/"}}])


@pytest.fixture
def server(folder):
    server = Server(folder, *ON_LOOPBACK)
    yield server
    server.kill()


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
    with socket_of(server.address, origin=server.origin) as own:
        assert registered(own)


def test_wrong_secrets_are_refused_and_then_slowed_down(server):
    play, watch = server.links
    site = play.partition("/?")[0]
    assert [get(link)[0] for link in (play, watch, site, f"{site}/history")] == [
        200,
        200,
        403,
        403,
    ]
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


@pytest.mark.parametrize("who", ["host", "guest"])
def test_a_pages_new_socket_ends_its_old_one_and_only_the_host_resumes(server, who):
    link = server.address if who == "host" else server.links[0]
    with socket_of(link, "one") as old, socket_of(link, "two") as other:
        session = registered(old)
        with socket_of(link, "one") as new:
            assert closing_code(old) == 1001
            assert registered(other) != session
            assert (registered(new, session) == session) == (who == "host")


def test_a_quiet_socket_has_a_heartbeat(server):
    with socket_of(server.links[0]) as socket:
        assert [socket.recv(timeout=20) for _ in range(2)] == ["", ""]
