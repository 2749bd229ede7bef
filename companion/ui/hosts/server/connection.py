"""One page's socket to Flet, made safe to lose at any moment. `assets/served.js` is its peer."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import flet as ft
from flet_web.fastapi import FletApp, app_manager
from starlette.datastructures import QueryParams
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from companion.ui.runtime.flet_private import asking_for_new_session

Main = Callable[[ft.Page], Awaitable[object]]

_HEARTBEAT_SECONDS = 1
_SECONDS_TO_REGISTER = 20
_GOING_AWAY = 1001
# The owner's session holds unfinished forms, so it is kept for a page that comes back.
OWNER_SESSION_SECONDS = 3600


class Connections:
    """The socket's endpoint. A session is kept for `session_seconds` after its socket has gone."""

    def __init__(self, main: Main, session_seconds: int) -> None:
        self._main = main
        self._session_seconds = session_seconds
        self._by_page: dict[str, _Connection] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = _Connection(self._main, self._session_seconds, receive, send)
        page = QueryParams(scope["query_string"]).get("page") or str(id(connection))
        earlier, self._by_page[page] = self._by_page.get(page), connection
        try:
            # Drop taps still in the earlier socket: the user may have repeated them.
            if earlier:
                await earlier.hang_up()
            await connection.serve(scope)
        finally:
            if self._by_page.get(page) is connection:
                del self._by_page[page]


class _Connection(FletApp):  # type: ignore[misc]
    def __init__(self, main: Main, session_seconds: int, receive: Receive, send: Send) -> None:
        loop = asyncio.get_running_loop()
        super().__init__(loop, app_manager.executor, main, None, session_seconds)
        self._resumable = session_seconds > 0
        self._from_page, self._to_page = receive, send
        self._closed = False

    async def serve(self, scope: Scope) -> None:
        await self._from_page()  # The request to connect.
        await self._send({"type": "websocket.accept"})
        heartbeat = asyncio.create_task(self._heartbeat())
        try:
            # Flet would wait for ever on a socket that has not registered.
            with suppress(TimeoutError):
                async with asyncio.timeout(_SECONDS_TO_REGISTER) as self._timeout:
                    first = await self._receive()
                    if first.get("bytes") and not self._resumable:
                        asked, first = first["bytes"], {**first}
                        first["bytes"] = asking_for_new_session(asked)
                        # One that could not be rewritten may still name someone's session.
                        if first["bytes"] is asked:
                            await self.hang_up()
                    if not self._closed:
                        await self._run_flet(scope, first)
        finally:
            heartbeat.cancel()

    async def hang_up(self) -> None:
        self._closed = True
        await self._send({"type": "websocket.close", "code": _GOING_AWAY})

    def send_message(self, message: object) -> None:
        """Flet drops its queue just before it tells the session. A send in between would raise, and
        end that session's drawing.
        """
        if not self._closed:
            super().send_message(message)

    async def _run_flet(self, scope: Scope, registration: Message) -> None:
        read: list[Message] = [{"type": "websocket.connect"}, registration]

        async def receive() -> Message:
            if read:
                return read.pop(0)
            # Flet reads on only if it has taken the registration.
            self._timeout.reschedule(None)
            return await self._receive()

        async def send(message: Message) -> None:
            if message["type"] != "websocket.accept":
                await self._send(message)

        await self.handle(WebSocket(scope, receive, send))

    async def _receive(self) -> Message:
        message = await self._from_page()
        self._closed = self._closed or message["type"] == "websocket.disconnect"
        return {"type": "websocket.disconnect", "code": _GOING_AWAY} if self._closed else message

    async def _send(self, message: Message) -> None:
        # Flet keeps a session for ever if a send to a closed socket fails.
        with suppress(OSError, RuntimeError):
            await self._to_page(message)

    async def _heartbeat(self) -> None:
        """A lost network closes no socket, and a page cannot see the protocol's own pings."""
        while True:
            await self._send({"type": "websocket.send", "text": ""})
            await asyncio.sleep(_HEARTBEAT_SECONDS)
