"""The app in a browser on this computer."""

import socket

from companion.ui.serving.guards import LoopbackGuard
from companion.ui.serving.listening import flet_application, server_for
from companion.ui.site import OwnSite

USUAL_PORT = 8550
# A file picked for import arrives as one message.
_LARGEST_MESSAGE = 256 * 2**20
_SESSION_SECONDS = 3600


async def serve(site: OwnSite, listener: socket.socket) -> None:
    if site.hosting:
        await site.hosting.serve()
    application = LoopbackGuard(flet_application(site.open, _SESSION_SECONDS))
    await server_for(application, _LARGEST_MESSAGE, lifespan="on").serve([listener])
