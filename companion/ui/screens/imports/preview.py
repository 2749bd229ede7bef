"""What an import would do, before anything is stored."""

import io
from functools import partial

import flet as ft

from companion.app.exchange.formats.sources import Source
from companion.app.exchange.importing.file_import import Import
from companion.app.exchange.importing.report import Report
from companion.app.index.summary import Summary
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.app.players.roster import Roster
from companion.core.names import name_key
from companion.text.import_report import finding_lines, import_lines, preview_lines
from companion.text.summaries import outcome_of, scores_of
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Notice, Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.common.progress import progress_in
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
        self._forms: dict[str, SheetForm] = {}
        self._sheet_pager, self._name_pager = w.Pager(5), w.Pager(12, 40)

    async def load(self) -> None:
        self._import.progress = progress_in(self.shell)
        self._report = await self._import.preview()
        self._roster, self._games = (
            await self.library.roster.read(),
            await self.library.games.read(),
        )
        for sheet in self._report.sheets:
            if form := self._forms.get(sheet.grid.name):
                form.sheet = sheet
            else:
                form = SheetForm(sheet, self._import.answers, self.overlays, self.load)
                self._forms[sheet.grid.name] = form
        self.overlays.dismiss_notice()

    def build(self, ui: Ui) -> ft.Control:
        say, report, forms = ui.say, self._report, [*self._forms.values()]
        shown, several = forms[: self._sheet_pager.shown], len(forms) > 1
        summary = w.text(ui, "\n".join(preview_lines(say, report, _REPORT_LINES)), bold=True)
        findings = [w.text(ui, each, 14) for each in finding_lines(say, report, _REPORT_LINES)]
        body = [
            w.panel(ui, summary, ui.colours.mint),
            *self._offer_to_bring_back(ui),
            *(control for form in shown for control in form.questions(ui, several)),
            *_section(ui, say("import.first"), [self._match(ui, s) for s in report.first_matches]),
            *_section(
                ui, say("import.findings"), [w.panel(ui, w.column(findings, 10))] * bool(findings)
            ),
            *(control for form in shown for control in form.guesses(ui, several)),
            *self._sheet_pager.button(ui, len(forms)),
            *_section(ui, say("import.names"), self._names(ui)),
        ]
        ready = report.changes_anything and not any(form.open_question(say) for form in forms)
        store = w.button(ui, say("import.store"), do(self._store), "strong" if ready else "dim")
        files = say("list.comma").join(source.name for source in self._import.sources[:3])
        return w.page(
            ui, w.header(ui, say("import.preview"), files, self.shell.back), body, [store]
        )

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
        outcome, scores = outcome_of(say, summary, roster), scores_of(summary, roster)
        lines = [
            w.row([w.text(ui, title, bold=True, lines=2, expand=True), w.quiet(ui, day, 13)]),
            w.text(ui, outcome, 14, colour=ui.colours.accent, bold=True),
            w.quiet(ui, scores, 13),
        ]
        card = w.panel(ui, w.column(lines, 1), padding=10)
        return w.spoken(say.sentences([title, day, outcome, scores]), card)

    def _names(self, ui: Ui) -> list[ft.Control]:
        names = [*self._report.names.items()]
        choices = [
            w.Choice(
                "players" if seat.player else "plus",
                name,
                do(self._ask_who, name),
                ui.say("import.is-player" if seat.player else "import.is-new", name=seat.name),
            )
            for name, seat in names[: self._name_pager.shown]
        ]
        return (
            [w.choice_list(ui, choices), *self._name_pager.button(ui, len(names))] if names else []
        )

    def _ask_who(self, name: str) -> None:
        async def choose(player_id: str) -> None:
            self._import.answers.players[name_key(name)] = player_id
            await self.load()

        # Those whose name begins alike come first: Ann for Annie.
        start = name_key(name)[:2]
        players = sorted(self._roster.by_name, key=lambda p: not name_key(p.name).startswith(start))
        options = [(self.say("import.new-player"), ""), *((p.name, p.id) for p in players)]
        self.overlays.open_dialog(
            w.picker_dialog(self.say("import.who", name=name), options, choose, always=1)
        )

    async def _store(self) -> None:
        # A title may have been typed too lately for the preview.
        for form in self._forms.values():
            await form.apply_title()
        asked = next(filter(None, (f.open_question(self.say) for f in self._forms.values())), "")
        if asked or not self._report.changes_anything:
            self.overlays.tell(Notice(asked or self.say("import.nothing")))
            return
        report = await self._import.store()
        await self.shell.preferences.load()
        await self.shell.navigator.go(self.route.parent)
        lines = import_lines(self.say, report, _REPORT_LINES)
        self.overlays.dismiss_notice()
        self.overlays.announcement = self.say.sentences(lines)
        self.overlays.open_dialog(report_dialog(self.shell, self.library, lines, report.receipt))


def _section(ui: Ui, heading: str, controls: list[ft.Control]) -> list[ft.Control]:
    return controls and [w.heading(ui, heading), *controls]
