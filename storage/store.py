"""Named TinyDB databases on a backend."""

import uuid
import zlib
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import asynccontextmanager
from typing import TypeVar

from storage.backend import Backend, Batch
from storage.database import Database
from storage.database import Row as Row
from storage.database import Tables as Tables
from storage.errors import SHAPE_ERRORS, StorageError

T = TypeVar("T")

FORMAT = 3
DAMAGED = "damaged"


def encode(tables: Mapping[str, Iterable[Row]]) -> bytes:
    """A file that TinyDB's own JSON storage opens too."""
    return Database.of({"format": [{"version": FORMAT}], **tables}).to_bytes()


def decode(
    name: str, data: bytes, parse: Callable[[Database], T], *, any_format: bool = False
) -> T:
    """Raises `StorageError` for a damaged or newer file. An empty file is damaged."""
    try:
        database = Database(data)
        if database["format"][0]["version"] > FORMAT and not any_format:
            raise StorageError("newer", name)
        return parse(database)
    except SHAPE_ERRORS as error:
        raise StorageError("damaged", name, repr(error)) from error


class Transaction:
    def __init__(self, backend: Backend, batch: Batch) -> None:
        self._backend = backend
        self._batch = batch
        self.removed: set[str] = set()
        # The CRC-32 of each file that was put.
        self.checksums: dict[str, int] = {}

    def put(self, name: str, tables: Mapping[str, Iterable[Row]]) -> bytes:
        data = encode(tables)
        self.put_bytes(name, data)
        return data

    def put_bytes(self, name: str, data: bytes) -> None:
        self._batch.put(name, data)
        self.removed.discard(name)
        self.checksums[name] = zlib.crc32(data)

    def remove(self, name: str) -> None:
        self._batch.put(name, None)
        self.removed.add(name)

    async def read_bytes(self, name: str) -> bytes | None:
        """The file as it will be once this transaction commits."""
        if name in self.removed:
            return None
        return self._batch.pending(name) or await self._backend.read(name)

    async def read_or_set_aside(
        self, name: str, parse: Callable[[Database], T], *, any_format: bool = False
    ) -> T | None:
        """A damaged file moves to `damaged/`, so that a later put cannot overwrite it."""
        data = await self.read_bytes(name)
        if data is None:
            return None
        try:
            return decode(name, data, parse, any_format=any_format)
        except StorageError as error:
            if error.kind != "damaged":
                raise
        await self.move_to(DAMAGED, name)
        return None

    async def move(self, name: str, target: str) -> None:
        if (data := await self.read_bytes(name)) is not None:
            self.put_bytes(target, data)
            self.remove(name)

    async def move_to(self, folder: str, name: str) -> None:
        """Adds a random suffix to the name, so that no file in `folder` is replaced."""
        stem = name.removesuffix(".json").replace("/", "-")[:80]
        await self.move(name, f"{folder}/{stem}-{uuid.uuid4().hex[:6]}.json")


class Store:
    """Reads need no lock, as files are replaced whole; they do not see uncommitted puts."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend

    async def read(self, name: str, parse: Callable[[Database], T]) -> T | None:
        data = await self.backend.read(name)
        return None if data is None else decode(name, data, parse)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self.backend.batch() as batch:
            yield Transaction(self.backend, batch)
