"""Runs History's search a little at a time, so that typing and taps come in between."""

import time
from collections.abc import AsyncGenerator

from companion.app.catalogue.search import Words, searching
from companion.app.history.queries import Filter
from companion.app.index.summary import Summary
from companion.app.library.library import Library

_SECONDS_AT_A_TIME = 0.05


class MatchFinder:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._rest: AsyncGenerator[Summary | None] | None = None
        self.words: Words = frozenset()
        self.found: list[Summary] = []

    def lacks(self, most: int) -> bool:
        """Whether fewer than `most` matches have been found, and the search has not ended."""
        return self._rest is not None and len(self.found) < most

    async def begin(self, wanted: Filter, words: Words) -> None:
        if self._rest:
            await self._rest.aclose()
        self._rest, self.words, self.found = searching(self._library, wanted, words), words, []

    async def go_on(self, most: int) -> None:
        """Searches on until it has `most` matches. A search for words pauses, to let typing in."""
        pause_at = time.monotonic() + _SECONDS_AT_A_TIME
        while self._rest and self.lacks(most):
            try:
                if match := await anext(self._rest):
                    self.found.append(match)
            except StopAsyncIteration:
                self._rest = None
            if self.words and time.monotonic() > pause_at:
                return
