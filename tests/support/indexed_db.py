"""The offline app's storage with no browser."""

import json


class IndexedDb(dict):
    """Does in memory what `backend.js` does."""

    commits = 0
    # The generation and the text.
    stored_digest = (-1, None)
    full = False

    def knownGeneration(self):
        return self.commits

    async def read(self, name):
        return self.get(name)

    async def names(self, folder):
        return sorted(name for name in self if name.startswith(f"{folder}/"))

    async def digest(self):
        generation, text = self.stored_digest
        return text if generation == self.commits else None

    async def commit(self, generation, names, texts, digest):
        if not await self.putDigest(generation, digest):
            return False
        self.commits += 1
        self.stored_digest = (self.commits, digest)
        self.update(zip(names, texts, strict=True))
        for name in [name for name in names if self[name] is None]:
            del self[name]
        return True

    async def putDigest(self, generation, text):
        if self.full:
            raise RuntimeError("QuotaExceededError")
        if generation == self.commits:
            self.stored_digest = (generation, text)
        return generation == self.commits

    async def cover(self):
        """What the page would find."""
        return json.loads(await self.digest() or "null")
