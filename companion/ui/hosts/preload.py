"""The work of a start that is the same for every user, done once for the offline app's snapshot.

Whatever this leaves in memory is there at every later start. So it must not read the user's data,
the clock or the page, nor draw an id or a lot.
"""

import importlib
import pkgutil
from contextlib import suppress

import flet as ft

from companion.app.index.code_version import code_version
from companion.text.word_files import LANGUAGES, catalogue

# What a start can open with. The other screens are imported as they are opened.
_PACKAGES = ("boards", "screens.home", "screens.match")
_MODULES = (
    *("companion.ui.hosts.cover_digest", "companion.ui.hosts.owner_router", "storage.browser"),
    *("flet.messaging.session", "flet.pubsub.pubsub_hub", "msgpack"),
)


def preload() -> None:
    for name in _MODULES:
        importlib.import_module(name)
    for name in _PACKAGES:
        package = importlib.import_module(f"companion.ui.{name}")
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    for name in ft.__all__:
        # The archive holds only the controls that the app uses.
        with suppress(ImportError):
            getattr(ft, name)
    for language in LANGUAGES:
        catalogue("", language)
    code_version()
