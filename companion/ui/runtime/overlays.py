"""What lies over a screen: a notice, a dialog, and what a screen reader is told."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

import flet as ft

from companion.ui.runtime.context import Ui
from companion.ui.runtime.taps import Do

# How long a notice that is no warning stays at least. Longer text stays longer.
INFO_SECONDS = 3.0


class Notice(NamedTuple):
    text: str
    warning: bool = True
    button: str = ""
    action: Do | None = None
    # Goes to the top of the home screen instead of the bottom.
    urgent: bool = False
    # On a board, it stands above the question instead of in its place, if there is room.
    keeps_question: bool = False


class Dialog(NamedTuple):
    title: str
    body: Callable[[Ui], Sequence[ft.Control]]


class Overlays:
    def __init__(self, redraw: Callable[[], None]) -> None:
        self._redraw = redraw
        self._expiry: asyncio.TimerHandle | None = None
        self.notice: Notice | None = None
        self.dialog: Dialog | None = None
        self.announcement = ""

    @property
    def inline_notice(self) -> Notice | None:
        """For a screen that shows notices itself. Over a dialog, the window does."""
        return None if self.dialog else self.notice

    def tell(self, notice: Notice) -> None:
        self.dismiss_notice()
        self.notice, self.announcement = notice, notice.text
        if not (notice.warning or notice.action):
            seconds = INFO_SECONDS * (1 + len(notice.text) / 40)
            self._expiry = asyncio.get_running_loop().call_later(seconds, self._expire)

    def show_progress(self, message: str) -> None:
        """Drawn at once, while the tap that it belongs to is still running."""
        self.notice = Notice(message, warning=False)
        self._redraw()

    def dismiss_notice(self) -> None:
        self.notice = None
        if self._expiry:
            self._expiry.cancel()

    def forget_announcement(self) -> None:
        """That of a notice stays, as the notice comes along to the next screen."""
        if not (self.notice and self.notice.text == self.announcement):
            self.announcement = ""

    def open_dialog(self, dialog: Dialog) -> None:
        self.dialog = dialog

    def close_dialog(self) -> None:
        self.dialog = None

    def _expire(self) -> None:
        self.notice = None
        self._redraw()
