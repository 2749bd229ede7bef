"""What a game's board provides, and the desk that it is laid on."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple

import flet as ft

from companion.core.match import Match
from companion.core.refusal import Refusal
from companion.core.rules import Entry, Rules, State
from companion.messages.words import Words
from companion.ui.look import Ui
from companion.ui.match_part import MatchPart
from companion.ui.palette import Palette
from companion.ui.widgets.buttons import Choice
from companion.ui.widgets.inputs import Typed


class Badge(NamedTuple):
    """What stands under a player's score."""

    picture: str = ""
    caption: str = ""


@dataclass
class SetupForm:
    """The set-up screen's answers so far. `recent` are this game's last set-ups."""

    setup: dict[str, Any]
    recent: Sequence[Mapping[str, Any]] = ()
    view: dict[str, int] = field(default_factory=dict)
    typed: dict[str, Typed] = field(default_factory=dict)

    def choose(self, key: str, value: object) -> None:
        self.setup[key] = value


class Desk(MatchPart):
    """A screen with a board on it. It decides what entering something means."""

    shows_notices = True
    # Whether the board is only being looked at, and whether `amend` may bring new players.
    only_looking = False
    seats_players = False

    @property
    def picks(self) -> Mapping[int, str]:
        return {}

    @property
    def view(self) -> Mapping[str, int]:
        return self.journal.view

    async def enter(self, entry: Entry) -> None:
        raise Refusal("only-looking")

    async def pick(self, seat: int, value: str) -> None:
        raise Refusal("only-looking")

    async def set_view(self, key: str, value: int) -> None:
        raise Refusal("only-looking")

    async def amend(self, label: str, match: Match[Any]) -> None:
        """Replaces the match by one with another set-up or more players."""
        raise Refusal("only-looking")


class Board(ABC, Generic[State]):
    """Shows a state and turns taps into entries. It asks the rules, and holds none itself."""

    cover: ClassVar[str]
    # Whether set-up asks about the game before it asks who plays.
    options_first: ClassVar[bool] = False
    # The height under each score.
    badge_height: ClassVar[float] = 0

    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    @staticmethod
    @abstractmethod
    def tint(colours: Palette) -> str: ...

    @staticmethod
    def setup_options(ui: Ui, form: SetupForm, seats: int) -> list[ft.Control]:
        return []

    @staticmethod
    def finished_setup(form: SetupForm) -> dict[str, Any]:
        return form.setup

    @property
    def match(self) -> Match[State]:
        return self.desk.match

    @property
    def rules(self) -> Rules[State]:
        return self.match.rules

    @property
    def state(self) -> State:
        return self.match.state

    def allows(self, entry: Entry) -> bool:
        return self.rules.allows(self.state, entry)

    def name(self, seat: int) -> str:
        return self.desk.sitters[seat].name

    def colour(self, ui: Ui, seat: int) -> str:
        return ui.colours.seats[self.desk.sitters[seat].colour]

    @abstractmethod
    def subtitle(self, say: Words) -> str: ...

    @abstractmethod
    def active_seat(self) -> int | None: ...

    def badge(self, ui: Ui, seat: int, width: float) -> Badge:
        return Badge()

    @abstractmethod
    def stage(self, ui: Ui, width: float, height: float) -> ft.Control:
        """The table itself, at exactly this size."""

    @abstractmethod
    def question(self, say: Words) -> tuple[str, str]:
        """The one thing being asked, and a hint."""

    @abstractmethod
    def controls(self, ui: Ui, width: float) -> list[ft.Control]:
        """Rows of buttons, each `ui.row` high."""

    def menu(self, say: Words) -> list[Choice]:
        return []

    def result_choices(self, say: Words) -> list[Choice]:
        """What can still be entered once the match is over."""
        return []
