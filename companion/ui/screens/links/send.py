"""The page that gives something to another phone: as a QR code, a link or a file."""

from collections.abc import Sequence
from typing import Protocol

import flet as ft

from companion.app.exchange.links.encoding import Document, fits_a_code, link_to
from companion.core.refusal import Refusal
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.runtime import Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.saving import save_file
from companion.ui.screens.links.offer import code_beside, link_choices, local_warning


class Sendable(Protocol):
    def document(self) -> Document:
        """What the link holds."""

    def file(self) -> tuple[str, bytes]:
        """The name and the contents of a file that holds the same."""

    def subtitle(self) -> str: ...

    def about(self) -> str:
        """What is sent, in a sentence or two."""

    def too_long_for_a_code(self) -> str:
        """What to tell the user if the link does not fit a QR code."""


class SendPage:
    def __init__(self, shell: Shell, address: str, sent: Sendable) -> None:
        """`address` is the app's own, or empty if it has no public one."""
        self._shell, self._sent = shell, sent
        self.address = address
        self.link = ""
        self._refusal: Refusal | None = None

    def make_link(self, say: Translator) -> None:
        """Call it whenever the document that is sent changes."""
        self.link, self._refusal = "", None
        if self.address:
            try:
                self.link = link_to(self.address, self._sent.document())
            except Refusal as refusal:
                self._refusal = refusal
        self._shell.overlays.announcement = "" if self.has_code else self._why_no_code(say)

    @property
    def has_code(self) -> bool:
        return bool(self.link) and fits_a_code(self.link)

    def build(self, ui: Ui, options: Sequence[ft.Control] = ()) -> ft.Control:
        say = ui.say
        ways = link_choices(ui, self._shell, self.link) if self.link else []
        ways.append(w.Choice("save", say("link.file"), do(self._send_file), say("link.file.hint")))
        body = [
            w.text(ui, self._sent.about(), 14, centred=self.has_code, margin=4),
            w.choice_list(ui, ways),
            *options,
            *(local_warning(ui, self.address) if self.link else []),
        ]
        if self.has_code:
            body = code_beside(ui, self.link, say("link.code"), body)
        else:
            body.insert(0, w.panel(ui, w.text(ui, self._why_no_code(say), 14), ui.colours.sand))
        top = w.header(ui, say("link.send"), self._sent.subtitle(), self._shell.back)
        return w.page(ui, top, body)

    def _why_no_code(self, say: Translator) -> str:
        if self._refusal:
            return say.problem(self._refusal)
        return self._sent.too_long_for_a_code() if self.link else say("link.no-address")

    async def _send_file(self) -> None:
        await save_file(self._shell, *self._sent.file())
