"""What a game's board is given, and what it provides."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, ClassVar, Generic, NamedTuple

import flet as ft

from companion.app.catalogue.known_games import KnownGame
from companion.app.catalogue.looks import Look
from companion.app.library.game_list import GameList
from companion.app.match.journal import by_seat
from companion.app.players.roster import SeatedPlayer
from companion.core.match import Match
from companion.core.practice import Course
from companion.core.refusal import Refusal
from companion.core.rules import Cell, Entry, Event, State
from companion.games.pads.pad import Pad
from companion.text.translator import Translator
from companion.ui import widgets as w
from companion.ui.runtime import Dialog, Do, Notice, Ui
from companion.ui.style.art import Sprite
from companion.ui.style.shapes import Drawing

NO_CELLS: Mapping[Cell, str] = MappingProxyType({})


class Badge(NamedTuple):
    """What is shown under a player's score."""

    drawing: Drawing | None = None
    caption: str = ""
    # What a screen reader says in place of the caption.
    said: str = ""
    # False for a drawing that changes with every move, and so should not be animated.
    pops: bool = True


class BoardMenu(NamedTuple):
    """What a board adds to the match menu."""

    end: w.Choice | None = None
    # Joining and leaving, which the menu shows at once.
    players: Sequence[w.Choice] = ()
    options: Sequence[w.Choice] = ()


class Stepper(NamedTuple):
    """A number that can be set by hand: its field of `adjust`, and its position in a list."""

    key: str
    position: int | None
    label: str
    value: int
    allowed: range = range(100)
    steps: tuple[int, ...] = (1,)
    # 1 for what people count from 1.
    shown_plus: int = 0
    # Which message `refused.at-limit.<reason>` says why it goes no lower.
    lower_limit_reason: str = "least"


@dataclass
class SetupForm:
    """The set-up screen's answers so far."""

    setup: dict[str, Any]
    # The names in the seats.
    players: Sequence[str] = ()
    # For a board that serves any title: the games to choose from, and the chosen one.
    known: Sequence[KnownGame] = ()
    game: KnownGame | None = None
    asks_title: bool = True
    view: dict[str, int] = field(default_factory=dict)
    typed: dict[str, w.Typed] = field(default_factory=dict)

    @property
    def pad(self) -> Pad | None:
        """The game's own pad, unless another way of scoring it was chosen."""
        return self.game.pads.get(self.setup.get("pad_choice", "")) if self.game else None

    def choose(self, key: str, value: object) -> None:
        self.setup[key] = value


class Snapshot(NamedTuple, Generic[State]):
    """All that a board shows."""

    match: Match[State]
    seated: tuple[SeatedPlayer, ...]
    # What is typed for the round in play, the latest first.
    cells: Mapping[Cell, str]
    # The same, without another screen's pick that is too new for the user to have seen.
    cells_seen: Mapping[Cell, str]
    # The board's own settings, which are stored with the match.
    view: Mapping[str, int]
    look: Look
    read_only: bool
    may_add_players: bool
    # Who types on this screen: a seat, "host" or "guest".
    typist: int | str
    # A guest's claimed seat. None in a correction, which is about everyone, whoever makes it.
    own_seat: int | None
    # In a practice, a board offers no other way of entering and no other start player.
    practising: bool = False
    # False where later entries may follow what is entered, as in a correction.
    is_live: bool = False
    # In a correction, the cells of the round as it is stored.
    corrected_cells: Mapping[Cell, str] = NO_CELLS

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def picks(self) -> Mapping[int, str]:
        return by_seat(self.cells)

    @property
    def picks_seen(self) -> Mapping[int, str]:
        return by_seat(self.cells_seen)

    def allows(self, entry: Entry) -> bool:
        return self.match.rules.allows(self.state, entry)

    def name(self, seat: int) -> str:
        return self.seated[seat].name

    def colour(self, ui: Ui, seat: int) -> str:
        return ui.colours.seats[self.seated[seat].colour]


async def _no_games(change: Callable[[GameList], GameList]) -> None:
    """For a board that is not shown from the library."""


class BoardCallbacks(NamedTuple, Generic[State]):
    # A function, as a second key can arrive before the first one has been drawn.
    snapshot: Callable[[], Snapshot[State]]
    translator: Callable[[], Translator]
    # Takes entries, which one undo takes back together.
    enter: Callable[..., Awaitable[None]]
    # The same for a counter's tap. Quick ones become one entry.
    gather: Callable[[Entry], Awaitable[None]]
    # Takes a seat, what is typed for it and, on a sheet, the row and view settings to save with it.
    pick: Callable[..., Awaitable[None]]
    # The tap that corrects an entry, given its position, a row's and a seat. None if none may.
    correction: Callable[[int, int, int], Do | None]
    set_view: Callable[[str, int], Awaitable[None]]
    # Replaces the match by one with another set-up or more players. The text labels the undo.
    amend: Callable[[str, Match[State]], Awaitable[None]]
    tell: Callable[[Notice], None]
    open_dialog: Callable[[Dialog], None]
    # Tells a screen reader that the board has gone on to another question, with nothing entered.
    announce_question: Callable[[], None] = lambda: None
    # Changes the owner's own pads. For anyone else it does nothing.
    change_games: Callable[[Callable[[GameList], GameList]], Awaitable[None]] = _no_games


class Board(ABC, Generic[State]):
    """Shows a state and turns taps into entries. It asks the rules, and holds none itself."""

    # A card game's art, from which its picture is rendered.
    cover: ClassVar[str]
    # Pictures for the messages `lesson.1` and on.
    lessons: ClassVar[tuple[str, ...]] = ()
    course: ClassVar[Course | None] = None
    sprites: ClassVar[tuple[Sprite, ...]] = ()
    # Each `rule.<topic>` message, with the refusals that it explains: `code` or `code.reason`.
    rule_topics: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    # Whether it serves any title, so that set-up asks which game it is.
    options_first: ClassVar[bool] = False
    # The height under each score.
    badge_height: ClassVar[float] = 0
    # The keys of the view that each guest sets for their own screen.
    personal_views: ClassVar[tuple[str, ...]] = ()

    def __init__(self, callbacks: BoardCallbacks[State]) -> None:
        self.callbacks = callbacks

    @staticmethod
    def knows_round(match: Match[Any], view: Mapping[str, int]) -> bool:
        """Whether the round in play has a number, for a place that shows no board."""
        return match.has_rounds

    @classmethod
    def stage(cls, say: Translator, match: Match[Any], view: Mapping[str, int]) -> list[str]:
        """How far the match has got, in the words of `subtitle`."""
        is_known = cls.knows_round(match, view)
        return [say("match.round", round=match.standing.round)] if is_known else []

    @staticmethod
    def setup_lead(ui: Ui, form: SetupForm) -> list[ft.Control]:
        """What set-up asks before it asks who plays."""
        return []

    @staticmethod
    def setup_options(ui: Ui, form: SetupForm, seat_count: int) -> list[ft.Control]:
        return []

    @staticmethod
    def setup_teams(ui: Ui, form: SetupForm) -> list[ft.Control]:
        """What goes above the seats, as it matters more than their order."""
        return []

    @staticmethod
    def finished_setup(form: SetupForm) -> dict[str, Any]:
        return form.setup

    @staticmethod
    def opening_view(seat_count: int, first: int) -> dict[str, int]:
        """Keeps who goes first, for a game whose set-up has no start player."""
        return {}

    def opening_seat(self) -> int:
        """Who goes first in the round in play."""
        return self.shown.match.standing.first

    @staticmethod
    def seats_for(form: SetupForm, allowed: range) -> range:
        """The numbers of players that go with these answers."""
        return allowed

    @staticmethod
    def change_options(ui: Ui, form: SetupForm) -> list[ft.Control]:
        """For a board with `options_first`: what can still be changed once a match has begun."""
        return []

    @staticmethod
    def changed_setup(form: SetupForm) -> dict[str, Any]:
        """The keys of the set-up that `change_options` asked about."""
        return {}

    @staticmethod
    def setup_help(form: SetupForm, rules_page: Do) -> Dialog | None:
        """What "How to play" opens in place of the rules page, which it may lead on to."""
        return None

    def match_help(self, title: str, rules_page: Do) -> Dialog | None:
        """As `setup_help`, once the match has begun."""
        return None

    def rule_topic_for(self, refusal: Refusal) -> str | None:
        keys = (f"{refusal.code}.{refusal.reason}", refusal.code)
        return next(
            (t for key in keys for t, codes in self.rule_topics.items() if key in codes), None
        )

    @property
    def shown(self) -> Snapshot[State]:
        return self.callbacks.snapshot()

    @property
    def state(self) -> State:
        return self.shown.state

    @abstractmethod
    def subtitle(self, say: Translator) -> str: ...

    @abstractmethod
    def active_seat(self) -> int | None: ...

    def badge(self, ui: Ui, seat: int, width: float) -> Badge:
        return Badge()

    @abstractmethod
    def play_area(self, ui: Ui, width: float, height: float) -> ft.Control:
        """The table itself, at exactly this size."""

    @property
    def shows_scores(self) -> bool:
        """Whether the play area has every name and score, so that nothing else needs to."""
        return False

    @property
    def is_seen_from_afar(self) -> bool:
        """Whether its scores are large enough that onlookers need no scoreboard."""
        return self.shows_scores

    @property
    def fills_screen(self) -> bool:
        """Whether the play area is all the controls there are, and needs no question."""
        return False

    def area_with_scores(
        self, ui: Ui, width: float, height: float, explain: Sequence[Do] | None
    ) -> ft.Control:
        """The play area of a board that `shows_scores`. `explain` is a tap on each score."""
        return self.play_area(ui, width, height)

    def least_height(self, ui: Ui) -> float:
        """With less room than this for the play area, the screen scrolls."""
        return 255 if ui.scale > 1 else 150

    @abstractmethod
    def question(self, say: Translator) -> tuple[str, str]:
        """The one thing being asked, and a hint."""

    @abstractmethod
    def controls(self, ui: Ui, width: float) -> list[ft.Control]:
        """Rows of buttons, each `ui.row` high."""

    def steppers(self, say: Translator) -> list[Stepper]:
        """What "Set scores" can set."""
        return []

    def view_for(self, entry: Entry, *, whole_round: bool) -> dict[str, int]:
        """How to show the board for correcting `entry`, or the round that it begins."""
        return {}

    def picks_from(self, entry: Entry, events: Sequence[Event]) -> dict[Cell, str]:
        """The picks that would score a round that ended with `entry`, and had these events."""
        return {}

    def cell_at(self, seat: int, row: int) -> Cell:
        return Cell(seat)

    def is_cell_of(self, seat: int, cell: Cell) -> bool:
        """Whether a guest in this seat is the one to fill it in."""
        return cell.seat == seat

    def select_cell(self, cell: Cell) -> None:
        """Makes this the cell that this screen types in."""

    def cell_undone(self, cell: Cell) -> None:
        """This screen has taken back what was typed there."""
        self.select_cell(cell)

    def cell_redone(self, cell: Cell) -> None:
        """This screen has brought back what was typed there."""

    def typed_round(self) -> Entry | None:
        """What the picks would score, if there are any. Raises if they are incomplete."""
        return None

    def action_for_key(self, key: str) -> Do | None:
        return None

    def menu(self, say: Translator) -> BoardMenu:
        return BoardMenu()

    def result_sheet(self, ui: Ui, width: float, explain: Sequence[Do]) -> ft.Control | None:
        """What the result shows below the ranking, for a match with no rounds to list."""
        return None

    def result_choices(self, say: Translator) -> list[w.Choice]:
        """What can still be entered once the match is over."""
        return []
