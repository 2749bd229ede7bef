"""Opening a link by pasting it, and saying why one does not open."""

from contextlib import suppress

import flet as ft

from companion.app.exchange.links.encoding import data_in
from companion.core.refusal import Refusal
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Notice, Ui, do
from companion.ui.runtime.screen import Screen, Shell
from companion.ui.screens.links.opened import main_button


class PasteScreen(Screen):
    shows_notices = True

    def __init__(self, shell: Shell, route: routes.Route, refusal: Refusal | None = None) -> None:
        """`refusal` says why the link at `route` could not be opened, if one was tried."""
        super().__init__(shell, route)
        self._refusal = refusal
        self._pasted = w.Typed()

    async def load(self) -> None:
        if self._refusal:
            self.overlays.announcement = self.say.problem_in_file(self._refusal)

    def build(self, ui: Ui) -> ft.Control:
        say, notice = ui.say, self.overlays.inline_notice
        if self._refusal and not notice:
            notice = Notice(say.problem_in_file(self._refusal))
        half = w.shares(w.page_width(ui), 2)
        # Above the phone's keyboard, which would cover a footer.
        buttons = [
            w.button(ui, say("link.from-clipboard"), do(self._paste), width=half),
            main_button(ui, say("link.open"), do(self._open), half),
        ]
        body = [
            w.notice_box(ui, notice) if notice else w.text(ui, say("link.paste.hint"), margin=6),
            w.text_field(
                ui,
                say("link.field"),
                self._pasted,
                do(self._open),
                on_pause=do(self._open_if_whole),
                # On a phone it would open the keyboard, which pasting does not need.
                autofocus=not self.shell.device.is_mobile,
                margin=ft.Margin.only(top=4),
            ),
            w.row(buttons),
        ]
        title = say("link.refused" if self._refusal else "link.paste")
        return w.page(ui, w.header(ui, title, "", self.shell.back), body)

    async def _paste(self) -> None:
        if text := await self.shell.device.clipboard_text():
            await self._go_to(text)
        else:
            self.overlays.tell(Notice(self.say("link.no-clipboard")))

    async def _open(self) -> None:
        await self._go_to(self._pasted.value)

    async def _open_if_whole(self) -> None:
        with suppress(Refusal):
            await self._open()

    async def _go_to(self, pasted: str) -> None:
        route = routes.Link(data_in(pasted))
        self.overlays.dismiss_notice()
        await self.shell.navigator.go(route)
