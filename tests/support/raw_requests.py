"""Asks our own servers for a page or a socket, with no browser."""

import contextlib
import http.client
from urllib.parse import urlsplit

import msgpack
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect


def get(url, **headers):
    parts = urlsplit(url)
    with contextlib.closing(http.client.HTTPConnection(parts.netloc)) as connection:
        connection.request("GET", f"{parts.path or '/'}?{parts.query}", headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers


def socket_of(link, page="", **options):
    parts = urlsplit(link)
    path = f"/{parts.query.removeprefix('key=')}/ws" if parts.query else "/ws"
    return connect(f"ws://{parts.netloc}{path}?page={page}", proxy=None, **options)


def refused(link, **options):
    with pytest.raises(InvalidStatus) as caught:
        socket_of(link, **options)
    return caught.value.response.status_code


def registered(socket, session_id=""):
    body = {"session_id": session_id, "page_name": "", "page": {"route": "/"}}
    socket.send(b"\0" + msgpack.packb([1, body]))
    while (message := socket.recv(timeout=20)) == "":
        pass
    return msgpack.unpackb(message[1:], strict_map_key=False)[1]["session_id"]
