"""The link that opens the whole app on the owner's phone."""

import flet as ft

from companion.app.library.library import EVERY_MATCH, Library
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Notice, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.copying import copy_choice
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.sharing.address_choices import address_choices
from companion.ui.screens.sharing.table_host import TableHost
from companion.ui.widgets.qr_code import qr_code


class PhoneScreen(LibraryScreen):
    """The computer's page for the link that opens the whole app on the owner's phone."""

    def __init__(
        self, shell: Shell, route: routes.Phone, library: Library, hosting: TableHost
    ) -> None:
        super().__init__(shell, route, library)
        self._hosting = hosting
        self._key = ""
        self._addresses: list[str] = []

    @property
    def followed_match(self) -> str:
        """Another window, or the phone itself, may end the link."""
        return EVERY_MATCH

    async def load(self) -> None:
        self._key = (await self.library.sharing.read()).phone
        self._addresses = self._hosting.addresses() if self._hosting.phone_is_on else []

    def build(self, ui: Ui) -> ft.Control:
        say, top = ui.say, w.header(ui, ui.say("phone.title"), "", self.shell.back)
        caution = w.notice_box(ui, Notice(say("phone.caution")))
        if not (self._key and self._hosting.phone_is_on):
            start = w.button(ui, say("phone.start"), do(self._start), "strong")
            return w.page(ui, top, [w.text(ui, say("phone.off"), margin=6), caution], [start])
        link = self._hosting.link_with(self._key)
        choices = [
            copy_choice(self.shell, say("invite.copy"), link, link),
            w.Choice("turn", say("phone.renew"), do(self._renew), say("phone.renew.hint")),
            w.Choice("close", say("phone.stop"), do(self._stop), say("phone.stop.hint")),
        ]
        # The whole code must be in view at once, also in a low window.
        side = min(w.page_width(ui) - 60, 300, max(ui.height - w.header_height(ui) - 20, 150))
        body = [
            w.centred([qr_code(ui, link, say("invite.code", link=link), side)]),
            w.text(ui, say("phone.scan"), centred=True),
            caution,
            w.choice_list(ui, choices),
            *address_choices(ui, self._hosting, self._addresses),
        ]
        return w.page(ui, top, body)

    async def _start(self) -> None:
        await self._hosting.allow_phone()
        await self.load()

    async def _renew(self) -> None:
        await self._hosting.renew_phone()
        await self.load()
        self.overlays.tell(Notice(self.say("phone.renewed"), warning=False))

    async def _stop(self) -> None:
        await self._hosting.withdraw_phone()
        await self.load()


class ConnectedPhoneScreen(LibraryScreen):
    """The same page on the phone. It shows no code, which someone could take for a guest's."""

    def __init__(
        self, shell: Shell, route: routes.Phone, library: Library, hosting: TableHost
    ) -> None:
        super().__init__(shell, route, library)
        self._hosting = hosting

    def build(self, ui: Ui) -> ft.Control:
        say, stop = ui.say, do(self._hosting.withdraw_phone)
        question = w.confirm_dialog(
            say("phone.stop.question"), say("phone.stop.warning"), say("phone.stop"), stop
        )
        ask = do(self.overlays.open_dialog, question)
        body = [
            w.text(ui, say("phone.connected"), margin=6),
            w.notice_box(ui, Notice(say("phone.caution"))),
            w.choice_list(ui, [w.Choice("close", say("phone.stop"), ask, say("phone.stop.hint"))]),
        ]
        return w.page(ui, w.header(ui, say("phone.title"), "", self.shell.back), body)
