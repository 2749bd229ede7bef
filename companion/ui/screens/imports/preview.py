"""What an import would do, before anything is stored."""

import io
from collections.abc import Hashable, Sequence
from functools import partial

import flet as ft

from companion.app.exchange.formats.sources import Source
from companion.app.exchange.importing.file_import import Import
from companion.app.exchange.importing.report import Report
from companion.app.index.summary import Summary
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.app.players.roster import Roster
from companion.text.import_report import finding_lines, import_lines, preview_lines
from companion.text.summaries import outcome_of, scores_of
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Notice, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.progress import progress_in
from companion.ui.screens.imports.name_list import NameList
from companion.ui.screens.imports.question_card import QuestionCard
from companion.ui.screens.imports.sheet_form import SheetForm
from companion.ui.screens.imports.taking_back import report_dialog
from companion.ui.screens.library_screen import LibraryScreen

_REPORT_LINES = 20


class PreviewScreen(LibraryScreen):
    def __init__(self, shell: Shell, route: routes.ImportPreview, library: Library) -> None:
        super().__init__(shell, route, library)
        # Taken from the window, so that the files' memory goes with this screen.
        picked, shell.device.files.to_import = shell.device.files.to_import, ()
        sources: dict[str, Source] = {}
        for name, data in picked:
            unique = f"({len(sources) + 1}) {name}" if name in sources else name
            sources[unique] = Source(unique, partial(io.BytesIO, data))
        self._import = Import(library, [*sources.values()], progress_in(shell))
        self._report, self._roster, self._games = Report(), Roster(), GameList()
        parts = self._import.answers, self.overlays, self.load
        self._card, self._form, self._names = (
            QuestionCard(*parts),
            SheetForm(*parts),
            NameList(self._import.answers.players, self.overlays, self.load),
        )

    @property
    def question(self) -> Hashable:
        return tuple((sheet.name, asked.key) for sheet, asked, _ in self._card.doubts[:1])

    async def load(self) -> None:
        self._import.progress = progress_in(self.shell)
        self._report = await self._import.preview()
        self._roster, self._games = (
            await self.library.roster.read(),
            await self.library.games.read(),
        )
        self._card.doubts, self._form.sheets = self._report.doubts, self._report.sheets
        self.overlays.dismiss_notice()

    def build(self, ui: Ui) -> ft.Control:
        say, report, form = ui.say, self._report, self._form
        summary = w.text(ui, "\n".join(preview_lines(say, report, _REPORT_LINES)), bold=True)
        findings = [w.text(ui, each, 14) for each in finding_lines(say, report, _REPORT_LINES)]
        # While a question is open, the counts and the matches would be guesses.
        top = self._card.build(ui, self._described, names_sheet=len(report.sheets) > 1)
        matches = [] if top else [self._match(ui, each) for each in report.first_matches]
        notes = [w.panel(ui, w.column(findings, 10))] * bool(findings)
        # Why nothing could be read comes before all else.
        reasons, notes = (notes, []) if report.refused and not report.outcomes else ([], notes)
        body = [
            *(top or [w.panel(ui, summary, ui.colours.well if reasons else ui.colours.mint)]),
            *reasons,
            *([] if top else self._names.questions(ui, report.newcomers, self._roster)),
            *self._offer_to_bring_back(ui),
            *form.gone_rows(ui, self._described),
            *form.rows(ui),
            *_section(ui, say("import.first"), matches),
            *form.who_wins(ui),
            *_section(ui, say("import.findings"), notes),
            *self._names.others(ui, report.newcomers, self._roster),
            *self._card.answers_given(ui),
            *form.settings(ui),
        ]
        ready = report.changes_anything and not report.doubts
        store = w.button(ui, say("import.store"), do(self._store), "strong" if ready else "dim")
        files = say("list.comma").join(source.name for source in self._import.sources[:3])
        # The answers need the room. A title that is typed is taken by this button too.
        footer = [store] * all(doubt.question.topic == "title" for doubt in report.doubts[:1])
        return w.page(ui, w.header(ui, say("import.preview"), files, self.shell.back), body, footer)

    def _offer_to_bring_back(self, ui: Ui) -> list[ft.Control]:
        is_on = self._import.answers.brings_back_erased

        async def switch() -> None:
            self._import.answers.brings_back_erased = not is_on
            await self.load()

        choice = w.Choice("", ui.say("import.bring-back"), do(switch), "", is_on)
        return [w.choice_list(ui, [choice])] if is_on or self._report.outcomes["erased"] else []

    def _match(self, ui: Ui, summary: Summary) -> ft.Control:
        say, roster = ui.say, self._report.roster
        title, day = (
            say.title(summary.game, summary.title, self._games),
            say.short_day(summary.night),
        )
        outcome, scores = outcome_of(say, summary, roster), scores_of(say, summary, roster)
        lines = [
            w.row([w.text(ui, title, bold=True, lines=2, expand=True), w.quiet(ui, day, 13)]),
            w.text(ui, outcome, 14, colour=ui.colours.accent, bold=True),
            w.quiet(ui, scores, 13),
        ]
        was = self._report.as_they_were.get(summary.id)
        before = say("import.was", match=self._described(was).replace("\n", " • ")) if was else ""
        if before:
            lines.append(w.text(ui, before, 13, colour=ui.colours.warning))
        card = w.panel(ui, w.column(lines, 1), padding=10)
        return w.spoken(say.sentences([title, day, outcome, scores, before]), card)

    def _described(self, summary: Summary) -> str:
        say, roster = self.say, self._report.roster
        parts = [say.short_day(summary.night), outcome_of(say, summary, roster)]
        return f"{' • '.join(parts)}\n{scores_of(say, summary, roster)}"

    async def _store(self) -> None:
        await self._card.apply_title()
        if self._report.doubts or not self._report.changes_anything:
            why = "import.answer-first" if self._report.doubts else "import.nothing"
            self.overlays.tell(Notice(self.say(why)))
            return
        report = await self._import.store()
        await self.shell.preferences.load()
        await self.shell.navigator.go(self.route.parent)
        lines = import_lines(self.say, report, _REPORT_LINES)
        self.overlays.dismiss_notice()
        self.overlays.announcement = self.say.sentences(lines)
        self.overlays.open_dialog(report_dialog(self.shell, self.library, lines, report.receipt))


def _section(ui: Ui, heading: str, controls: Sequence[ft.Control]) -> list[ft.Control]:
    return [w.heading(ui, heading), *controls] if controls else []
