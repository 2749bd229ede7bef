"""A match on the device that keeps it: the table, plus what only its owner may do."""

from typing import Any

from companion.app.library import Library
from companion.app.sitting import Sitting
from companion.app.starting import remembering, start_rematch
from companion.core.match import Match
from companion.ui.screens.match import MatchScreen
from companion.ui.screens.preferences import language_choice
from companion.ui.shell import Shell
from companion.ui.taps import do
from companion.ui.widgets.buttons import Choice


class OwnMatchScreen(MatchScreen):
    def __init__(self, shell: Shell, route: str, library: Library, match_id: str) -> None:
        super().__init__(shell, route, Sitting(library, match_id))
        self.library = library

    async def amend(self, label: str, match: Match[Any]) -> None:
        await super().amend(label, match)
        await self.library.settings.change(lambda settings: remembering(settings, self.journal))

    def menu(self) -> list[Choice]:
        return [*super().menu(), language_choice(self.shell)]

    def result_choices(self) -> list[Choice]:
        return [
            *super().result_choices(),
            Choice("", self.say("result.rematch"), do(self._rematch)),
        ]

    async def _rematch(self) -> None:
        rematch = await start_rematch(self.library, self.journal)
        await self.shell.go(f"/match/{rematch.id}")
