"""Opening a port and serving Flet's web client on it."""

import asyncio
import errno
import mimetypes
import socket
import sys
from contextlib import suppress
from http import HTTPStatus
from typing import Literal, cast

import flet as ft
import flet_web.fastapi
import uvicorn
from starlette.routing import WebSocketRoute
from starlette.types import ASGIApp, Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from companion.asset_folder import ASSETS
from companion.core.refusal import Code, Refusal
from companion.ui.hosts.server.connection import Connections, Main

LOOPBACK = "127.0.0.1"
# Python reads these from Windows' registry, where `.js` can be `text/plain`. Browsers refuse a
# module of that type, and Flutter's renderer is one.
_FILE_TYPES = {".js": "text/javascript", ".html": "text/html", ".json": "application/json"}
_SOCKET = "tableside.socket"


def listen(host: str, port: int) -> socket.socket:
    """Opens a listening socket. Port 0 means any free port."""
    listener = socket.socket()
    # On Windows this option would let two programs share the port.
    if sys.platform != "win32":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise Refusal(Code.PORT_BUSY, port=port) from error
        raise Refusal(Code.CANNOT_LISTEN, port=port, detail=error.strerror) from error
    return listener


def listen_near(host: str, usual: int) -> socket.socket:
    """The usual port, or any other if that is taken."""
    try:
        return listen(host, usual)
    except Refusal:
        return listen(host, 0)


def flet_application(main: Main, session_seconds: int) -> ASGIApp:
    """With 0 seconds, a page that comes back always gets a new session."""
    for extension, file_type in _FILE_TYPES.items():
        mimetypes.add_type(file_type, extension)
    application = flet_web.fastapi.app(
        main,
        assets_dir=str(ASSETS),
        app_name="Tableside",
        web_renderer=ft.WebRenderer.CANVAS_KIT,
        route_url_strategy=ft.RouteUrlStrategy.HASH,
        no_cdn=True,
    )
    application.router.routes.insert(0, WebSocketRoute("/ws", Connections(main, session_seconds)))
    return cast(ASGIApp, application)


class Server(uvicorn.Server):
    """Opens its port again if that closes. On Windows, asyncio closes it when a connection is
    dropped just as it is being accepted (https://github.com/python/cpython/issues/93821)."""

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        assert sockets, "It serves one port, which `listen` has opened."
        self._listener = sockets[0]
        self._endpoint = self._listener.getsockname()
        await super().startup(sockets)

    async def on_tick(self, counter: int) -> bool:
        if self._listener.fileno() == -1:
            with suppress(Refusal):
                self._listener = listen(*self._endpoint)
                loop = asyncio.get_running_loop()
                self.servers.append(await loop.create_server(self._protocol, sock=self._listener))
        return await super().on_tick(counter)

    def _protocol(self) -> asyncio.Protocol:
        return self.config.http_protocol_class(  # type: ignore[call-arg]
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )


class _Socket(WebSocketsSansIOProtocol):
    """Uvicorn has one limit on messages for a whole port. This lets a guard raise one socket's."""

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if self.response.status_code == HTTPStatus.SWITCHING_PROTOCOLS:
            self.scope["state"][_SOCKET] = self.conn


def allow_messages_up_to(largest: int, scope: Scope) -> None:
    """From the socket's second message on, as it is already waiting for the first."""
    scope["state"][_SOCKET].max_message_size = largest


def message_for_pick(megabytes: int) -> int:
    """Picked files arrive as one message, which also holds their names."""
    return (megabytes + 1) * 2**20


def server_for(
    application: ASGIApp, largest_message: int, lifespan: Literal["on", "off"]
) -> Server:
    config = uvicorn.Config(
        application,
        ws=_Socket,
        ws_max_size=largest_message,
        lifespan=lifespan,
        log_level="warning",
        proxy_headers=False,
        timeout_graceful_shutdown=1,
    )
    return Server(config)
