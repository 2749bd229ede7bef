"""A computer's keyboard: typing numbers, scrolling, Tab and Escape."""

import time
from collections.abc import Callable

import flet as ft

from companion.ui.routes import Route
from companion.ui.runtime.navigation import Navigation
from companion.ui.runtime.taps import Do, Run, call, do
from companion.ui.runtime.tree import walk

# Flutter's names for the keys that `Screen.action_for_key` is asked about.
_SCREEN_KEYS = {
    **{key: key for key in (*"0123456789+-.", "Backspace", "Enter")},
    **{f"Numpad {digit}": digit for digit in "0123456789"},
    "Numpad Add": "+",
    "Numpad Subtract": "-",
    "Numpad Decimal": ".",
    "Numpad Comma": ".",
    "Numpad Enter": "Enter",
}
# Desktop windows name the key rather than its character: + is on = (US) or on ; (Japanese).
_PLUS_WITH_SHIFT = ("=", ";")
# In heights of the window, part of which is header and footer.
_SCROLL_STEPS = {"Arrow Down": 0.12, "Arrow Up": -0.12, "Page Down": 0.6, "Page Up": -0.6}
_SCROLL_ENDS = {"Home": 0.0, "End": -1.0}
# How long after an Enter the click that it causes may arrive.
_ENTER_CLICK_SECONDS = 0.3


class Keyboard:
    def __init__(
        self, page: ft.Page, navigation: Navigation, run: Run, redraw: Callable[[], None]
    ) -> None:
        """`run` passes a typed key through the double-tap guard."""
        self._page, self._navigation, self._run, self._redraw = page, navigation, run, redraw
        self._overlays = navigation.shell.overlays
        # Whether buttons take focus, as they do from a Tab until a number is typed or a tap.
        self.tabbing = False
        # The first Tab only makes that possible, so a button can have the focus from the second.
        self._reached_buttons = False
        self._route: Route | None = None
        self._layers: list[ft.Control] = []
        self._focused_fields: set[str] = set()
        self._enter_used_until = 0.0

    def note_drawing(self, layers: list[ft.Control]) -> None:
        self._layers = layers
        screen = self._navigation.screen
        if screen and screen.route != self._route:
            # The button that had the focus went with the last screen.
            self._route, self._reached_buttons = screen.route, False
        # A field that is removed while it has focus never reports losing it.
        if self._focused_fields:
            self._focused_fields &= {c.label for c in walk(layers) if isinstance(c, ft.TextField)}

    def note_focus(self, field: str, focused: bool) -> None:
        (self._focused_fields.add if focused else self._focused_fields.discard)(field)

    def leave_fields(self) -> bool:
        """True if one had the focus."""
        had_focus, self._focused_fields = bool(self._focused_fields), set()
        return had_focus

    def stop_tabbing(self) -> None:
        self.tabbing = self._reached_buttons = False

    @property
    def enter_just_used(self) -> bool:
        """If so, a button that had not yet lost focus must not be pressed by that Enter too."""
        return time.monotonic() < self._enter_used_until

    def types(self, event: ft.KeyboardEvent) -> bool:
        """Whether the key is one that a screen may take, and no text field has the focus."""
        is_plus = event.shift and event.key in _PLUS_WITH_SHIFT
        return not self._focused_fields and (is_plus or event.key in _SCREEN_KEYS)

    async def pressed(self, event: ft.KeyboardEvent) -> None:
        key = event.key
        self._enter_used_until = 0
        if key == "Tab" and self.tabbing:
            self._reached_buttons = True
        elif key == "Tab":
            self.tabbing = True
            self._redraw()
        elif self._focused_fields or event.ctrl or event.alt or event.meta:
            return
        elif key == " " and not self.tabbing:
            self._scroll("Page Up" if event.shift else "Page Down")
        elif key in _SCROLL_STEPS or key in _SCROLL_ENDS:
            self._scroll(key)
        elif event.shift and key in _PLUS_WITH_SHIFT:
            await self._type("+")
        elif key in _SCREEN_KEYS:
            await self._type(_SCREEN_KEYS[key])

    async def _type(self, key: str) -> None:
        if self._overlays.dialog or (key == "Enter" and self._reached_buttons):
            return
        if self._action_for(key):
            self.stop_tabbing()
            if key == "Enter":
                self._enter_used_until = time.monotonic() + _ENTER_CLICK_SECONDS
        await self._run(do(self._act_on, key))

    async def _act_on(self, key: str) -> None:
        """Looks the action up only now, as keys queued before it may change its meaning."""
        if (screen := self._navigation.screen) and (action := self._action_for(key)):
            screen.check_tap(action)
            self._overlays.dismiss_notice()
            await call(action)

    def _action_for(self, key: str) -> Do | None:
        screen = self._navigation.screen
        return screen.action_for_key(key) if screen and not self._overlays.dialog else None

    def _scroll(self, key: str) -> None:
        """Flutter by itself scrolls only what holds the focus."""
        columns = (c for c in walk(self._layers[::-1]) if isinstance(c, ft.Column) and c.scroll)
        if column := next(columns, None):
            self._navigation.shell.device.ask(
                column.scroll_to(offset=_SCROLL_ENDS[key])
                if key in _SCROLL_ENDS
                else column.scroll_to(delta=_SCROLL_STEPS[key] * (self._page.height or 0))
            )
