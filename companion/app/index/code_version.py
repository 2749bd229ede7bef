"""A fingerprint of the code that turns a stored match into its summary.

The index is rebuilt whenever it changes, so nobody has to remember to raise a version number after
fixing a rule. A change to any other code leaves the index as it is.
"""

import pkgutil
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import source_hash
from pathlib import Path

import companion

_PACKAGES = ("core", "games", "app/basics", "app/migrations", "app/match", "app/index")
# Its file is derived from the index, and has the same fingerprint.
_BESTS = "app/statistics/bests"


@cache
def code_version() -> str:
    root = Path(companion.__path__[0])
    modules = sorted(module for package in _PACKAGES for module in _modules(root, package))
    return f"{zlib.crc32(b''.join(map(_hash_of, [*modules, _BESTS]))):08x}"


def _modules(root: Path, package: str) -> Iterator[str]:
    yield f"{package}/__init__"
    for module in pkgutil.iter_modules([str(root / package)]):
        path = f"{package}/{module.name}"
        yield from _modules(root, path) if module.ispkg else [path]


def _hash_of(module: str) -> bytes:
    with suppress(OSError):
        return source_hash(pkgutil.get_data("companion", f"{module}.py") or b"")
    # Phones keep only bytecode. With the lowest flag set, its header has the same hash (PEP 552).
    bytecode = pkgutil.get_data("companion", f"{module}.pyc") or b""
    return bytecode[8:16] if bytecode[4] & 1 else source_hash(bytecode)
