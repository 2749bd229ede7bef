"""Figures of all time, without reading the whole index.

What past months come to is saved, and `IndexEdit` removes it if such a month changes.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Protocol, TypeVar

from companion.app.basics.period import tonight
from companion.app.index import index_files
from companion.app.index.code_version import code_version
from companion.app.index.summary import Summary
from companion.app.library.library import Library
from storage.errors import StorageError
from storage.store import Row, Tables


class Digest(Protocol):
    # One of `index_files.DIGESTS`. It also names the file's table.
    folder: str

    def add_month(self, month: Iterable[Summary]) -> None: ...

    def to_rows(self) -> list[Row]: ...

    def add_rows(self, rows: Iterable[Row]) -> None: ...


D = TypeVar("D", bound=Digest)


async def load_digest(library: Library, kind: type[D]) -> D:
    this_month, files = f"{tonight():%Y-%m}", sorted(await library.month_files())
    past = [file for file in files if index_files.month_of(file) < this_month]
    digest = await _saved(library, kind, this_month) if past else kind()
    if digest is None:
        with suppress(StorageError):
            digest = await _save(library, kind, past, this_month)
    unread = files if digest is None else files[len(past) :]
    digest = digest or kind()
    for file in unread:
        digest.add_month(await library.month(file))
    return digest


async def _saved(library: Library, kind: type[D], before: str) -> D | None:
    digest = kind()

    def parse(tables: Tables) -> D:
        index_files.check_writer(tables)
        digest.add_rows(tables[digest.folder])
        return digest

    with suppress(StorageError):
        return await library.store.read(index_files.digest_file(digest.folder, before), parse)
    return None


async def _save(library: Library, kind: type[D], past: list[str], before: str) -> D:
    """Works out and saves the `past` months, under the lock so that none changes."""
    store = library.store
    async with store.transaction() as transaction:
        digest, since = kind(), ""
        for name in await store.backend.names(digest.folder):
            month = index_files.month_of(name)
            if month < before and (earlier := await _saved(library, kind, month)):
                digest, since = earlier, month
            transaction.remove(name)
        for file in past:
            if index_files.month_of(file) >= since:
                rows = await index_files.read_file(store, file, index_files.read_month)
                digest.add_month(row.summary for row in rows.values())
        tables: dict[str, list[Row]] = {
            "writer": [{"code": code_version()}],
            digest.folder: digest.to_rows(),
        }
        transaction.put(index_files.digest_file(digest.folder, before), tables)
    return digest
