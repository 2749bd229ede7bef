"""Tells every window that shows a match what another one did to it."""

import logging
from collections.abc import Callable
from contextvars import copy_context

from companion.app.library.library import EVERY_MATCH, MatchChanged

Listener = Callable[[MatchChanged], object]
# To follow in place of one match: whatever happens to any of them.
ANY_MATCH = "any"


class Broadcaster:
    """Flet's pubsub is per server, so it cannot link the host's window to the guests."""

    def __init__(self) -> None:
        self._followed: dict[Listener, str] = {}

    def publish(self, change: MatchChanged) -> None:
        for listener, match_id in list(self._followed.items()):
            if match_id == ANY_MATCH or change.match_id in (match_id, EVERY_MATCH):
                # Flet keeps the current page in a context variable, which a listener sets.
                try:
                    copy_context().run(listener, change)
                except Exception:
                    # The change is saved, so one dead window must not fail it for the others.
                    logging.getLogger("tableside").exception("A window could not be told")
                    self.follow(listener, None)

    def follow(self, listener: Listener, match_id: str | None) -> None:
        """A listener follows one match at a time, or with None, no match."""
        if match_id is None:
            self._followed.pop(listener, None)
        else:
            self._followed[listener] = match_id
