"""Runs first in the browser's Python, and spares its imports some repeated work."""

import marshal
import os
import sys
from contextlib import suppress
from typing import Any
from zipimport import zipimporter

DATACLASS_CODE = "dataclasses.marshal"
# The methods that `dataclasses` writes for a class, compiled, by their source.
dataclass_code: dict[str, bytes] = {}


class _Importer(zipimporter):
    suffix = ".py"

    def get_filename(self, fullname: str) -> str:
        """Python's own compiles or loads the whole module for this, and then again to run it."""
        name = fullname.rpartition(".")[2] + ("/__init__" if self.is_package(fullname) else "")
        return os.path.join(self.archive, self.prefix, name + self.suffix)


def _exec_compiled(source: Any, *namespaces: Any) -> None:
    if isinstance(source, str):
        if source not in dataclass_code:
            dataclass_code[source] = marshal.dumps(compile(source, "<string>", "exec"))
        source = marshal.loads(dataclass_code[source])
    exec(source, *namespaces)


def install() -> None:
    archive = next(path for path in sys.path if path.endswith(".zip"))
    # Only the archive of bytecode has this file; see bytecode.py.
    with suppress(OSError):
        dataclass_code.update(marshal.loads(_Importer(archive).get_data(DATACLASS_CODE)))
        _Importer.suffix = ".pyc"
    sys.path_hooks.insert(0, _Importer)
    sys.path_importer_cache.clear()
    import dataclasses  # Only now, so that it and all that it needs are imported the quick way.

    # Compiling those methods was two fifths of the time that the app's imports took.
    vars(dataclasses)["exec"] = _exec_compiled
