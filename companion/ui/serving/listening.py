"""Opening a port and serving Flet's web client on it."""

import errno
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Literal

import flet as ft
import flet_web.fastapi
import uvicorn
from starlette.types import ASGIApp

from companion.asset_folder import ASSETS
from companion.core.refusal import Refusal

LOOPBACK = "127.0.0.1"


def listen(host: str, port: int) -> socket.socket:
    """Port 0 takes any free one."""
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
            raise Refusal("port-busy", port=port) from error
        raise Refusal("cannot-listen", port=port, detail=error.strerror) from error
    return listener


def listen_near(host: str, usual: int) -> socket.socket:
    """The usual port, or any other if that is taken."""
    try:
        return listen(host, usual)
    except Refusal:
        return listen(host, 0)


def flet_application(main: Callable[[ft.Page], Awaitable[object]], session_seconds: int) -> ASGIApp:
    application: ASGIApp = flet_web.fastapi.app(
        main,
        assets_dir=str(ASSETS),
        app_name="Tableside",
        web_renderer=ft.WebRenderer.CANVAS_KIT,
        route_url_strategy=ft.RouteUrlStrategy.HASH,
        no_cdn=True,
        session_timeout_seconds=session_seconds,
    )
    return application


def server_for(
    application: ASGIApp, largest_message: int, lifespan: Literal["on", "off"]
) -> uvicorn.Server:
    config = uvicorn.Config(
        application,
        ws="websockets-sansio",
        ws_max_size=largest_message,
        lifespan=lifespan,
        log_level="warning",
        proxy_headers=False,
        timeout_graceful_shutdown=1,
    )
    return uvicorn.Server(config)
