"""A screen that may reach everything on the device. Guests get none of these."""

from companion.app.library.library import Library, MatchChanged
from companion.text.translator import Translator
from companion.ui import routes
from companion.ui.runtime.broadcaster import ANY_MATCH
from companion.ui.runtime.screen import Screen, Shell
from companion.ui.screens.common.match_watch import MatchWatch


class LibraryScreen(Screen):
    # A screen that lists or counts matches sets this in `load`, to keep up with other windows.
    watch: MatchWatch | None = None
    # The id of a game whose words the screen uses, besides the shared ones.
    words_of_game = ""

    def __init__(self, shell: Shell, route: routes.Route, library: Library) -> None:
        super().__init__(shell, route)
        self.library = library

    @property
    def say(self) -> Translator:
        return super().say.about(self.words_of_game) if self.words_of_game else super().say

    @property
    def followed_match(self) -> str | None:
        return None if self.watch is None else ANY_MATCH

    def already_shows(self, change: MatchChanged) -> bool:
        return self.watch is not None and self.watch.ignores(change)
