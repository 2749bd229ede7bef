"""Sharing tables on the local network. Nothing listens there until someone asks for it."""

import asyncio
import atexit
import ipaddress
import socket
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace

import flet as ft
import ifaddr
import uvicorn
from flet_web.fastapi import app_manager

from companion.app.library import Library, News
from companion.app.sharing import Role, Share, Sharing
from companion.core.refusal import Refusal
from companion.ui.guest_site import GuestSite
from companion.ui.newsdesk import NO_MATCH, Newsdesk
from companion.ui.serving.guards import GuestGuard
from companion.ui.serving.listening import flet_application, listen, listen_near, server_for
from companion.ui.shell import Shell

USUAL_PORT = 8551
LARGEST_MESSAGE = 64 * 1024
# A guest who comes back later simply gets a new session at the same table.
_SESSION_SECONDS = 5


class Hosting:
    def __init__(
        self,
        library: Library,
        newsdesk: Newsdesk,
        address: str | None = None,
        port: int | None = None,
    ) -> None:
        self._library = library
        self._newsdesk = newsdesk
        self._address = address
        self._port = port
        self._listener: socket.socket | None = None
        self._origin = ""
        self._serving: tuple[uvicorn.Server, asyncio.Task[None]] | None = None

    @property
    def listening(self) -> bool:
        return self._listener is not None

    def link(self, share: Share, role: Role) -> str:
        return f"{self._origin}/?key={share.key(role)}"

    async def prepare(self, match_id: str | None = None) -> Share:
        """Opens the port and makes the links. Without a match, they are those of last time, and
        lead to the match in play."""
        library = self._library
        sharing = await library.sharing.read()
        if self._listener is None:
            address = self._address or home_address()
            wanted = sharing.port or USUAL_PORT
            self._listener = (
                listen_near(address, wanted) if self._port is None else listen(address, self._port)
            )
            self._origin = f"http://{address}:{self._listener.getsockname()[1]}"
        if match_id is None:
            running = await library.running_ids()
            match_id = (
                sharing.shares[-1].match_id if sharing.shares else next(iter(running), NO_MATCH)
            )
            if running and match_id not in running and not sharing.of(running[0]):
                await self.move(match_id, running[0])
                match_id = running[0]
        port, chosen = self._listener.getsockname()[1], match_id
        sharing = await library.sharing.change(lambda s: replace(s.opening(chosen), port=port))
        return next(share for share in sharing.shares if share.match_id == chosen)

    async def serve(self) -> None:
        """Answers guests, if a port has been prepared."""
        if self._listener and not self._serving:
            application = GuestGuard(
                flet_application(self._welcome, _SESSION_SECONDS), self._library.sharing.read
            )
            # This server comes and goes, so it leaves signals and Flet's housekeeping alone.
            server = server_for(application, LARGEST_MESSAGE, lifespan="off")
            server.capture_signals = nullcontext  # type: ignore[method-assign,assignment]
            await app_manager.start()
            atexit.register(app_manager.delete_temp_dirs)
            self._serving = server, asyncio.create_task(server.serve([self._listener]))

    async def share(self, match_id: str | None) -> Share:
        share = await self.prepare(match_id)
        await self.serve()
        return share

    async def renew(self, match_id: str) -> None:
        await self._change(match_id, lambda sharing: sharing.renewing(match_id))

    async def withdraw(self, match_id: str) -> None:
        if not (await self._change(match_id, lambda sharing: sharing.closing(match_id))).shares:
            await self.stop()

    async def move(self, old: str, new: str) -> None:
        await self._change(old, lambda sharing: sharing.moving(old, new))

    async def take_along(self, new: str, after: str | None) -> None:
        """Guests follow a rematch, and any new match if their own table is idle."""
        shares = (await self._library.sharing.read()).shares
        if after is None and shares and self.listening:
            idle = shares[-1].match_id not in await self._library.running_ids()
            after = shares[-1].match_id if idle else None
        if after is not None and any(share.match_id == after for share in shares):
            await self.move(after, new)

    async def stop(self) -> None:
        if self._serving:
            server, task = self._serving
            server.should_exit = True
            await task
        if self._listener:
            self._listener.close()
        self._listener = self._serving = None

    async def _change(self, match_id: str, change: Callable[[Sharing], Sharing]) -> Sharing:
        sharing = await self._library.sharing.change(change)
        self._library.announce(News(match_id))
        return sharing

    async def _welcome(self, page: ft.Page) -> None:
        # The guard has mounted this socket under its key.
        await Shell(page, GuestSite(self._library, self._newsdesk, page.name)).start()


def home_address() -> str:
    """This computer's address on a private network. Home Wi-Fi goes before VPNs and containers."""
    found = [
        address
        for adapter in ifaddr.get_adapters()
        for address in (
            ipaddress.IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)
        )
        if address.is_private and not address.is_loopback and not address.is_link_local
    ]
    if not found:
        raise Refusal("no-network")
    return str(min(found, key=lambda address: {192: 0, 10: 1}.get(address.packed[0], 2)))
