"""Saving a backup or another export, and telling how that went."""

import io

import flet as ft

from companion.app.basics import clock
from companion.app.exchange.exporting.export import Export, count_as_backed_up
from companion.app.library.library import Library
from companion.text.import_report import export_line, export_problems
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.runtime import Dialog, Notice, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.progress import progress_in

_MOST_PROBLEMS = 5


async def save_export(shell: Shell, library: Library, kind: str) -> None:
    """`kind` is the file's ending, without the dot."""
    say, overlays = shell.preferences.say, shell.overlays
    export, file = Export(library, Translator().title, progress_in(shell)), io.BytesIO()
    await export.write(f".{kind}", file)
    overlays.dismiss_notice()
    # Under a name of its own, it is not saved over a whole one of the same day.
    name = f"tableside-{clock.now()[:10]}{'' if export.is_whole else '-incomplete'}.{kind}"
    if not (saved := await shell.device.files.save(name, file.getvalue())):
        return
    line = export_line(say, export, saved.name, is_certain=saved.is_certain)
    if not export.is_whole:
        lines = [line, *export_problems(say, export, _MOST_PROBLEMS), say("data.keep-older")]
        overlays.open_dialog(_report(say("data.incomplete"), lines))
        return
    notice = Notice(" ".join([line, *export_problems(say, export, 1)]), bool(export.warnings))
    if kind == "zip" and saved.is_certain:
        await count_as_backed_up(export)
    elif kind == "zip" and export.newly_finished:
        notice = notice._replace(button=say("data.it-is-saved"), action=do(_confirm, shell, export))
    overlays.tell(notice)


async def _confirm(shell: Shell, export: Export) -> None:
    shell.overlays.dismiss_notice()
    await count_as_backed_up(export)
    await shell.navigator.reload()


def _report(title: str, lines: list[str]) -> Dialog:
    def body(ui: Ui) -> list[ft.Control]:
        close = w.button(ui, ui.say("home.understood"), do(ui.taps.close_dialog), "strong")
        return [w.text(ui, "\n\n".join(lines), margin=6), close]

    return Dialog(title, body)
