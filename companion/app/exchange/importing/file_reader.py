"""Reads one file of an import. Its kind is recognised from its content, not from its name."""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial, reduce
from typing import Any, NamedTuple

from companion.app.catalogue.own_pads import stored_form, with_imported_pad
from companion.app.exchange.bgstats.reading import PlayFile
from companion.app.exchange.exporting.export import (
    BACKUP_FORMAT,
    BACKUP_VERSION,
    MANIFEST,
    Progress,
)
from companion.app.exchange.formats.archive import members_to_import, open_archive, read_member
from companion.app.exchange.formats.club_part import CLUB_FORMAT, ClubPart, club_part_in
from companion.app.exchange.formats.games_in import imported_games
from companion.app.exchange.formats.kept_logs import KeptLogs, read_kept_logs
from companion.app.exchange.formats.limits import check_size, check_values, device_limits
from companion.app.exchange.formats.names_seen import names_seen
from companion.app.exchange.formats.pad_files import is_toml_pad
from companion.app.exchange.formats.received_table import ReceivedTable, read_table
from companion.app.exchange.formats.records import (
    NIGHT_FORMAT,
    from_record,
    is_record_of,
    records_of_night,
)
from companion.app.exchange.formats.sources import Folder, Source, readable
from companion.app.exchange.importing.report import FIRST_MATCHES, Report
from companion.app.exchange.importing.unreplayable import restore_unchanged
from companion.app.exchange.logs.file_kinds import is_workbook, is_zip, kind_of
from companion.app.index.index_files import IndexEdit, read_listable
from companion.app.index.summary import summarise
from companion.app.library.club import Club, read_club
from companion.app.library.game_facts import ListedGame
from companion.app.library.game_list import GameList
from companion.app.library.seasons import seasons_in
from companion.app.library.settings import Settings, read_settings
from companion.app.match.journal import Journal
from companion.app.match.journal_file import MATCH_ID, file_of, parse_match
from companion.app.merging.merger import Merger
from companion.app.migrations import present_manifest, present_tables
from companion.app.migrations.records import present_record
from companion.app.players.roster import PLAYERS, read_roster
from companion.core.fields import Fields, tidy
from companion.core.json_text import decode_text, parse_json
from companion.core.record import LARGEST_RECORD
from companion.core.refusal import BadInput, Code, Refusal
from companion.games.pads.pad import FORMAT as PAD_FORMAT
from companion.games.pads.pad import Pad
from companion.games.pads.reader import read_pad, read_pad_file
from storage.errors import SHAPE_ERRORS, StorageError
from storage.store import decode, encode

# The parts of a data folder that are derived or secret, with any copies of them.
_NOT_IMPORTED = re.compile(
    r"(^|[/\\ ])(index[/\\]\d{4}-\d\d|imports|running|sharing)[^/\\]*\.json$"
)


_DERIVED_TABLES = ("summaries", "running", "shares", "bests", "plays", "imports", "changes")


class _NewerBackup(BadInput):
    """A backup from a newer release. The whole zip or folder is refused, not only its manifest."""


class LogFile(NamedTuple):
    name: str
    kind: str
    # Read again when its turn comes, so that a folder's logs are not all in memory at once.
    read: Callable[[], bytes]


class FileReader:
    def __init__(self, merger: Merger, summaries: IndexEdit, progress: Progress) -> None:
        self.report = Report()
        self.settings: list[Settings] = []
        self.games: list[GameList] = []
        self.clubs: list[Club] = []
        self.club_parts: list[ClubPart] = []
        self.tables: list[ReceivedTable] = []
        self.pads: list[Pad] = []
        self.listed_games: list[ListedGame] = []
        self.logs: list[LogFile] = []
        self.kept_logs: list[KeptLogs] = []
        # Those with logs in them, until the logs have been read.
        self.open_zips = ExitStack()
        self._merger = merger
        self._restore_unchanged = partial(restore_unchanged, merger.transaction, summaries)
        self._progress = progress
        self._deleted_plays: set[str] = set()

    @contextmanager
    def reporting_errors(self, name: str, *, inside: bool = False) -> Iterator[None]:
        try:
            yield
        except (Refusal, StorageError) as problem:
            if isinstance(problem, StorageError) and problem.kind not in (
                "newer",
                "unreplayable",
            ):
                raise
            if inside and isinstance(problem, _NewerBackup):
                raise
            self.report.refused.append((name, _without_traceback(problem)))

    def merged_games(self, ours: GameList) -> GameList:
        """Pad files come last, as a backup may have brought the same pads."""
        games = reduce(GameList.merged, self.games, ours)
        self.report.pads_changed = sum(
            own.pad != (ours.pads[pad_id].pad if pad_id in ours.pads else {})
            for pad_id, own in games.pads.items()
        )
        for pad in self.pads:
            before, games = games, with_imported_pad(games, pad)
            self.report.pad_files.append((pad.title, games is not before))
        return games

    def merged_club(self, ours: Club) -> Club:
        club = reduce(Club.merged, self.clubs, ours)
        for part in self.club_parts:
            club = part.merged_into(club, self._merger.players.roster())
        differing = {*seasons_in(club.seasons)} ^ {*seasons_in(ours.seasons)}
        self.report.seasons_changed = len({season.id for season in differing})
        return club

    def with_listed_games(self, ours: GameList) -> GameList:
        games = ours.with_facts(self.listed_games)
        changed = (key for key, row in games.facts.items() if row != ours.facts.get(key))
        self.report.games_described = len({*map(games.follow, changed)})
        return games

    async def read(self, source: Source | Folder) -> None:
        if isinstance(source, Folder):
            files = sorted(source.files(), key=lambda file: import_order(file.name))
            for done, each in enumerate(files):
                await self._progress(done, len(files))
                with self.reporting_errors(each.name, inside=each.name.endswith(MANIFEST)):
                    await self.read(each)
            return
        with readable():
            file = source.open()
        with ExitStack() as closing:
            closing.enter_context(file)
            with readable():
                start = file.read(4)
                data = b"" if is_zip(start) else start + file.read(device_limits().file_bytes)
            if not is_zip(start):
                # A pipe can be read only once.
                again = partial(_contents, source) if file.seekable() else lambda: data
                await self._read_file(source.name, data, again)
            elif is_workbook(archive := open_archive(file)):
                self.logs.append(LogFile(source.name, "workbook", partial(_contents, source)))
            else:
                waiting = len(self.logs)
                await self._read_archive(source, archive)
                if len(self.logs) > waiting:
                    self.open_zips.push(closing.pop_all())

    async def _read_archive(self, source: Source, archive: zipfile.ZipFile) -> None:
        members = sorted(members_to_import(archive), key=lambda each: import_order(each.filename))
        for done, member in enumerate(members):
            await self._progress(done, len(members))
            where = f"{source.name}: {member.filename}"
            with self.reporting_errors(where, inside=member.filename.endswith(MANIFEST)):
                again = partial(read_member, archive, member)
                await self._read_file(where, read_member(archive, member), again)

    async def _read_file(self, name: str, data: bytes, again: Callable[[], bytes]) -> None:
        check_size(len(data))
        if is_zip(data) and is_workbook(open_archive(io.BytesIO(data))):
            self.logs.append(LogFile(name, "workbook", again))
        elif is_toml_pad(name, data):
            self._add_pad(read_pad_file(data))
        elif _NOT_IMPORTED.search(name) or (kind := kind_of(name, data)) == "json":
            await self._read_json(name, data)
        else:
            check_size(len(data), is_log=True)
            self.logs.append(LogFile(name, kind, again))

    async def _read_json(self, name: str, data: bytes) -> None:
        try:
            text, fields = _parsed(data)
        except BadInput:
            if _NOT_IMPORTED.search(name):
                return
            raise
        kind = fields.get("format", "").value
        if kind == BACKUP_FORMAT:
            self._read_manifest(name, fields)
        elif isinstance(kind, str) and tidy(kind) == PAD_FORMAT:
            self._add_pad(read_pad(parse_json(text)))
        elif kind == CLUB_FORMAT:
            self._add_club_part(fields)
        elif isinstance(kind, str) and tidy(kind) == NIGHT_FORMAT:
            self._add_club_part(fields)
            for number, record in enumerate(records_of_night(fields)):
                with self.reporting_errors(place := f"{name}: matches[{number}]"):
                    await self._read_record(place, record)
        elif isinstance(kind, dict):
            await self._read_stored(name, text.encode(), fields)
        elif "plays" in fields and "format" not in fields:
            await self._read_plays(name, PlayFile(fields))
        elif "format" in fields:
            await self._read_record(name, fields)
        else:
            raise BadInput(Code.MALFORMED, "unknown-file")

    async def _read_plays(self, name: str, file: PlayFile) -> None:
        self.listed_games += file.games()
        await self._delete_plays(name, file.deleted - self._deleted_plays)
        for done in range(len(file.plays)):
            await self._progress(done, len(file.plays))
            with self.reporting_errors(f"{name}: plays[{done}]"):
                if (journal := file.journal(done)).id not in self._deleted_plays:
                    await self.merge(journal)
        self.report.warnings += [(name, warning) for warning in file.warnings]

    async def _delete_plays(self, name: str, ids: set[str]) -> None:
        self._deleted_plays |= ids
        results: Counter[str] = Counter()
        for match_id in sorted(ids):
            with self.reporting_errors(name):
                results[await self._merger.delete_play(match_id)] += 1
        if results["deleted"]:
            self.report.outcomes["deleted-there"] += results["deleted"]
        if results["edited"]:
            kept = Refusal(Code.ASSUMED, "deleted-there", count=results["edited"])
            self.report.warnings.append((name, kept))

    async def _read_record(self, name: str, fields: Fields) -> None:
        fields = present_record(fields)
        if await self._is_stored(fields):
            self.report.outcomes["skipped"] += 1
            return
        try:
            journal = from_record(fields)
            summarise(journal)
        except Exception as error:
            # A backup's record has the stored match under `history`. If a bug or a stricter rule
            # refuses the record, restore that instead, so that the match is not lost.
            code = error.code if isinstance(error, Refusal) else ""
            if history := _history_to_restore(fields, code):
                await self._read_match_file(name, history)
            elif code:
                raise
            else:
                raise Refusal(Code.RULES_FAILED, detail=type(error).__name__) from error
        else:
            await self.merge(journal)
            for seat, seen in names_seen(journal, fields):
                self._merger.players.add_name(seat, seen)

    async def _read_stored(self, name: str, data: bytes, fields: Fields) -> None:
        """One of a data folder's own files."""
        with _damage_as_bad_input():
            if "match" in fields:
                decode(name, data, parse_match, any_format=True)
            elif "players" in fields:
                self._merger.players.add(decode(name, data, read_roster))
            elif "logs" in fields:
                self.kept_logs.append(decode(name, data, read_kept_logs))
            elif "seasons" in fields:
                self.clubs.append(decode(name, data, read_club))
            elif "settings" in fields:
                self._add_settings(decode(name, data, read_settings))
            elif any(table in fields for table in ("games", "pads", "facts")):
                # The rows are checked one by one.
                self._add_games(name, Fields(decode(name, data, lambda t: {**present_tables(t)})))
            elif not any(table in fields for table in _DERIVED_TABLES):
                raise BadInput(Code.MALFORMED, "unknown-file")
        if "match" in fields:
            await self._read_match_file(name, data)

    async def _read_match_file(self, name: str, data: bytes) -> None:
        try:
            journal = decode(name, data, read_listable)
        except StorageError as why:
            self.report.outcomes[await self._restore_unchanged(data, why)] += 1
            self.report.warnings.append((name, _without_traceback(why)))
        else:
            await self.merge(journal)

    async def merge(self, journal: Journal) -> None:
        outcome = await self._merger.merge(journal)
        self.report.outcomes[outcome] += 1
        if outcome not in ("skipped", "erased") and len(self.report.first_matches) < FIRST_MATCHES:
            self.report.first_matches.append(summarise(journal))

    async def _is_stored(self, record: Fields) -> bool:
        """Spares a backup's unchanged matches from being replayed."""
        match_id = record.get("id", "").value
        if not ("history" in record and isinstance(match_id, str) and MATCH_ID.fullmatch(match_id)):
            return False
        stored = await self._merger.transaction.read_or_set_aside(file_of(match_id), parse_match)
        return stored is not None and is_record_of(stored, record)

    def _add_settings(self, settings: Settings) -> None:
        self.settings.append(settings)
        self._merger.former_ids |= settings.former_ids

    def _add_club_part(self, document: Fields) -> None:
        if not (part := club_part_in(document)):
            return
        # Read first, so that a file whose table is damaged adds nothing.
        tables = [read_table(document["table"].fields(), part)] if "table" in document else []
        players = self._merger.players
        players.add(part.roster, is_hosts="matches" not in document)
        for table in tables:
            players.sit_together(each.id for each in table.players)
        self.games.append(part.games)
        self.club_parts.append(part)
        self.tables += tables

    def _add_pad(self, pad: Pad) -> None:
        # Refused now, under its file's name, if it could not be stored.
        stored_form(pad)
        self.pads.append(pad)

    def _add_games(self, name: str, tables: Fields) -> None:
        games = imported_games(tables, lambda place: self.reporting_errors(f"{name}: {place}"))
        if games != GameList():
            self.games.append(games)

    def _read_manifest(self, name: str, fields: Fields) -> None:
        if (version := fields["version"].whole(1)) > BACKUP_VERSION:
            raise _NewerBackup(Code.NEWER_VERSION, version=version)
        rows = {key: [r.mapping() for r in fields[key].items()] for key in ("players", "settings")}
        try:
            tables = present_manifest(version, {**fields.raw, **rows})
            self._add_games(name, Fields(tables))
            roster, settings = read_roster({"players": tables["players"]}), read_settings(tables)
        except SHAPE_ERRORS as error:
            raise BadInput(Code.MALFORMED, "broken-manifest") from error
        self._add_settings(settings)
        self._merger.players.add(roster)


def _contents(source: Source) -> bytes:
    with readable(), source.open() as file:
        data = file.read(device_limits().file_bytes + 1)
    check_size(len(data))
    return data


def import_order(name: str) -> bool:
    """Files that name the players go first, so that matches find them."""
    return not name.endswith((MANIFEST, PLAYERS))


def _without_traceback(problem: Refusal | StorageError) -> Refusal | StorageError:
    """A traceback or a cause would keep the whole file in memory."""
    problem.__cause__ = problem.__context__ = None
    return problem.with_traceback(None)


@contextmanager
def _damage_as_bad_input() -> Iterator[None]:
    """A damaged file that is being imported is bad input, not a fault in our own storage."""
    try:
        yield
    except StorageError as error:
        if error.kind != "damaged":
            raise
        raise BadInput(Code.MALFORMED, "broken-data-file") from error


def _history_to_restore(record: Fields, refusal_code: str) -> bytes | None:
    """None for a history that is sound, as then the record itself is at fault."""
    with suppress(Refusal, *SHAPE_ERRORS):
        history: Any = record["history"].value
        data = encode({table: history[table] for table in ("match", "actions")})
        try:
            decode("", data, read_listable)
        except StorageError as error:
            is_a_match = error.kind == "unreplayable"
            return data if is_a_match and refusal_code != Code.NEWER_VERSION else None
        return data if refusal_code == Code.TOO_LARGE else None
    return None


def _parsed(data: bytes) -> tuple[str, Fields]:
    text = decode_text(data)
    if len(data) > LARGEST_RECORD:
        # Only a BG Stats file, or what the app itself wrote, has reason to be this long.
        keys = ("plays", "actions", "player_ids", "facts", "logs")
        if not any(f'"{key}"' in text for key in keys):
            raise BadInput(Code.TOO_LARGE, "bytes", megabytes=LARGEST_RECORD // 2**20)
        check_values(text)
    raw = parse_json(text)
    if not isinstance(raw, dict):
        raise BadInput(Code.MALFORMED, "unknown-file")
    return text.rstrip("\x1a\x00"), Fields(raw)
