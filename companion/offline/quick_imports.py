"""Runs first in the browser's Python, so that each module in the archive is loaded only once."""

import os
import sys
from zipimport import zipimporter

# The archive holds either sources or bytecode; see bytecode.py.
_SUFFIX = os.path.splitext(__file__)[1]


class _Importer(zipimporter):
    def get_filename(self, fullname: str) -> str:
        """Python's own compiles or loads the whole module for this, and then again to run it."""
        name = fullname.rpartition(".")[2] + ("/__init__" if self.is_package(fullname) else "")
        return os.path.join(self.archive, self.prefix, name + _SUFFIX)


def install() -> None:
    sys.path_hooks.insert(0, _Importer)
    sys.path_importer_cache.clear()
