"""Adding the offline app to an iPhone's or iPad's home screen, where it starts with no data."""

import flet as ft

from companion.app.library.library import Library
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Dialog, Notice, Ui, do
from companion.ui.runtime.screen import Shell


def install_advice(shell: Shell, library: Library, *, is_unused: bool) -> list[Notice]:
    say, device = shell.preferences.say, shell.device
    # With a data folder, the matches are on a computer or in a native app.
    if not device.is_ios or library.store.backend.location:
        return []
    if device.is_installed:
        settings = shell.to(routes.Settings())
        bring = Notice(say("ios.bring"), False, say("data.import"), settings, urgent=True)
        return [bring] if is_unused else []
    if is_unused:
        return [Notice(say("ios.add-first"), warning=False, urgent=True)]
    steps = do(shell.overlays.open_dialog, _moving_steps(shell, library))
    return [Notice(say("ios.move"), False, say("ios.how"), steps)]


def _moving_steps(shell: Shell, library: Library) -> Dialog:
    def body(ui: Ui) -> list[ft.Control]:
        say = ui.say
        return [
            w.quiet(ui, say("ios.steps.why"), 15, margin=6),
            w.text(ui, say("ios.steps.back-up"), margin=6),
            w.button(ui, say("data.zip"), do(_back_up, shell, library), "strong", symbol="save"),
            w.text(ui, say("ios.steps.add"), margin=6),
            w.text(ui, say("ios.steps.import"), margin=6),
        ]

    return Dialog(shell.preferences.say("ios.steps"), body)


async def _back_up(shell: Shell, library: Library) -> None:
    # Imported here, to keep the home screen's start quick.
    from companion.ui.screens.settings.exports import save_export

    await save_export(shell, library, "zip")
