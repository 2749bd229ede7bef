"""What a correction would change, before it is applied."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from companion.app.playing.correction_draft import CorrectionDraft
from companion.core.corrections import Correction
from companion.text.preview import Section, preview
from companion.ui import widgets as w
from companion.ui.runtime import Ui, do
from companion.ui.screens.match.context import MatchContext


def preview_page(
    ui: Ui,
    context: MatchContext,
    draft: CorrectionDraft,
    correction: Correction[Any],
    *,
    may_retry: bool = True,
) -> ft.Control:
    say, back, notice = ui.say, context.shell.back, context.shell.overlays.inline_notice
    body = [w.notice_box(ui, notice)] if notice else []
    lost = draft.lost_picks(correction.match)
    sections = preview(say, draft.original, draft.replaced, draft.entered_count, correction, lost)
    body += section_cards(ui, sections)
    half = w.shares(w.page_width(ui), 2)
    retry = (say("fix.again"), do(draft.restart)) if may_retry else (say("cancel"), back)
    apply = do(draft.apply, correction.match).then(back)
    buttons = [
        w.button(ui, *retry, width=half),
        w.button(ui, say("fix.apply"), apply, "strong", width=half),
    ]
    return w.page(ui, w.header(ui, say("fix.preview"), context.title, back), body, [w.row(buttons)])


def section_cards(ui: Ui, sections: Sequence[Section]) -> list[ft.Control]:
    cards: list[ft.Control] = []
    for title, lines, warning in sections:
        ink = ui.colours.warning if warning else None
        words = [w.text(ui, title, 16, bold=True, colour=ink)]
        words += [w.text(ui, line, colour=ink) for line in lines]
        cards.append(w.panel(ui, w.column(words), ui.colours.warning_paper if warning else None))
    return [*cards, w.quiet(ui, ui.say("fix.can-undo"), centred=True)]
