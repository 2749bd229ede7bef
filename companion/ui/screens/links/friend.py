"""The app's own address, for someone who wants it too."""

import flet as ft

from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Ui
from companion.ui.runtime.screen import Screen, Shell
from companion.ui.screens.links.offer import code_beside, code_room, link_choices, local_warning
from companion.ui.widgets.qr_code import qr_code


class FriendScreen(Screen):
    keeps_awake = True

    def __init__(self, shell: Shell, route: routes.Route, address: str) -> None:
        super().__init__(shell, route)
        self._address = address

    def build(self, ui: Ui) -> ft.Control:
        say, address = ui.say, self._address
        top = w.header(ui, say("link.friend"), "", self.shell.back)
        if not address:
            return w.page(ui, top, [w.panel(ui, w.text(ui, say("link.friend.no-address")))])
        rest = [
            w.text(ui, address, bold=True, centred=True),
            w.quiet(ui, say("link.friend.about"), centred=True),
            w.choice_list(ui, link_choices(ui, self.shell, address)),
            *local_warning(ui, address),
        ]
        code = qr_code(ui, address, say("invite.code", link=address), code_room(ui))
        return w.page(ui, top, code_beside(ui, code, rest))
