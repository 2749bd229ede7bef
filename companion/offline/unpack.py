"""Runs as `sitecustomize` in the browser's Python, and unpacks the archive over the one it is in.

A browser can unpack only gzip, and xz is a quarter smaller. Little can be imported this early.
"""

import _lzma
import zipimport

_archive = __file__.rpartition("/")[0]
_importer = zipimport.zipimporter(_archive)
_whole = _lzma.LZMADecompressor().decompress(_importer.get_data("whole.zip.xz"))
with open(_archive, "wb") as _file:
    _file.write(_whole)
_importer.invalidate_caches()
del _whole
exec(_importer.get_data("sitecustomize.py"))
