"""What a request must pass before Flet sees it."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from starlette.datastructures import Headers, MutableHeaders, QueryParams
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from companion.app.library.sharing import PHONE_PREFIX, Sharing, same_key
from companion.ui.hosts.server.listening import allow_messages_up_to, message_for_pick
from companion.ui.hosts.server.refusal_page import refusal_page
from companion.ui.runtime.flet_private import is_registration

MOST_GUESTS = 200
MOST_AT_A_TABLE = 24
WRONG_KEYS_A_MINUTE = 10
# Files picked together on the owner's phone, whose page stands still while Flet's client packs
# them. `assets/served.js` has the same figure.
MOST_PICKED_ON_PHONE_MB = 32
_MOST_ADDRESSES = 1000
_POLICY_VIOLATION = 1008
# `assets/served.js` tells the user, and stops trying.
LINK_ENDED = 4410
# The HTTP status of a link that will work once the host turns it on. Both scripts keep trying.
LINK_WAITING = 423


class Links(NamedTuple):
    working: Sharing
    # From before a restart, and neither asked for nor ended since.
    waiting: Sharing


async def _refuse(scope: Scope, receive: Receive, send: Send, status: int, reason: str) -> None:
    await refusal_page(status, reason)(scope, receive, _with_headers(send))


def _from_another_page(scope: Scope) -> bool:
    """Browsers name the page behind every socket and every scripted request to another site."""
    headers = Headers(scope=scope)
    return headers.get("origin") not in (None, f"http://{headers.get('host')}")


def _with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers["X-Frame-Options"] = "DENY"
            # Our own files keep their names from one version to the next.
            headers["Cache-Control"] = "no-cache"
            # A keep-alive connection that died silently would hang the next request.
            headers["Connection"] = "close"
        await send(message)

    return sending


def _is_public_file(scope: Scope) -> bool:
    """A script, font or picture of the app. No data of the user's is served as a file."""
    return scope["type"] == "http" and "." in scope["path"] and not scope["path"].endswith(".html")


def _key_of(scope: Scope) -> str:
    """The page is at `/?key=<secret>` and its socket at `/<secret>/ws`."""
    if scope["type"] != "websocket":
        # A slash follows it when `/#/history` or the like is added to a printed address.
        return QueryParams(scope["query_string"]).get("key", "").removesuffix("/")
    key, _, endpoint = str(scope["path"])[1:].partition("/")
    return key if endpoint == "ws" else ""


class LoopbackGuard:
    """Keeps out this computer's other accounts, and other pages in the same browser, even if their
    name resolves to this computer.

    It sets no cookie, which a browser would also send to anyone's server on another port. The page
    keeps the key in `localStorage`, and `assets/refused.js` comes back with it.
    """

    def __init__(self, application: ASGIApp, key: str) -> None:
        self._application = application
        self._key = key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._application(scope, receive, send)
        name = Headers(scope=scope).get("host", "").partition(":")[0].lower()
        if name not in ("127.0.0.1", "localhost") or _from_another_page(scope):
            return await _refuse(scope, receive, send, 403, "guard.foreign")
        if not (_is_public_file(scope) or same_key(self._key, _key_of(scope))):
            return await _refuse(scope, receive, send, 403, "guard.key-needed")
        if scope["type"] == "websocket":
            scope = {**scope, "root_path": f"/{self._key}"}
        return await self._application(scope, receive, _with_headers(send))


class NetworkGuard:
    """Guests and the owner's phone have an application each, so they share no session."""

    def __init__(
        self, for_guests: ASGIApp, for_phone: ASGIApp, links: Callable[[], Awaitable[Links]]
    ) -> None:
        self._for_guests, self._for_phone = for_guests, for_phone
        self._links = links
        # Sockets by table. The phone's are apart, so that guests cannot crowd it out.
        self._guests: Counter[str] = Counter()
        self._phones: Counter[str] = Counter()
        self._keys: dict[Send, str] = {}
        # By address: when its minute began, and the wrong keys tried in it.
        self._attempts: dict[str, tuple[float, set[int]]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_socket, key = scope["type"] == "websocket", _key_of(scope)
        if _from_another_page(scope):
            return await _refuse(scope, receive, send, 403, "guard.foreign")
        if _is_public_file(scope):
            return await self._for_guests(scope, receive, _with_headers(send))
        tried = self._wrong_keys(scope["client"][0])
        if len(tried) >= WRONG_KEYS_A_MINUTE:
            return await _refuse(scope, receive, send, 429, "guard.slow-down")
        sharing, waiting = await self._links()
        if is_phone := sharing.admits_phone(key):
            screens, table = self._phones, key
        elif admitted := sharing.admit(key):
            screens, table = self._guests, admitted[0].play
        elif waiting.holds(key):
            why = "guard.phone-waiting" if waiting.admits_phone(key) else "guard.table-waiting"
            return await _refuse(scope, receive, send, LINK_WAITING, why)
        else:
            # Counted by key, so that a phone that retries one old link locks nobody out.
            tried.add(hash(key))
            why = "guard.phone-off" if key.startswith(PHONE_PREFIX) else "refused.not-shared"
            return await _refuse(scope, receive, send, 403, why)
        if screens[table] >= MOST_AT_A_TABLE or screens.total() >= MOST_GUESTS:
            return await _refuse(scope, receive, send, 503, "guard.full")
        if not is_socket:
            # The page is the same for everyone. Its socket decides what it shows.
            return await self._for_guests(scope, receive, _with_headers(send))
        if is_phone:
            allow_messages_up_to(message_for_pick(MOST_PICKED_ON_PHONE_MB), scope)
        application = self._for_phone if is_phone else self._for_guests
        screens[table] += 1
        self._keys[send] = key
        try:
            return await self._serve_socket(application, scope, receive, send, key)
        finally:
            screens -= Counter([table])
            del self._keys[send]

    async def dismiss(self, everyone: bool = False) -> None:
        """Tells those whose link has ended, and closes their sockets."""
        working = (await self._links()).working
        for send, key in list(self._keys.items()):
            if everyone or not working.holds(key):
                with suppress(OSError, RuntimeError, TimeoutError):
                    # A socket that has stopped taking bytes must not hold up the host.
                    await asyncio.wait_for(send({"type": "websocket.close", "code": LINK_ENDED}), 1)

    def _wrong_keys(self, address: str) -> set[int]:
        now = time.monotonic()
        since, keys = self._attempts.pop(address, (now, set()))
        if not keys or now - since >= 60:
            since, keys = now, set()
        self._attempts[address] = since, keys
        if len(self._attempts) > _MOST_ADDRESSES:
            del self._attempts[next(iter(self._attempts))]
        return keys

    async def _serve_socket(
        self, application: ASGIApp, scope: Scope, receive: Receive, send: Send, key: str
    ) -> None:
        """One session a socket, for as long as the key holds."""
        registered = False

        async def checked() -> Message:
            nonlocal registered
            message = await receive()
            if message["type"] != "websocket.receive":
                return message
            if is_registration(message.get("bytes")) in (None, registered):
                code = _POLICY_VIOLATION
            elif not (await self._links()).working.holds(key):
                code = LINK_ENDED
            else:
                registered = True
                return message
            with suppress(OSError, RuntimeError):
                await send({"type": "websocket.close", "code": code})
            return {"type": "websocket.disconnect", "code": code}

        await application({**scope, "root_path": f"/{key}"}, checked, send)
