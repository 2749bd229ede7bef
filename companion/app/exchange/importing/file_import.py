"""Imports backups, data folders, records, pads and play logs, all in one transaction."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from pathlib import PurePath

from companion.app.catalogue.starting import with_other_setups
from companion.app.exchange.exporting.export import Progress
from companion.app.exchange.formats.games_in import with_sound_setups
from companion.app.exchange.formats.kept_logs import LOGS, KeptLogs, kept_logs_of
from companion.app.exchange.formats.sources import Folder, Source
from companion.app.exchange.importing.answers import Answers
from companion.app.exchange.importing.file_reader import FileReader, import_order
from companion.app.exchange.importing.log_import import LogImporter
from companion.app.exchange.importing.past_imports import PastImports
from companion.app.exchange.importing.people import newcomers_in_logs
from companion.app.exchange.importing.receipts import changed_files, keep_receipt, settle
from companion.app.exchange.importing.report import Report
from companion.app.exchange.importing.sheets import Sheet, sheets_in
from companion.app.exchange.importing.unsaved import unsaved_transaction
from companion.app.exchange.logs.bgg import logs_of, read_pages
from companion.app.exchange.logs.collection import collection_in
from companion.app.exchange.logs.table import Table
from companion.app.index.index_files import IndexEdit
from companion.app.index.summary import Summary
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.app.library.settings import Settings
from companion.app.merging.merger import Merger
from companion.app.players.roster import PLAYERS
from companion.app.players.roster_merger import RosterMerger
from companion.core.names import one_line
from companion.core.refusal import Code, Refusal
from storage.store import Transaction


async def import_files(
    library: Library,
    sources: Sequence[Source | Folder],
    progress: Progress,
    answers: Answers | None = None,
) -> Report:
    """With nobody to ask for a date, a play that has none is put under today."""
    answers = answers or Answers()
    answers = replace(answers, everywhere={"day": "today", **answers.everywhere})
    return await Import(library, sources, progress, answers).store()


@dataclass
class Import:
    library: Library
    sources: Sequence[Source | Folder]
    progress: Progress
    answers: Answers = field(default_factory=Answers)
    # By file name. They are kept from one preview to the next.
    sheets: dict[str, list[Sheet]] = field(default_factory=dict, init=False)
    known: list[Summary] = field(default_factory=list, init=False)

    async def preview(self) -> Report:
        """What `store` would do with the present answers."""
        if not self.known:
            await self._read_library()
        store = self.library.store
        transaction = unsaved_transaction(store)
        return await self._merge(transaction, IndexEdit(store, transaction), is_preview=True)

    async def store(self) -> Report:
        """Reports unreadable files and imports the rest. If saving fails, nothing is imported."""

        async def edit(transaction: Transaction, summaries: IndexEdit) -> Report:
            report = await self._merge(transaction, summaries, is_preview=False)
            if report.changes_anything:
                name = one_line(PurePath(self.sources[0].name).name)
                unchanged = report.outcomes["skipped"] + report.outcomes["erased"]
                matches = report.outcomes.total() - unchanged
                report.receipt = await keep_receipt(self.library.store, transaction, name, matches)
            return report

        await self._read_library()
        report = await self.library.edit(edit)
        await settle(self.library)
        return report

    async def _read_library(self) -> None:
        await self.library.check_files()
        self.known = [summary async for summary in self.library.summaries()]

    async def _merge(
        self, transaction: Transaction, summaries: IndexEdit, *, is_preview: bool
    ) -> Report:
        roster = await self.library.roster.read_within(transaction)
        games = await self.library.games.read_within(transaction)
        players = RosterMerger(roster, self.answers.players)
        settings = await self.library.settings.read()
        erased = () if self.answers.brings_back_erased else frozenset(settings.erased)
        club, former_ids = await self.library.club.read(), {**settings.former_ids}
        merger = Merger(
            transaction, summaries, players, erased, former_ids, club.at_the_hosts_place
        )
        reader = FileReader(merger, summaries, self.progress)
        for source in sorted(self.sources, key=lambda source: import_order(source.name)):
            with reader.reporting_errors(source.name):
                await reader.read(source)
        if reader.games or reader.pads:
            games = await self.library.games.change_within(transaction, reader.merged_games)
        if reader.clubs or reader.club_parts:
            await self.library.club.change_within(transaction, reader.merged_club)
        report = reader.report
        report.had_backup = bool(reader.settings)
        report.newcomers = players.newcomers() if is_preview and roster.players else []
        # Logs come last, as the other files may bring their players, games and matches.
        if reader.logs or reader.kept_logs:
            await self._add_logs(reader, merger, games, is_preview=is_preview)
        if is_preview:
            report.newcomers += newcomers_in_logs(report, roster, self.answers.players)
        if reader.listed_games:
            await self.library.games.change_within(transaction, reader.with_listed_games)
        stored = merger.added | {each.id for each in self.known}
        merged = reduce(_merged_settings, reader.settings[::-1], settings)
        merged = reduce(with_other_setups, (each.settings for each in reader.club_parts), merged)
        if (merged := merged.after_merging(merger.former_ids, stored)) != settings:
            await self.library.settings.change_within(transaction, lambda _: merged)
        if report.outcomes:
            self._only_mention_read_mes(report)
        report.roster, report.renames = players.roster(), players.renames()
        if report.roster != roster:
            transaction.put(PLAYERS, report.roster.to_tables())
        for table in reader.tables:
            await table.seat_within(self.library, transaction, report.roster)
        report.changes_anything = bool(changed_files(transaction))
        return report

    def _only_mention_read_mes(self, report: Report) -> None:
        """A read-me in a folder or a zip is mentioned, but is no failure."""
        asked_for, refused = {source.name for source in self.sources}, []
        for name, why in report.refused:
            is_other = isinstance(why, Refusal) and why.code == Code.OTHER_KIND
            if is_other and name.lower().endswith((".txt", ".xml")) and name not in asked_for:
                report.warnings.append((name, why))
            else:
                refused.append((name, why))
        report.refused = refused

    async def _add_logs(
        self, reader: FileReader, merger: Merger, games: GameList, *, is_preview: bool
    ) -> None:
        document = kept_logs_of(self.library.store)
        kept = await document.read_within(merger.transaction)
        past = PastImports(merger, self.known, reduce(KeptLogs.merged, reader.kept_logs, kept))
        report = reader.report
        logs = LogImporter(merger, past, games, self.answers, report, self.progress, is_preview)
        encoding = self.answers.everywhere.get("encoding", "")
        with reader.open_zips:
            pages = {}
            for file in (file for file in reader.logs if file.kind == "xml"):
                with reader.reporting_errors(file.name):
                    pages[file] = read_pages(file.name, file.read())
            for file, log in zip(pages, logs_of([*pages.values()]), strict=True):
                with reader.reporting_errors(file.name):
                    sheet = Sheet(file.name, file, self.progress, log)
                    await logs.add_file([sheet], is_last=len(reader.logs) == 1)
            for file in (file for file in reader.logs if file.kind != "xml"):
                with reader.reporting_errors(file.name):
                    sheets = self.sheets.get(file.name)
                    sheets = sheets or await sheets_in(file, self.progress, encoding)
                    if is_preview:
                        self.sheets[file.name] = sheets
                    first = sheets[0].content
                    if isinstance(first, Table) and (listed := collection_in(first)) is not None:
                        reader.listed_games += listed
                    else:
                        await logs.add_file(sheets, is_last=file is reader.logs[-1])
        logs.check_what_was_named()
        if past.logs != kept:
            merger.transaction.put(LOGS, past.logs.to_tables())


def _merged_settings(ours: Settings, theirs: Settings) -> Settings:
    """Imported settings apply only where the user has not chosen any on this device."""
    untouched = replace(ours, damage_seen=(), erased=(), former_ids={}) == Settings()
    return replace(
        with_other_setups(ours, with_sound_setups(theirs)).with_erased(theirs.erased),
        language=theirs.language if untouched else ours.language,
        theme=theirs.theme if untouched else ours.theme,
        large_text=theirs.large_text if untouched else ours.large_text,
        last_players=ours.last_players or theirs.last_players,
    )
