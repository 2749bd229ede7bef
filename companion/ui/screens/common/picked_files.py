"""Leads from files that the user has picked to the preview of their import."""

import flet as ft

from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Ui
from companion.ui.runtime.files import Picked
from companion.ui.runtime.screen import Shell


def preview_picked_files(shell: Shell, back_to: routes.Route) -> None:
    """A screen with a button that picks files calls this when it loads."""

    async def preview(files: Picked) -> None:
        shell.device.files.to_import = files
        await shell.navigator.go(routes.ImportPreview(back_to))

    shell.device.files.on_picked = preview


def old_log_offer(ui: Ui, shell: Shell) -> ft.Control:
    label, hint = ui.say("night.old-log"), ui.say("night.old-log.hint")
    pick = w.Choice("save", label, None, hint, client_action=shell.device.files.picking())
    return w.choice_list(ui, [pick])
