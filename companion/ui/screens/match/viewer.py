"""Who is looking at a match screen: its `Owner` or a `Guest`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from companion.ui import widgets as w
from companion.ui.runtime import Notice
from companion.ui.screens.match.context import MatchContext
from companion.ui.screens.match.menu import MatchMenu


class Viewer(ABC):
    # The owner may go back to the other screens, add players, and resume an abandoned match.
    owns_match: bool

    def __init__(self, context: MatchContext) -> None:
        self.context = context

    @property
    def may_play(self) -> bool:
        return self.context.session.may_write

    @property
    def seat(self) -> int | None:
        return None

    @property
    def personal_view(self) -> Mapping[str, int]:
        """Board settings that hold for this viewer, in place of the match's."""
        return {}

    def keep_personal_view(self, key: str, value: int) -> bool:
        """False if this viewer's board settings are stored with the match."""
        return False

    def greet(self) -> None:
        """Called on arriving at the live match."""

    def loaded(self) -> None:
        """Called whenever the match has been read from storage."""

    def result_warning(self) -> Notice | None:
        return None

    @abstractmethod
    def add_to_menu(self, menu: MatchMenu) -> None:
        """Adds to the items that every viewer has."""

    @abstractmethod
    def result_choices(self, common: list[w.Choice]) -> list[w.Choice]:
        """The buttons under a result, given the board's. The last is the main one."""
