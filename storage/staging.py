"""All-or-nothing writes to a folder.

One file is replaced by a rename. For several, copies of the old ones and a rollback list are
synced first; removing the list is the commit, and whoever finds a list rolls back.
"""

import json
import os
import uuid
from contextlib import suppress
from pathlib import Path

from storage import durable
from storage.store import DAMAGED

STAGING = ".staging"
ROLLBACK = "rollback.json"


class Staging:
    """Use only while holding the folder's lock."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._folder = root / STAGING
        self._rollback = self._folder / ROLLBACK
        self._staged: dict[str, str | None] = {}
        self.left_files = False

    def put(self, name: str, data: bytes | None) -> None:
        self._staged[name] = None if data is None else self._stage(data)

    def pending(self, name: str) -> bytes | None:
        staged = self._staged.get(name)
        return (self._folder / staged).read_bytes() if staged else None

    def commit(self) -> None:
        if len(self._staged) <= 1:
            self._apply(self._staged)
            self.left_files = False
            return
        old = {name: self._copy_of(name) for name in self._staged}
        durable.move(self._folder / self._stage(json.dumps(old).encode()), self._rollback)
        durable.sync_folder(self._folder)
        self._apply(self._staged)
        self._rollback.unlink()
        durable.sync_folder(self._folder)

    def recover(self) -> None:
        """Takes back an unfinished commit and sweeps stray temporary files."""
        durable.make_folder(self._folder)
        leftovers = os.listdir(self._folder)
        if ROLLBACK in leftovers:
            old = _read_rollback(self._rollback.read_bytes())
            if old is None:
                # Nothing says which file each copy is of. Every file is whole, so all stay as
                # they are, and the copies are kept in case one is wanted.
                self._apply({f"{DAMAGED}/{each}": each for each in leftovers if each != ROLLBACK})
            else:
                # A copy that is gone was put back by an earlier, interrupted recovery.
                waiting = {None, *leftovers}
                self._apply({name: copy for name, copy in old.items() if copy in waiting})
            self._rollback.unlink()
            durable.sync_folder(self._folder)
        for leftover in leftovers:
            with suppress(OSError):
                (self._folder / leftover).unlink()

    def _stage(self, data: bytes) -> str:
        name = f"{uuid.uuid4().hex}.tmp"
        self.left_files = True
        durable.write_new(self._folder / name, data)
        return name

    def _copy_of(self, name: str) -> str | None:
        path = self._root / name
        if not path.exists():
            return None
        # Better to fail now than at a point where the rollback would fail the same way.
        if not os.access(path.parent, os.W_OK):
            raise PermissionError(str(path.parent))
        return self._stage(path.read_bytes())

    def _apply(self, files: dict[str, str | None]) -> None:
        folders = {(self._root / name).parent for name in files}
        for folder in folders:
            if not folder.exists():
                durable.make_folder(folder)
                durable.sync_folder(self._root)
        for name, staged in files.items():
            if staged is None:
                (self._root / name).unlink(missing_ok=True)
            else:
                durable.move(self._folder / staged, self._root / name)
        for folder in folders:
            durable.sync_folder(folder)


def _read_rollback(data: bytes) -> dict[str, str | None] | None:
    """Each file's copy, or None for a list that is damaged."""
    with suppress(ValueError, RecursionError):
        old = json.loads(data)
        if isinstance(old, dict) and all(isinstance(each, str | None) for each in old.values()):
            return old
    return None
