"""Opening an address that holds a key in the user's browser."""

import html
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

_SECONDS_TO_OPEN = 120


@contextmanager
def opened_in_browser(address: str) -> Iterator[None]:
    """Every account can read a browser's arguments. So it is given a page that leads to the
    address, in a folder that only this account can open.
    """
    with ExitStack() as cleanup:
        # If the page cannot be written, the printed address still works.
        with suppress(OSError):
            folder = TemporaryDirectory(prefix="tableside-", dir=_readable_by_browser())
            page = Path(cleanup.enter_context(folder), "open.html")
            page.write_text(_leading_to(address), "utf-8")
            removal = threading.Timer(_SECONDS_TO_OPEN, folder.cleanup)
            removal.start()
            cleanup.callback(removal.cancel)
            threading.Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()
        yield


def _readable_by_browser() -> Path | None:
    """A browser from a snap, as on Ubuntu, sees neither /tmp nor the home folder's hidden files."""
    return Path.home() if (Path.home() / "snap").is_dir() else None


def _leading_to(address: str) -> str:
    target = html.escape(address)
    return (
        f'<!DOCTYPE html><meta http-equiv="refresh" content="0; url={target}">'
        f'<title>Tableside</title><a href="{target}">Tableside</a>'
    )
