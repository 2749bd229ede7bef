"""Serving guests and the owner's phone on the local network, at one port.

Nothing listens there until someone asks for it, and stored links work only once their kind has been
asked for.
"""

import asyncio
import atexit
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from dataclasses import replace
from typing import Literal, NamedTuple

import flet as ft
import uvicorn
from flet_web.fastapi import app_manager

from companion.app.library.library import EVERY_MATCH, Library, MatchChanged
from companion.app.library.network_addresses import home_addresses
from companion.app.library.sharing import Role, Share, Sharing
from companion.app.playing.shared_matches import match_left_behind, match_to_resume
from companion.core.refusal import Code, Refusal
from companion.ui.hosts.guest_router import GuestRouter
from companion.ui.hosts.layers import layers
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.hosts.server.connection import OWNER_SESSION_SECONDS
from companion.ui.hosts.server.guards import Links, NetworkGuard
from companion.ui.hosts.server.listening import flet_application, listen, listen_near, server_for
from companion.ui.runtime.broadcaster import Broadcaster
from companion.ui.runtime.window import AppWindow
from storage.errors import StorageError

USUAL_PORT = 8551
LARGEST_MESSAGE = 64 * 1024


# The state of the guests' links, or of the phone's. After a start, stored links are waiting.
_State = Literal["waiting", "on", "ended"]


class _Endpoint(NamedTuple):
    address: str
    port: int


class _Serving(NamedTuple):
    guard: NetworkGuard
    server: uvicorn.Server
    task: asyncio.Task[None]


class Hosting:
    def __init__(
        self,
        library: Library,
        broadcaster: Broadcaster,
        address: str | None = None,
        port: int | None = None,
    ) -> None:
        self._library = library
        self._broadcaster = broadcaster
        self._address = address
        self._port = port
        self._listener: socket.socket | None = None
        # Where phones connect, while there is a listener.
        self._endpoint = _Endpoint("", 0)
        self._serving: _Serving | None = None
        self._guests: _State = "waiting"
        self._phone: _State = "waiting"
        # Held while the port opens or closes, which any window can ask for.
        self._changing = asyncio.Lock()
        self.phone_router = OwnerRouter(library, broadcaster=broadcaster)
        self.phone_router.hosting, self.phone_router.on_phone = self, True

    @property
    def listening(self) -> bool:
        """Whether guests can connect."""
        return self._guests == "on"

    @property
    def phone_is_on(self) -> bool:
        return self._phone == "on"

    @property
    def address(self) -> str:
        return self._endpoint.address

    def addresses(self) -> list[str]:
        """The addresses that phones could be given, best first."""
        return [self._address] if self._address else home_addresses()

    def link(self, share: Share, role: Role) -> str:
        return self.link_with(share.key(role))

    def link_with(self, key: str) -> str:
        return f"http://{self.address}:{self._endpoint.port}/?key={key}"

    async def prepare(self, match_id: str | None = None) -> Share:
        """Opens the port and makes the links. Without a match, they are those of last time."""
        library = self._library
        async with self._open_port() as port:
            if not self.listening:
                # Links from before a restart work again only for what is being asked for.
                sharing, running = await library.sharing.read(), await library.running_ids()
                last = [share.match_id for share in sharing.shares[-1:]]
                wanted = [*running, *last] if match_id is None else [match_id]
                await library.sharing.change(lambda s: s.keeping(wanted))
            chosen, left = await match_to_resume(library) if match_id is None else (match_id, None)
            if left is not None:
                await self.move(left, chosen)
            sharing = await library.sharing.change(lambda s: replace(s.opening(chosen), port=port))
            self._guests = "on"
        return sharing.shares[-1]

    async def prepare_phone(self) -> str:
        """Opens the port, and returns the phone's link. It is that of last time, unless ended."""
        async with self._open_port() as port:
            sharing = await self._library.sharing.change(
                lambda s: replace(s if s.phone else s.with_new_phone_key(), port=port)
            )
            self._phone = "on"
        return self.link_with(sharing.phone)

    async def serve(self) -> None:
        """Answers at the port, if one has been prepared."""
        if self._listener and not self._serving:
            guard = NetworkGuard(
                flet_application(self._open_guest, 0),
                flet_application(self.phone_router.open, OWNER_SESSION_SECONDS),
                self._links,
            )
            # This server is stopped and restarted, so it must not own signals or Flet's shutdown.
            server = server_for(guard, LARGEST_MESSAGE, lifespan="off")
            server.capture_signals = nullcontext  # type: ignore[method-assign,assignment]
            await app_manager.start()
            atexit.register(app_manager.delete_temp_dirs)
            task = asyncio.create_task(server.serve([self._listener]))
            self._serving = _Serving(guard, server, task)

    async def share(self, match_id: str | None) -> Share:
        share = await self.prepare(match_id)
        await self.serve()
        return share

    async def allow_phone(self) -> str:
        link = await self.prepare_phone()
        await self.serve()
        self._library.announce(MatchChanged(EVERY_MATCH))
        return link

    async def renew(self, match_id: str) -> None:
        await self._change(EVERY_MATCH, lambda sharing: sharing.renewing(match_id))

    async def renew_phone(self) -> None:
        await self._change(EVERY_MATCH, Sharing.with_new_phone_key)

    async def withdraw(self) -> None:
        """Ends every guest's link, whichever match it leads to."""
        async with self._changing:
            self._guests = "ended"
            await self._end_links(lambda sharing: sharing.keeping(()))

    async def withdraw_phone(self) -> None:
        async with self._changing:
            self._phone = "ended"
            await self._end_links(lambda sharing: replace(sharing, phone=""))

    async def switch(self, address: str) -> None:
        """Serves at another of `addresses`. If that fails, the present one stays."""
        async with self._changing:
            if self._listener is None or address == self.address:
                return
            listener = self._listen(address, self._endpoint.port)
            port = listener.getsockname()[1]
            try:
                await self._library.sharing.change(lambda s: replace(s, address=address, port=port))
            except StorageError:
                listener.close()
                raise
            await self._close()
            self._use(listener, address)
            await self.serve()

    async def move(self, old: str, new: str) -> None:
        await self._change(old, lambda sharing: sharing.moving(old, new))

    async def take_along(self, new: str, after: str | None) -> None:
        if (left := await match_left_behind(self._library, after, self.listening)) is not None:
            await self.move(left, new)

    async def stop(self) -> None:
        """Closes the port. The links stay stored."""
        self._guests = self._phone = "waiting"
        await self._close()

    async def _links(self) -> Links:
        stored = await self._library.sharing.read()

        def that_are(state: _State) -> Sharing:
            shares = stored.shares if self._guests == state else ()
            return Sharing(shares, phone=stored.phone if self._phone == state else "")

        return Links(working=that_are("on"), waiting=that_are("waiting"))

    @asynccontextmanager
    async def _open_port(self) -> AsyncIterator[int]:
        """Opens the port, and closes it again if the links for it could not be stored."""
        async with self._changing:
            if self._listener is None:
                sharing = await self._library.sharing.read()
                if not (addresses := self.addresses()):
                    raise Refusal(Code.NO_NETWORK)
                address = sharing.address if sharing.address in addresses else addresses[0]
                self._use(self._listen(address, sharing.port), address)
            try:
                yield self._endpoint.port
            finally:
                await self._close_if_unused()

    async def _end_links(self, erase: Callable[[Sharing], Sharing]) -> None:
        """Ends links that have been switched off, even if the disk is too full to save that."""
        try:
            await self._library.sharing.change(erase)
        except StorageError as error:
            raise Refusal(Code.NOT_SHARED, "secret-kept") from error
        finally:
            self._library.announce(MatchChanged(EVERY_MATCH))
            if self._serving:
                await self._serving.guard.dismiss()
            await self._close_if_unused()

    async def _close_if_unused(self) -> None:
        if not (self.listening or self.phone_is_on):
            await self._close()

    async def _close(self) -> None:
        if self._serving:
            guard, server, task = self._serving
            await guard.dismiss(everyone=True)
            server.should_exit = True
            await task
        if self._listener:
            self._listener.close()
        self._listener = self._serving = None

    def _listen(self, address: str, last_port: int) -> socket.socket:
        if self._port is None:
            return listen_near(address, last_port or USUAL_PORT)
        return listen(address, self._port)

    def _use(self, listener: socket.socket, address: str) -> None:
        self._listener, self._endpoint = listener, _Endpoint(address, listener.getsockname()[1])

    async def _change(self, match_id: str, change: Callable[[Sharing], Sharing]) -> None:
        await self._library.sharing.change(change)
        self._library.announce(MatchChanged(match_id))
        if self._serving:
            await self._serving.guard.dismiss()

    async def _open_guest(self, page: ft.Page) -> None:
        # The guard has mounted this socket under its key.
        router = GuestRouter(self._library, self._broadcaster, page.name)
        await AppWindow(page, router, layers).start()
