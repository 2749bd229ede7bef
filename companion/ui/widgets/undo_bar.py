"""Undo, redo, and what just happened, which opens the log."""

import flet as ft

from companion.text.width import first_sentences
from companion.ui.runtime import GAP, Do, Ui, memo
from companion.ui.widgets.basics import (
    CENTRE,
    Box,
    centred,
    ems,
    fitting,
    icon,
    row,
    surface,
    tappable,
    text,
)

_PILL_PADDING = ft.Padding.only(left=12, right=8)


def bar_height(ui: Ui) -> float:
    return 52 * ui.scale


@memo
def _button(
    ui: Ui, symbol: str, label: str, says: str, action: Do, live: bool = True
) -> ft.Control:
    face = _face(ui, symbol, label, ui.colours.ink if live else ui.colours.quiet)
    box: Box = surface(ui, None if live else ui.colours.well)
    size: Box = {"width": 54 * ui.scale, "height": bar_height(ui)}
    return tappable(ui, says, action, face, alignment=CENTRE, **size, **box)


@memo
def _face(ui: Ui, symbol: str, label: str, colour: str) -> ft.Control:
    size = fitting(ui, label, 50 * ui.scale, 11, 8)
    words = text(ui, label, size, bold=True, colour=colour, lines=1)
    return centred([icon(ui, symbol, colour), words])


@memo
def _log_button(ui: Ui, said: str, width: float, action: Do) -> ft.Control:
    size = 14 if ems(said) * 14 * ui.scale < (width - 50) * 1.8 else 12
    shown = first_sentences(ui.say, said, 2.7 * (width - 44) / ui.scale / 12)
    words = text(ui, shown, size, lines=2 if size == 14 else 3, room=width - 44, expand=True)
    return tappable(
        ui,
        ui.say("match.log-spoken", said=said),
        action,
        row([words, icon(ui, "log", ui.colours.accent, 20)], 4),
        width=width,
        height=bar_height(ui),
        padding=_PILL_PADDING,
        **surface(ui, ui.colours.well),
    )


@memo
def undo_bar(
    ui: Ui, width: float, said: str, log: Do, undo: Do, redo: Do, undoes: str, can_redo: bool
) -> ft.Control:
    undo_label, redo_label = ui.say("match.undo"), ui.say("match.redo")
    says = ui.say("match.undo-spoken", what=undoes) if undoes else undo_label
    return row(
        [
            _button(ui, "undo", undo_label, says, undo, bool(undoes)),
            _button(ui, "redo", redo_label, redo_label, redo, can_redo),
            _log_button(ui, said, width - 2 * (54 * ui.scale + GAP), log),
        ]
    )
