"""Opens the offline app's archives of Python, as the browser and `unpack.py` do."""

import gzip
import io
import lzma
import zipfile


def unpacked_archive(path):
    data = gzip.decompress(path.read_bytes())
    inner = zipfile.Path(io.BytesIO(data), "whole.zip.xz")
    return lzma.decompress(inner.read_bytes()) if inner.exists() else data
