"""The index: summaries by month, and the list of running matches. It can always be rebuilt.

Each file holds the `code_version` that wrote it. Any other version treats the file as damaged,
which causes a rebuild.
"""

import json
import re
import zlib
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from companion.app.basics import clock
from companion.app.basics.stored import read
from companion.app.index.code_version import code_version
from companion.app.index.summary import Summary, read_summary, summarise
from companion.app.match.journal import Journal
from companion.app.match.journal_file import MATCHES, file_of, from_tables, replaying, to_tables
from storage.database import Database, Query, Row, Table, Tables, upsert_by_id, where
from storage.errors import FILE_ERROR_KINDS, StorageError
from storage.store import Store, Transaction, decode, encode

T = TypeVar("T")

INDEX = "index"
RUNNING = "running.json"
# The folders of `history/digests.py`. A file is named for the first month that it leaves out.
BESTS, PLAYS = DIGESTS = "bests", "plays"
_MONTH_FILE = re.compile(rf"{INDEX}/[0-9]{{4}}-[0-9]{{2}}\.json")
_NO_ROWS: Tables = {"summaries": [], "running": [], "unreadable": [], "months": []}


class Indexed(NamedTuple):
    summary: Summary
    # Covers the summary and the match file that it was made from, so a change to either shows.
    checksum: int

    @classmethod
    def of(cls, summary: Summary, file_checksum: int) -> "Indexed":
        return cls(summary, zlib.crc32(json.dumps(summary.to_row()).encode(), file_checksum))

    def to_row(self) -> Row:
        return {**self.summary.to_row(), "checksum": self.checksum}


# By match id, oldest first.
Month = dict[str, Indexed]


class Running(NamedTuple):
    # When each running match started, by its id, oldest first.
    started: dict[str, str]
    # By file name, the error's kind and detail for each match that could not be summarised.
    unreadable: dict[str, tuple[str, ...]]
    # The month files that there should be. It tells a lost one from a month with no matches.
    months: frozenset[str]

    def errors(self) -> dict[str, StorageError]:
        kinds = {str(kind): kind for kind in FILE_ERROR_KINDS}
        return {
            file: StorageError(kinds.get(kind, "unreplayable"), file, detail)
            for file, (kind, detail) in self.unreadable.items()
        }

    def to_tables(self) -> Tables:
        return {
            "running": [{"id": id, "started": time} for id, time in self.started.items()],
            "unreadable": [_unreadable_row(error) for error in self.errors().values()],
            "months": [{"file": file} for file in self.months],
        }


def checked_summary(journal: Journal) -> Summary:
    with replaying(file_of(journal.id)):
        return summarise(journal)


def read_listable(tables: Tables) -> Journal:
    """Raises `StorageError` unless the match can be replayed and summarised."""
    checked_summary(journal := from_tables(tables))
    return journal


def month_file(started: str) -> str:
    return f"{INDEX}/{clock.night_of(started):%Y-%m}.json"


def month_of(file: str) -> str:
    """Such as `2026-12`."""
    return file.rpartition("/")[2].removesuffix(".json")


def digest_file(folder: str, before: str) -> str:
    return f"{folder}/{before}.json"


async def remove_digests(store: Store, transaction: Transaction, changed_month: str = "") -> None:
    """Those that were worked out from that month; with none, all."""
    for folder in DIGESTS:
        for name in await store.backend.names(folder):
            if changed_month < month_of(name):
                transaction.remove(name)


def is_index_file(name: str) -> bool:
    return name == RUNNING or name.startswith(f"{INDEX}/")


async def month_files(store: Store) -> list[str]:
    """Oldest first, without a sync service's copies, such as `2026-03 2.json`."""
    return [name for name in await store.backend.names(INDEX) if _MONTH_FILE.fullmatch(name)]


async def read_file(store: Store, name: str, parse: Callable[[Database], T]) -> T:
    """A missing file reads as empty, unless it should be there: then it is damaged."""
    data = await store.backend.read(name)
    if data is None and await _should_exist(store, name):
        raise StorageError("damaged", name)
    return decode(name, encode_file(name, _NO_ROWS) if data is None else data, parse)


async def _should_exist(store: Store, name: str) -> bool:
    if name == RUNNING:
        return bool(await store.backend.names(MATCHES))
    return name in (await read_file(store, RUNNING, read_running)).months


def read_month(database: Database, query: Query | None = None) -> Month:
    check_writer(database)
    table = database.table("summaries")
    rows = table.search(query) if query else table.all()
    month = {row["id"]: Indexed(read_summary(row), row["checksum"]) for row in rows}
    if len(month) != len(rows):
        raise ValueError("doubled")
    return month


def read_running(tables: Tables) -> Running:
    check_writer(tables)
    started = {row["id"]: row["started"] for row in tables["running"]}
    unreadable = {row["file"]: (row["trouble"], row["detail"]) for row in tables["unreadable"]}
    return read(Running, (started, unreadable, [row["file"] for row in tables["months"]]))


def encode_file(name: str, tables: Tables) -> bytes:
    """Puts the rows in order, so that an edited file and a rebuilt one are the same."""
    writer = [{"code": code_version()}]
    if name == RUNNING:
        running = sorted(tables["running"], key=lambda row: row["started"])
        months = sorted(tables["months"], key=lambda row: row["file"])
        unreadable = tables["unreadable"]
        return encode(
            {"writer": writer, "running": running, "unreadable": unreadable, "months": months}
        )
    summaries = sorted(tables["summaries"], key=lambda row: clock.in_order(row["started"])[0])
    return encode({"writer": writer, "summaries": summaries})


def put_file(transaction: Transaction, name: str, tables: Tables) -> None:
    if name == RUNNING or tables["summaries"]:
        transaction.put_bytes(name, encode_file(name, tables))
    else:
        transaction.remove(name)


class IndexEdit:
    """Edits the index within a transaction, and writes each file once, at the end."""

    def __init__(self, store: Store, transaction: Transaction) -> None:
        self._store = store
        self._transaction = transaction
        self._opened: dict[str, Database] = {}
        # By match id, the rows that `write` will upsert together. An import puts every undated
        # match in the current month, and thousands of single upserts would take quadratic time.
        self._waiting: defaultdict[Table, dict[str, Row]] = defaultdict(dict)
        # The ids that `write` will remove first, together for the same reason.
        self._leaving: defaultdict[Table, set[str]] = defaultdict(set)

    async def put_match(self, journal: Journal) -> None:
        self._transaction.put(file_of(journal.id), to_tables(journal))
        await self.put(summarise(journal))

    async def put(self, summary: Summary) -> None:
        """For a match whose file has been put in the same transaction."""
        file, this_match = file_of(summary.id), where("id") == summary.id
        month = await self._table(month_file(summary.started), "summaries")
        indexed = Indexed.of(summary, self._transaction.checksums[file])
        self._waiting[month][summary.id] = indexed.to_row()
        (await self._table(RUNNING, "unreadable")).remove(where("file") == file)
        running = await self._table(RUNNING, "running")
        if summary.status == "running":
            running.upsert({"id": summary.id, "started": summary.started}, this_match)
        else:
            running.remove(this_match)

    async def remove(self, match_id: str, started: str) -> None:
        month = await self._table(month_file(started), "summaries")
        self._waiting[month].pop(match_id, None)
        self._leaving[month].add(match_id)
        (await self._table(RUNNING, "running")).remove(where("id") == match_id)

    async def put_unreadable(self, error: StorageError) -> None:
        unreadable = await self._table(RUNNING, "unreadable")
        unreadable.upsert(_unreadable_row(error), where("file") == error.name)

    def write(self) -> None:
        for month, ids in self._leaving.items():
            month.remove(where("id").test(ids.__contains__))
        for month, rows in self._waiting.items():
            upsert_by_id(month, rows.values())
        if edited := [name for name in self._opened if name != RUNNING]:
            months = self._opened[RUNNING].table("months")
            months.remove(where("file").one_of(edited))
            months.insert_multiple(
                {"file": name} for name in edited if len(self._opened[name].table("summaries"))
            )
        for name, database in self._opened.items():
            put_file(self._transaction, name, database)

    async def _table(self, file: str, name: str) -> Table:
        def checked(database: Database) -> Database:
            """Raises for a damaged file, which must be rebuilt before it is edited."""
            (read_running if file == RUNNING else read_month)(database)
            return database

        if file not in self._opened:
            self._opened[file] = await read_file(self._store, file, checked)
            if file != RUNNING:
                await remove_digests(self._store, self._transaction, month_of(file))
        return self._opened[file].table(name)


def _unreadable_row(error: StorageError) -> Row:
    return {"file": error.name, "trouble": error.kind, "detail": error.detail}


def check_writer(tables: Tables) -> None:
    if tables["writer"][0]["code"] != code_version():
        raise ValueError("writer")
