"""A screen about one match, other than its table."""

from typing import Any

from companion.app.journal import Journal
from companion.app.roster import Sitter
from companion.app.sitting import Sitting
from companion.core.match import Match
from companion.core.sheet import Column
from companion.messages.words import Words
from companion.ui.screen import Screen
from companion.ui.shell import Shell
from companion.ui.taps import Do


class MatchPart(Screen):
    def __init__(self, shell: Shell, route: str, sitting: Sitting) -> None:
        super().__init__(shell, route)
        self.sitting = sitting

    async def load(self) -> None:
        await self.sitting.refresh()

    @property
    def journal(self) -> Journal:
        return self.sitting.journal

    @property
    def match(self) -> Match[Any]:
        return self.journal.match

    @property
    def sitters(self) -> tuple[Sitter, ...]:
        return self.sitting.sitters

    @property
    def say(self) -> Words:
        return self.shell.say.about(
            self.match.rules.id, (each.name for each in self.sitters)
        ).briefly()

    @property
    def title(self) -> str:
        return self.say.title(self.match.rules.id, self.match.title)

    @property
    def match_route(self) -> str:
        return "/".join(self.route.split("/")[:3])

    def fix_cell(self, column: Column, seat: int) -> Do:
        fix = f"table-{column.start}" if column.by_hand else f"fix-round-{column.start}-{seat}"
        return self.to(f"{self.match_route}/{fix}")

    @property
    def keeps_awake(self) -> bool:
        return self.journal.status == "running"
