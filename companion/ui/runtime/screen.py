"""What a screen is, and what it may use of its window."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import NamedTuple, Protocol

import flet as ft

from companion.app.library.library import MatchChanged
from companion.core.refusal import Refusal
from companion.text.translator import Translator
from companion.ui.routes import Route
from companion.ui.runtime.context import Ui
from companion.ui.runtime.device import Device
from companion.ui.runtime.overlays import Notice, Overlays
from companion.ui.runtime.preferences import WindowPreferences
from companion.ui.runtime.taps import Do, do
from storage.errors import StorageError


class Navigator(Protocol):
    async def go(self, route: Route) -> None: ...

    async def back(self) -> None: ...

    async def reload(self) -> None: ...

    def show_address(self) -> None: ...


class Shell(NamedTuple):
    navigator: Navigator
    overlays: Overlays
    preferences: WindowPreferences
    device: Device

    @property
    def back(self) -> Do:
        return do(self.navigator.back)

    def to(self, route: Route) -> Do:
        return do(self.navigator.go, route)


class Screen(ABC):
    """Holds what is on show. Handlers change it, and the window draws it again afterwards."""

    # True where the screen has a place of its own for notices.
    shows_notices = False
    # Runs until the user can have seen the latest change that another window made.
    reaction_time: asyncio.Task[None] | None = None

    def __init__(self, shell: Shell, route: Route) -> None:
        self.shell = shell
        self.overlays = shell.overlays
        self.route = route

    @property
    def say(self) -> Translator:
        return self.shell.preferences.say

    @property
    def keeps_awake(self) -> bool:
        return False

    @property
    def followed_match(self) -> str | None:
        """The match whose changes in other windows concern this screen, or `ANY_MATCH`."""
        return None

    @property
    def question(self) -> Hashable:
        """Changes whenever the same controls go on to ask something else."""
        return None

    @property
    def shows_result(self) -> bool:
        return False

    def check_tap(self, action: Do) -> None:
        """Refuses a tap that was meant for a question which another window has just answered."""

    @abstractmethod
    def build(self, ui: Ui) -> ft.Control: ...

    async def load(self) -> None:
        """Reads from storage. Called on arrival, on return, and after a reconnection."""

    async def leave(self) -> None:
        """Called before another screen takes this one's place."""

    def disconnected(self) -> None:
        """Called when the connection is lost."""

    def already_shows(self, change: MatchChanged) -> bool:
        return False

    async def match_changed(self, change: MatchChanged) -> None:
        await self.shell.navigator.reload()

    def action_for_key(self, key: str) -> Do | None:
        """What a key of a computer's keyboard does: a digit, one of `+-.`, Backspace or Enter."""
        return None

    def notice_for(self, problem: Refusal | StorageError) -> Notice:
        return Notice(self.say.problem(problem))
