"""The app in a browser on this computer."""

import socket
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from companion.app.library.library import Library
from companion.app.library.sharing import SHARING, WEB_PREFIX, new_key
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.hosts.server.connection import OWNER_SESSION_SECONDS
from companion.ui.hosts.server.guards import LoopbackGuard
from companion.ui.hosts.server.listening import flet_application, message_for_pick, server_for
from storage.durable import PRIVATE_FILE
from storage.errors import StorageError

USUAL_PORT = 8550
# Files picked for import together. `assets/served.js` has the same figure.
MOST_PICKED_MB = 256


async def web_key(library: Library) -> str:
    """The stored key of `--web`, or a new one. One that cannot be stored lasts for this run."""
    # In a folder of the user's choice, an earlier release left this file readable by everyone.
    with suppress(OSError):
        Path(library.store.backend.location, SHARING).chmod(PRIVATE_FILE)
    if kept := (await library.sharing.read()).web:
        return kept
    key = new_key(WEB_PREFIX)
    try:
        return (await library.sharing.change(lambda s: replace(s, web=s.web or key))).web
    except StorageError:
        return key


async def serve(router: OwnerRouter, listener: socket.socket, key: str) -> None:
    if router.hosting:
        await router.hosting.serve()
    application = LoopbackGuard(flet_application(router.open, OWNER_SESSION_SECONDS), key)
    await server_for(application, message_for_pick(MOST_PICKED_MB), lifespan="on").serve([listener])
