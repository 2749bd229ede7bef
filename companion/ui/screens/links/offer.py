"""The controls that every screen with a link to give shares."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import flet as ft

from companion.ui import widgets as w
from companion.ui.runtime import Ui
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.copying import copy_choice

_LARGEST_CODE = 380


def code_room(ui: Ui) -> float:
    return min(w.page_width(ui), ui.height - w.header_height(ui) - 8, _LARGEST_CODE)


def code_beside(ui: Ui, code: ft.Control, rest: list[ft.Control]) -> list[ft.Control]:
    """The code above `rest`, or on a wide screen to its left, where all of it is in view."""
    if not ui.wide:
        return [w.centred([code]), *rest]
    others = w.column([*map(w.read_separately, rest)], 10, expand=True)
    return [w.row([code, others], 12, vertical_alignment=ft.CrossAxisAlignment.START)]


def link_choices(ui: Ui, shell: Shell, link: str) -> list[w.Choice]:
    return [
        w.Choice("share", ui.say("link.share"), None, client_action=ft.ShareText(link)),
        copy_choice(shell, ui.say("invite.copy"), link),
    ]


def local_warning(ui: Ui, address: str) -> list[ft.Control]:
    """A warning if `address` works only on this computer or network, and otherwise nothing."""
    host = urlsplit(address).hostname or ""
    try:
        is_local = not ip_address(host).is_global
    except ValueError:
        is_local = "." not in host or host.endswith((".local", ".localhost"))
    return [w.quiet(ui, ui.say("link.local", host=host), 13, margin=6)] if is_local else []
