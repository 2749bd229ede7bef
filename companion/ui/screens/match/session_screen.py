"""The base of every screen about one match. It keeps up with what other windows do to it."""

import asyncio

from companion.app.library.library import MatchChanged
from companion.app.match.journal import Journal
from companion.text.translator import Translator
from companion.ui.routes import Route
from companion.ui.runtime.screen import Screen
from companion.ui.screens.match.context import MatchContext

REACTION_SECONDS = 0.35


class SessionScreen(Screen):
    # False to reload, and so detect a conflict, on another window's move.
    follows_moves = True

    def __init__(self, context: MatchContext, route: Route) -> None:
        super().__init__(context.shell, route)
        self.context, self.session = context, context.session
        # One for each change, so that others' steady typing does not keep an old one unseen.
        self._reaction_times: set[asyncio.Task[None]] = set()

    @property
    def say(self) -> Translator:
        return self.context.say

    @property
    def keeps_awake(self) -> bool:
        return self.session.journal.status == "running"

    @property
    def followed_match(self) -> str:
        return self.session.match_id

    async def load(self) -> None:
        await self.session.refresh()

    def already_shows(self, change: MatchChanged) -> bool:
        return change.journal is self.session.journal

    async def match_changed(self, change: MatchChanged) -> None:
        seen = self.session.journal
        if not (self.follows_moves and self.session.adopt(change.journal)):
            await super().match_changed(change)
        self._allow_reaction_time(seen)

    def disconnected(self) -> None:
        for task in self._reaction_times:
            task.cancel()
        self.session.unseen.clear()

    def _allow_reaction_time(self, seen: Journal) -> None:
        """Flet runs a tap against the newest drawing, which the user may not have seen yet. So for
        a moment, taps count as made against the earlier revision.
        """
        has_moved = self.session.journal.revision != seen.revision

        async def wait() -> None:
            await asyncio.sleep(0)
            await self.shell.device.caught_up()
            await asyncio.sleep(REACTION_SECONDS)
            if has_moved:
                del self.session.unseen[:1]

        if has_moved:
            self.session.unseen.append(seen)
        self.reaction_time = asyncio.create_task(wait())
        self._reaction_times.add(self.reaction_time)
        self.reaction_time.add_done_callback(self._reaction_times.discard)
