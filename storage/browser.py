"""A backend in a browser's IndexedDB, reached through the functions of `backend.js`."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping
from contextlib import asynccontextmanager, suppress
from types import MappingProxyType
from typing import Any, NamedTuple

from storage.backend import Batch
from storage.errors import StorageError

Read = Callable[[str], Awaitable[bytes | None]]
# Makes a short text that a page can show with no Python. It is given the text from before the
# commit, if there is one, the names that change, and the files as they will be.
Digest = Callable[[str | None, Collection[str], Read], Awaitable[str]]


class _Digested(NamedTuple):
    """A generation's digest, and the files that were read for it, which the next need not read."""

    generation: int = -1
    text: str | None = None
    sources: Mapping[str, bytes | None] = MappingProxyType({})


class _Changes(dict[str, str | None]):
    def put(self, name: str, data: bytes | None) -> None:
        self[name] = None if data is None else data.decode()

    def pending(self, name: str) -> bytes | None:
        text = self.get(name)
        return None if text is None else text.encode()


class BrowserBackend:
    location = ""

    def __init__(self, functions: Any, to_js: Callable[[list[Any]], object]) -> None:
        self._functions = functions
        self._to_js = to_js
        self._task_lock = asyncio.Lock()
        # The generation and content of our last one-file commit, so the next move need not read it.
        self._written: tuple[int, _Changes] = (-1, _Changes())
        self._nobody_else_wrote = False
        # Its text is stored with every commit, in the same transaction.
        self.digest: Digest | None = None
        self._digested = _Digested()

    async def read(self, name: str) -> bytes | None:
        if self._nobody_else_wrote and (ours := self._written[1].pending(name)):
            return ours
        text = await _as_storage_errors(self._functions.read(name))
        return None if text is None else str(text).encode("utf-8", "replace")

    async def names(self, folder: str) -> list[str]:
        return list(await _as_storage_errors(self._functions.names(folder)))

    @asynccontextmanager
    async def batch(self) -> AsyncIterator[Batch]:
        """Refuses a conflict between tabs. A lock could be held for ever by a frozen tab."""
        async with self._task_lock:
            generation = await self._generation()
            changes = _Changes()
            self._nobody_else_wrote = generation == self._written[0]
            try:
                yield changes
            finally:
                self._nobody_else_wrote = False
            if not changes:
                return
            names, texts = self._to_js(list(changes)), self._to_js(list(changes.values()))
            digested = await self._digest_after(generation, changes)
            if not await _as_storage_errors(
                self._functions.commit(generation, names, texts, digested.text)
            ):
                raise StorageError("busy")
            self._digested = digested._replace(generation=generation + 1)
            if len(changes) == 1:
                self._written = (generation + 1, changes)

    async def renew_digest(self) -> None:
        """For files that another release wrote. It is no commit, so it refuses no tab's move."""
        async with self._task_lock:
            with suppress(StorageError):
                generation = await self._generation()
                digested = await self._digest_after(generation, _Changes())
                stored = await _as_storage_errors(self._functions.digest())
                if digested.text and (
                    digested.text == stored
                    or await _as_storage_errors(
                        self._functions.putDigest(generation, digested.text)
                    )
                ):
                    self._digested = digested

    async def _generation(self) -> int:
        known = self._functions.knownGeneration()
        return int(
            await _as_storage_errors(self._functions.generation()) if known is None else known
        )

    async def _digest_after(self, generation: int, changes: _Changes) -> _Digested:
        """If another tab commits meanwhile, this may mix two generations, but is then refused."""
        if self.digest is None:
            return _Digested()
        before = self._digested
        sources: dict[str, bytes | None] = {}

        async def read(name: str) -> bytes | None:
            if name in changes:
                sources[name] = changes.pending(name)
            else:
                known = before.sources
                sources[name] = known[name] if name in known else await self.read(name)
            return sources[name]

        try:
            if before.generation != generation:
                before = _Digested(generation, await _as_storage_errors(self._functions.digest()))
            return _Digested(generation, await self.digest(before.text, changes, read), sources)
        # A move is saved whatever becomes of its digest. The stored one is then out of date.
        except StorageError:
            return _Digested()
        except Exception:
            logging.getLogger(__name__).exception("No digest was made")
            return _Digested()


async def _as_storage_errors(promise: Awaitable[Any]) -> Any:
    try:
        return await promise
    except Exception as error:
        if "QuotaExceeded" in str(error):
            raise StorageError("full") from error
        if any(name in str(error) for name in ("SecurityError", "InvalidState", "denied")):
            raise StorageError("refused") from error
        raise StorageError("failed", detail=str(error)) from error
