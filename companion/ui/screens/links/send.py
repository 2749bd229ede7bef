"""The page that gives something to another phone: as a QR code, a link or a file."""

from collections.abc import Sequence
from typing import Protocol

import flet as ft

from companion.app.exchange.links.encoding import OPEN, Document, fits_a_code, link_to
from companion.app.exchange.links.moving_code import MovingCode
from companion.core.refusal import Refusal
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.runtime import Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.saving import save_file
from companion.ui.screens.links.moving import CodePlayer
from companion.ui.screens.links.offer import code_beside, code_room, link_choices, local_warning
from companion.ui.widgets.qr_code import qr_code


class Sendable(Protocol):
    def document(self) -> Document:
        """What the link holds."""

    def file(self) -> tuple[str, bytes]:
        """The name and the contents of a file that holds the same."""

    def subtitle(self) -> str: ...

    def about(self) -> str:
        """What is sent, in a sentence or two."""


class SendPage:
    def __init__(self, shell: Shell, address: str, sent: Sendable) -> None:
        """`address` is the app's own, or empty if it has no public one."""
        self._shell, self._sent = shell, sent
        self.address = address
        # Without an address it leads nowhere, but Scan still reads it.
        self._link = ""
        self._moving: MovingCode | None = None
        self._player = CodePlayer(shell.device)
        self._why_no_code = ""

    def make_link(self, say: Translator) -> None:
        """Call it whenever the document that is sent changes."""
        self._link, self._moving, self._why_no_code = "", None, ""
        try:
            self._link = link_to(self.address, self._sent.document())
        except Refusal as refusal:
            self._why_no_code = say.problem(refusal)
        if not fits_a_code(self._link):
            self._moving = MovingCode(self._link.partition(OPEN)[2])
        self._shell.overlays.announcement = self._why_no_code

    @property
    def has_code(self) -> bool:
        """A still or a moving one. Only what is over a link's limits has none."""
        return bool(self._link)

    def build(self, ui: Ui, options: Sequence[ft.Control] = ()) -> ft.Control:
        say, leads_somewhere = ui.say, self.has_code and bool(self.address)
        ways = link_choices(ui, self._shell, self._link) if leads_somewhere else []
        ways.append(w.Choice("save", say("link.file"), do(self._send_file), say("link.file.hint")))
        body = [
            w.text(ui, self._sent.about(), 14, centred=self.has_code, margin=4),
            w.choice_list(ui, ways),
            *options,
            *(local_warning(ui, self.address) if leads_somewhere else []),
        ]
        if self.has_code:
            body = self._with_code(ui, body)
        else:
            body.insert(0, w.panel(ui, w.text(ui, self._why_no_code, 14), ui.colours.sand))
        top = w.header(ui, say("link.send"), self._sent.subtitle(), self._shell.back)
        return w.page(ui, top, body)

    def _with_code(self, ui: Ui, rest: list[ft.Control]) -> list[ft.Control]:
        room = code_room(ui)
        if self._moving:
            width = w.page_width(ui) - (room + 12 if ui.wide else 0)
            controls = self._player.controls(ui, self._moving, width)
            return code_beside(ui, self._player.picture(ui, self._moving, room), [*controls, *rest])
        if not self.address:
            rest = [w.text(ui, ui.say("scan.send.still"), 14, centred=True, margin=4), *rest]
        return code_beside(ui, qr_code(ui, self._link, ui.say("link.code"), room), rest)

    async def _send_file(self) -> None:
        await save_file(self._shell, *self._sent.file())
