"""The choice among a computer's addresses, for a screen that shows a link to it."""

from collections.abc import Sequence

import flet as ft

from companion.ui import widgets as w
from companion.ui.runtime import Ui, do
from companion.ui.screens.sharing.table_host import TableHost


def address_choices(ui: Ui, hosting: TableHost, addresses: Sequence[str]) -> list[ft.Control]:
    used = hosting.address
    if not set(addresses) - {used}:
        return []
    choices = [w.Choice("", a, do(hosting.switch, a), on=a == used) for a in addresses]
    return [w.heading(ui, ui.say("invite.address")), w.choice_list(ui, choices)]
