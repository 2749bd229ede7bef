"""A backend in a folder on disk, shared safely between processes."""

import asyncio
import errno
import os
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from storage import durable
from storage.backend import Batch
from storage.errors import StorageError
from storage.staging import ROLLBACK, STAGING, Staging

LOCK_WAIT_SECONDS = 5.0


class FolderBackend:
    def __init__(self, root: Path) -> None:
        self._root = root.expanduser().absolute()
        self._task_lock = asyncio.Lock()
        self._file_lock = FileLock(
            self._root / ".lock", mode=durable.PRIVATE_FILE, thread_local=False
        )
        self._may_need_rollback = True

    @property
    def location(self) -> str:
        return str(self._root)

    async def read(self, name: str) -> bytes | None:
        await self._recover_if_needed()
        with self._as_storage_errors(), suppress(FileNotFoundError):
            return (self._root / name).read_bytes()
        return None

    async def names(self, folder: str) -> list[str]:
        await self._recover_if_needed()
        with self._as_storage_errors(), suppress(FileNotFoundError):
            # Dot files are the operating system's own, such as macOS's `._name.json`.
            files = (file for file in os.listdir(self._root / folder) if not file.startswith("."))
            prefix = f"{folder}/" if folder else ""
            return sorted(prefix + file for file in files if file.endswith(".json"))
        return []

    @asynccontextmanager
    async def batch(self) -> AsyncIterator[Batch]:
        async with self._task_lock:
            with self._as_storage_errors():
                await self._lock()
                staging = Staging(self._root)
                try:
                    staging.recover()
                    self._may_need_rollback = False
                    yield staging
                    staging.commit()
                finally:
                    try:
                        if staging.left_files:
                            staging.recover()
                    except OSError:
                        self._may_need_rollback = True
                    # The lock goes with its file descriptor, whatever else fails.
                    with suppress(OSError):
                        self._file_lock.release(force=True)

    async def _recover_if_needed(self) -> None:
        if self._may_need_rollback:
            if os.path.exists(self._root / STAGING / ROLLBACK):
                async with self.batch():
                    pass
            self._may_need_rollback = False

    async def _lock(self) -> None:
        durable.make_folder(self._root)
        deadline = time.monotonic() + LOCK_WAIT_SECONDS
        while True:
            with suppress(Timeout):
                self._file_lock.acquire(blocking=False)
                return
            if time.monotonic() > deadline:
                raise StorageError("busy", self.location)
            await asyncio.sleep(0.005)

    @contextmanager
    def _as_storage_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                raise StorageError("full", self.location) from error
            if isinstance(error, PermissionError) or error.errno == errno.EROFS:
                raise StorageError("read-only", self.location) from error
            raise StorageError("failed", self.location, error.strerror or str(error)) from error
