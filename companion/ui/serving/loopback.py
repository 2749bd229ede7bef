"""The app in a browser on this computer."""

import socket

from companion.ui.serving.listening import flet_application, server_for
from companion.ui.site import OwnSite

USUAL_PORT = 8550
_LARGEST_MESSAGE = 256 * 2**20


async def serve(site: OwnSite, listener: socket.socket) -> None:
    await server_for(flet_application(site.open), _LARGEST_MESSAGE).serve([listener])
