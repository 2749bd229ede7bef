"""Which screen is showing. The address holds it, so a reload comes back to the same place.

`assets/page.js` keeps the browser's history in the shape of the routes' parents, which makes the
system's Back go up one screen.
"""

from typing import Protocol

import flet as ft

from companion.core.refusal import Refusal
from companion.ui.routes import HOME, Route, parse
from companion.ui.runtime.broadcaster import Broadcaster
from companion.ui.runtime.device import Device
from companion.ui.runtime.overlays import Overlays
from companion.ui.runtime.preferences import PreferenceStore, WindowPreferences
from companion.ui.runtime.screen import Screen, Shell
from companion.ui.runtime.taps import Run, do
from storage.errors import StorageError

# Ends the address while a dialog is open, so that Back closes the dialog first.
_DIALOG = "/-"


class Router(PreferenceStore, Protocol):
    """Maps routes to screens, for the owner or for a guest."""

    broadcaster: Broadcaster

    async def redirect(self, route: Route) -> Route: ...

    def screen(self, shell: Shell, route: Route) -> Screen | None:
        """None for a route that is not offered, which then leads to its parent."""


class Navigation:
    def __init__(self, page: ft.Page, router: Router, overlays: Overlays, run: Run) -> None:
        self._page, self._router, self._overlays, self._run = page, router, overlays, run
        self.shell = Shell(self, overlays, WindowPreferences(router), Device(page, run))
        # The screen on show, after those of its parents that it was reached through.
        self._stack: list[Screen] = []
        self._address = page.route
        # Addresses that we pushed, which the client will report back as changes.
        self._pushed: list[str] = []
        page.on_route_change = self._address_changed

    @property
    def screen(self) -> Screen | None:
        return self._stack[-1] if self._stack else None

    async def go(self, route: Route) -> None:
        route = await self._router.redirect(route)
        known = next((screen for screen in self._stack if screen.route == route), None)
        screen = known or self._router.screen(self.shell, route)
        if screen is None:
            if route != HOME:
                await self.go(route.parent)
            return
        if self.screen and self.screen is not screen:
            await self.screen.leave()
            self._overlays.forget_announcement()
        await screen.load()
        self._overlays.close_dialog()
        self._stack = [*(each for each in self._stack if each.route.is_above(route)), screen]

    async def open_address(self, address: str) -> None:
        await self._go_or_fall_back(parse(address.partition("?")[0].removesuffix(_DIALOG)))

    async def back(self) -> None:
        if self._overlays.dialog:
            self._overlays.close_dialog()
        elif self.screen:
            await self._go_or_fall_back(self.screen.route.parent)

    async def reload(self) -> None:
        dialog, notice, screen = self._overlays.dialog, self._overlays.notice, self.screen
        await self._go_or_fall_back(screen.route if screen else HOME)
        if self.screen is screen:
            self._overlays.dialog = dialog
        elif notice and notice.warning and notice is self._overlays.notice:
            # It was about a screen that is gone, such as the match before a rematch.
            self._overlays.dismiss_notice()
            self._overlays.forget_announcement()

    def show_address(self) -> None:
        if self.screen:
            path = self.screen.route.path
            address = path.rstrip("/") + _DIALOG if self._overlays.dialog else path
            if address != self._address:
                self._address = address
                self._pushed.append(address)
                self.shell.device.ask(self._page.push_route(address))

    def disconnected(self) -> None:
        for screen in self._stack:
            screen.disconnected()
        self._pushed.clear()

    async def _go_or_fall_back(self, route: Route) -> None:
        """Where that screen cannot be loaded, shows one above it, and still raises."""
        try:
            await self.go(route)
        except (Refusal, StorageError):
            if route != HOME:
                await self._go_or_fall_back(route.parent)
            raise

    async def _address_changed(self, event: ft.RouteChangeEvent) -> None:
        if event.route in self._pushed:
            del self._pushed[: self._pushed.index(event.route) + 1]
        elif event.route != self._address:
            self._address = event.route
            self._overlays.dismiss_notice()
            await self._run(do(self.open_address, event.route))
