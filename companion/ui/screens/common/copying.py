"""Copying a text, which a browser allows only straight from a tap."""

import flet as ft

from companion.ui import widgets as w
from companion.ui.runtime import Notice, do
from companion.ui.runtime.screen import Shell


def copy_choice(shell: Shell, label: str, text: str, hint: str = "") -> w.Choice:
    copied = do(shell.overlays.tell, Notice(shell.preferences.say("share.copied"), warning=False))
    return w.Choice("cards", label, copied, hint, client_action=ft.CopyToClipboard(text))
