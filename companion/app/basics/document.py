"""A small stored file that is read and changed whole: the roster, the settings."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from typing import Generic, Protocol, TypeVar

from storage.errors import StorageError
from storage.store import Store, Tables, Transaction, decode


class Storable(Protocol):
    def to_tables(self) -> Tables: ...


T = TypeVar("T", bound=Storable)


class Document(Generic[T]):
    def __init__(self, store: Store, name: str, parse: Callable[[Tables], T], blank: T) -> None:
        self._store = store
        self._name = name
        self._parse = parse
        # One screen asks for the same file several times, and parsing is the slow part.
        self._decoded = lru_cache(maxsize=1)(partial(decode, name, parse=parse))
        self._blank = blank
        # Called after `change` has saved something new.
        self.on_change: Callable[[], None] = lambda: None

    async def read(self) -> T:
        """Never fails: matches must open even when this file does not."""
        try:
            return await self._stored()
        except StorageError as error:
            if error.kind == "damaged":
                with suppress(StorageError):
                    await self.change(lambda value: value)
            return self._blank

    async def error(self) -> StorageError | None:
        """Why `read` gives a blank, for a file that is newer or cannot be set aside."""
        await self.read()
        try:
            await self._stored()
        except StorageError as error:
            return StorageError("newer" if error.kind == "newer" else "damaged", self._name)
        return None

    async def change(self, change: Callable[[T], T]) -> T:
        async with self._store.transaction() as transaction:
            after = await self.change_within(transaction, change)
        if self._name in transaction.checksums:
            self.on_change()
        return after

    def in_text(self, text: object) -> T:
        """What a copy of the file holds. Blank, if there is none or it cannot be read."""
        with suppress(StorageError):
            return decode(self._name, str(text).encode(), self._parse)
        return self._blank

    async def read_within(self, transaction: Transaction) -> T:
        return await transaction.read_or_set_aside(self._name, self._parse) or self._blank

    async def change_within(self, transaction: Transaction, change: Callable[[T], T]) -> T:
        before = await self.read_within(transaction)
        if (after := change(before)) != before:
            transaction.put(self._name, after.to_tables())
        return after

    async def _stored(self) -> T:
        data = await self._store.backend.read(self._name)
        return self._blank if data is None else self._decoded(data)
