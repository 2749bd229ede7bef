"""Giving something to another phone: as a QR code, a link or a file."""

from abc import abstractmethod

import flet as ft

from companion.app.exchange.links.encoding import Document, fits_a_code, link_to
from companion.app.library.library import Library
from companion.core.refusal import Refusal
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.saving import save_file
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.links.offer import code_beside, link_choices, local_warning


class SendScreen(LibraryScreen):
    keeps_awake = True

    def __init__(self, shell: Shell, route: routes.Route, library: Library, address: str) -> None:
        """`address` is the app's own, or empty if it has no public one."""
        super().__init__(shell, route, library)
        self.address = address
        self.link = ""
        self._refusal: Refusal | None = None

    @abstractmethod
    def document(self) -> Document:
        """What the link holds."""

    @abstractmethod
    def file(self) -> tuple[str, bytes]:
        """A name and the contents, for the same as a file."""

    @abstractmethod
    def subtitle(self) -> str: ...

    @abstractmethod
    def about(self) -> str:
        """What is sent, in a sentence or two."""

    def options(self, ui: Ui) -> list[ft.Control]:
        return []

    def too_long_for_a_code(self) -> str:
        return self.say("link.no-code")

    def make_link(self) -> None:
        """Call it whenever `document` changes."""
        self.link, self._refusal = "", None
        if self.address:
            try:
                self.link = link_to(self.address, self.document())
            except Refusal as refusal:
                self._refusal = refusal
        self.overlays.announcement = "" if self.has_code else self._why_no_code()

    @property
    def has_code(self) -> bool:
        return bool(self.link) and fits_a_code(self.link)

    def build(self, ui: Ui) -> ft.Control:
        say = ui.say
        ways = link_choices(ui, self.shell, self.link) if self.link else []
        ways.append(w.Choice("save", say("link.file"), do(self._send_file), say("link.file.hint")))
        body = [
            w.text(ui, self.about(), 14, centred=self.has_code, margin=4),
            w.choice_list(ui, ways),
            *self.options(ui),
            *(local_warning(ui, self.address) if self.link else []),
        ]
        if self.has_code:
            body = code_beside(ui, self.link, say("link.code"), body)
        else:
            body.insert(0, w.panel(ui, w.text(ui, self._why_no_code(), 14), ui.colours.sand))
        top = w.header(ui, say("link.send"), self.subtitle(), self.shell.back)
        return w.page(ui, top, body)

    def _why_no_code(self) -> str:
        if self._refusal:
            return self.say.problem(self._refusal)
        return self.too_long_for_a_code() if self.link else self.say("link.no-address")

    async def _send_file(self) -> None:
        await save_file(self.shell, *self.file())
