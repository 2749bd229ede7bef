"""Taking an import back, from its report or from Settings."""

import flet as ft

from companion.app.basics import clock
from companion.app.exchange.importing.receipts import Receipt, preview_take_back, take_back
from companion.app.library.library import Library
from companion.text.import_report import take_back_warning, taken_back_line
from companion.ui import widgets as w
from companion.ui.runtime import Dialog, Notice, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.progress import progress_in


def report_dialog(
    shell: Shell,
    library: Library,
    lines: list[str],
    receipt_id: str,
    title_key: str = "data.import",
) -> Dialog:
    def body(ui: Ui) -> list[ft.Control]:
        action = ui.closing(do(_take_back, shell, library, receipt_id))
        button = w.button(ui, ui.say("import.take-back"), action, symbol="undo")
        done = w.button(ui, ui.say("import.done"), do(ui.taps.close_dialog), "strong")
        return [w.text(ui, "\n\n".join(lines), margin=6), *[button] * bool(receipt_id), done]

    return Dialog(shell.preferences.say(title_key), body)


def take_back_choice(ui: Ui, shell: Shell, library: Library, receipt: Receipt) -> w.Choice:
    say, at = ui.say, clock.wall_clock(receipt.at)
    facts = [f"{say.short_day(at.date())} {say.time(at)}"]
    facts += [say("home.matches", count=receipt.matches)] * bool(receipt.matches)
    return w.Choice(
        "undo",
        say("import.take-back-file", name=receipt.name),
        do(_ask, shell, library, receipt),
        " • ".join(facts),
    )


async def _ask(shell: Shell, library: Library, receipt: Receipt) -> None:
    """Asks first, as the imported file may be gone and this device may have the only copy."""
    say, action = shell.preferences.say, do(_take_back, shell, library, receipt.id)
    would = await preview_take_back(library, receipt.id, progress_in(shell))
    shell.overlays.dismiss_notice()
    if would is None:
        await _take_back(shell, library, receipt.id)
        return
    question, warning = (
        say("import.take-back-question", name=receipt.name),
        take_back_warning(say, would),
    )
    shell.overlays.open_dialog(w.confirm_dialog(question, warning, say("import.take-back"), action))


async def _take_back(shell: Shell, library: Library, receipt_id: str) -> None:
    taken_back = await take_back(library, receipt_id, progress_in(shell))
    await shell.preferences.load()
    await shell.navigator.reload()
    shell.overlays.tell(
        Notice(taken_back_line(shell.preferences.say, taken_back), bool(taken_back.kept))
    )
