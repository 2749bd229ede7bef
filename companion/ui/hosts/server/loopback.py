"""The app in a browser on this computer."""

import socket

from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.hosts.server.connection import OWNER_SESSION_SECONDS
from companion.ui.hosts.server.guards import LoopbackGuard
from companion.ui.hosts.server.listening import flet_application, message_for_pick, server_for

USUAL_PORT = 8550
# Files picked for import together. `assets/served.js` has the same figure.
MOST_PICKED_MB = 256


async def serve(router: OwnerRouter, listener: socket.socket) -> None:
    if router.hosting:
        await router.hosting.serve()
    application = LoopbackGuard(flet_application(router.open, OWNER_SESSION_SECONDS))
    await server_for(application, message_for_pick(MOST_PICKED_MB), lifespan="on").serve([listener])
