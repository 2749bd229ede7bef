"""A `storage.backend.Backend` whose files are a dictionary."""

from contextlib import asynccontextmanager


class _Batch(dict):
    put, pending = dict.__setitem__, dict.get


class MemoryBackend:
    location = ""

    def __init__(self, files=()):
        self.files = dict(files)

    async def read(self, name):
        return self.files.get(name)

    async def names(self, folder):
        return sorted(name for name in self.files if name.rpartition("/")[0] == folder)

    @asynccontextmanager
    async def batch(self):
        yield (batch := _Batch())
        self.files = {name: data for name, data in (self.files | batch).items() if data is not None}
