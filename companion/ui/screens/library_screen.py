"""A screen that may reach everything on the device. Guests get none of these."""

from companion.app.library.library import Library
from companion.ui import routes
from companion.ui.runtime.screen import Screen, Shell


class LibraryScreen(Screen):
    def __init__(self, shell: Shell, route: routes.Route, library: Library) -> None:
        super().__init__(shell, route)
        self.library = library
