"""One open window or tab: runs its taps one at a time, and draws it again after each."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import partial

import flet as ft

from companion.app.library.library import EVERY_MATCH, MatchChanged
from companion.core.refusal import Code, Refusal
from companion.ui.routes import HOME
from companion.ui.runtime.broadcaster import ANY_MATCH
from companion.ui.runtime.context import LARGE_TEXT, Ui
from companion.ui.runtime.keyboard import Keyboard
from companion.ui.runtime.navigation import Navigation, Router
from companion.ui.runtime.overlays import Notice, Overlays
from companion.ui.runtime.renderer import Renderer
from companion.ui.runtime.screen import Screen, Shell
from companion.ui.runtime.taps import (
    PLAIN_FACE,
    TYPED_FACE,
    Do,
    DoubleTapGuard,
    Face,
    Point,
    Tap,
    Touch,
    call,
    do,
)
from companion.ui.runtime.tree import has_button
from companion.ui.runtime.unseen_changes import UnseenChanges
from companion.ui.style.palette import DARK, LIGHT
from companion.ui.style.theme import FONTS, flet_theme
from storage.errors import StorageError

_THEMES = {"light": ft.ThemeMode.LIGHT, "dark": ft.ThemeMode.DARK}
_PROBE_SIZE = 16
# How long the other windows must be still before a list of matches is read again.
_REFRESH_SECONDS = 0.7
# A client has begun to paint this long after it got a drawing.
_FRAME_SECONDS = 0.05
_LONGEST_PAINT_SECONDS = 3

log = logging.getLogger("tableside")


async def _act_on_key(tap: Tap) -> None:
    await call(tap.action)


class AppWindow:
    def __init__(
        self,
        page: ft.Page,
        router: Router,
        layers: Callable[[Ui, Shell, Screen | None], list[ft.Control]],
    ) -> None:
        """`layers` builds the screen and what lies over it."""
        self._page, self._broadcaster, self._layers = page, router.broadcaster, layers
        self.navigation = Navigation(page, router, Overlays(self.draw), self.run)
        self.shell = self.navigation.shell
        self._keyboard = Keyboard(page, self.navigation, self._typed, self.draw)
        self._renderer = Renderer(self._build, self._scene)
        # The edges to keep clear of that Flutter does not know about.
        self.insets = ft.Margin()
        self._system_scale = 1.0
        self._connected = True
        self._reconnections = self.fields_left = 0
        self.guard = DoubleTapGuard(painted=self._painted)
        self._unseen = UnseenChanges()
        # The latest drawing, and the one that the last tap was made on.
        self._drawing: list[ft.Control] = []
        self._before_tap: list[ft.Control] = []
        self._one_at_a_time = asyncio.Lock()
        self._delayed: asyncio.TimerHandle | None = None
        self._refresh: asyncio.TimerHandle | None = None

    @property
    def screen(self) -> Screen | None:
        return self.navigation.screen

    @property
    def ui(self) -> Ui:
        page, safe, insets = self._page, self._page.media.padding, self.insets
        chosen = self.shell.preferences.chosen
        system_dark = page.platform_brightness == ft.Brightness.DARK
        return Ui(
            self.screen.say if self.screen else self.shell.preferences.say,
            DARK if chosen.theme == "dark" or (system_dark and not chosen.theme) else LIGHT,
            (page.width or 390) - safe.left - safe.right - insets.left - insets.right,
            (page.height or 844) - safe.top - safe.bottom - insets.top - insets.bottom,
            self,
            max(min(self._system_scale, 1.5), LARGE_TEXT if chosen.large_text else 1),
            self._system_scale,
            self._keyboard.tabbing,
            page.media.device_pixel_ratio or 1,
        )

    async def start(self) -> None:
        page = self._page
        page.title = "Tableside"
        # A web page has loaded them before its first frame, from `FontManifest.json`.
        page.fonts = None if page.web else dict(FONTS)
        page.theme, page.dark_theme = flet_theme(LIGHT), flet_theme(DARK)
        page.padding = 0
        page.on_resize = page.on_media_change = page.on_platform_brightness_change = self.draw
        page.on_connect, page.on_disconnect = self._reconnected, self._disconnected
        page.on_app_lifecycle_state_change = self._lifecycle_changed
        page.on_locale_change = self._locale_changed
        page.on_keyboard_event = self._key_pressed
        if not page.web:
            page.views[0].can_pop, page.views[0].on_confirm_pop = False, self._system_back
        await asyncio.gather(self.shell.preferences.load(), self._read_language())
        await self.run(do(self.navigation.open_address, page.route))
        page.render(ft.component(lambda: self._root()))

    async def run(self, action: Do) -> None:
        async with self._one_at_a_time:
            await self._attempt(action)

    async def _attempt(self, action: Do) -> None:
        """Whatever goes wrong becomes a notice, and the window is drawn again."""
        overlays = self.shell.overlays
        try:
            await call(action)
        except (Refusal, StorageError) as problem:
            if self.screen:
                overlays.tell(self.screen.notice_for(problem))
            else:
                overlays.tell(Notice(self.ui.say.problem(problem)))
        except Exception:
            log.exception("A tap failed")
            say = self.shell.preferences.say
            overlays.tell(Notice(say.sentences([say("broken.title"), say("broken.text")])))
        self.draw()

    def draw(self) -> None:
        if not self._connected:
            return
        screen, shell = self.screen, self.shell
        self._page.theme_mode = _THEMES.get(shell.preferences.chosen.theme, ft.ThemeMode.SYSTEM)
        shell.device.keep_awake(bool(screen and screen.keeps_awake))
        self._broadcaster.follow(self._match_changed, screen.followed_match if screen else None)
        self.navigation.show_address()
        self._renderer.redraw()
        shell.device.give_feedback()

    def touched(self, point: Point, name: Hashable = "", inset: float = math.inf) -> None:
        self._unseen.drop_seen()
        self.guard.touched(point, name, inset)

    async def tapped(self, action: Do, name: Hashable | None, face: Face = PLAIN_FACE) -> None:
        overlays = self.shell.overlays
        if name is None:
            self.guard.forget()
            await self.run(do(overlays.dismiss_notice).then(action))
            return
        touch = self.guard.take_touch(name)
        if touch.point is None:
            if self._keyboard.enter_just_used:
                return
            self._unseen.drop_seen()
        await self._judge(name, action, face, touch, self._act_on)

    async def _typed(self, action: Do) -> None:
        await self._judge(action, action, TYPED_FACE, self.guard.key_down(), _act_on_key)

    async def _judge(
        self,
        name: Hashable,
        action: Do,
        face: Face,
        touch: Touch,
        act_on: Callable[[Tap], Awaitable[None]],
    ) -> None:
        overlays = self.shell.overlays
        # Judged in its turn, as the tap before it may still be changing the question.
        async with self._one_at_a_time:
            screen, dialog = self.screen, overlays.dialog
            scene = screen and screen.route, dialog and dialog.title
            tap = Tap(name, action, face, touch, scene, self._question())
            if self.guard.admits(tap, partial(has_button, self._before_tap)):
                self._before_tap, showed_result = self._drawing, screen and screen.shows_result
                await self._attempt(do(act_on, tap))
                self.guard.handled(left_notice=overlays.notice is not None)
                if screen and screen.shows_result and not showed_result:
                    # The slowest page to paint, and Rematch is where the last key was.
                    self.guard.hold_until_painted()

    async def _painted(self) -> None:
        """The client answers once on getting the drawing, and once more after painting it."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_PAINT_SECONDS):
                for pause in (0, _FRAME_SECONDS):
                    await asyncio.sleep(pause)
                    await self.shell.device.caught_up()

    def _question(self) -> Hashable:
        # A screen that cannot be drawn fails here too, and the button that leaves it must work.
        with suppress(Exception):
            return self.screen and self.screen.question
        return None

    async def _act_on(self, tap: Tap) -> None:
        if tap.touch.point:
            self._keyboard.stop_tabbing()
        self.fields_left += self._keyboard.leave_fields()
        self.shell.overlays.dismiss_notice()
        if self._unseen.have_brought(tap.name, tap.action):
            raise Refusal(Code.STALE)
        if self.screen and not self.shell.overlays.dialog:
            self.screen.check_tap(tap.action)
        await call(tap.action)

    def note_focus(self, field: str, focused: bool) -> None:
        self._keyboard.note_focus(field, focused)

    def close_dialog(self) -> None:
        self.shell.overlays.close_dialog()

    def run_after(self, seconds: float, action: Do) -> None:
        screen = self.screen

        async def if_still_there() -> None:
            if self.screen is screen:
                await call(action)

        def start() -> None:
            # Not through Flet, which runs nothing for a page that has lost its connection.
            self._delayed_task = asyncio.create_task(self.run(do(if_still_there)))

        if self._delayed:
            self._delayed.cancel()
        self._delayed = asyncio.get_running_loop().call_later(seconds, start)

    async def _key_pressed(self, event: ft.KeyboardEvent) -> None:
        # Enter and Space press the button that has the focus.
        if not (event.key in ("Enter", "Numpad Enter", " ") or self._keyboard.types(event)):
            self.guard.forget()
        await self._keyboard.pressed(event)
        if event.key == "Escape":
            await self.tapped(self.shell.back, None)

    async def _system_back(self) -> None:
        at_home = self.screen is None or (
            self.screen.route == HOME and not self.shell.overlays.dialog
        )
        if not at_home:
            await self.tapped(self.shell.back, None)
        await self._page.views[0].confirm_pop(at_home)

    def _root(self) -> ft.Control:
        """Flet does not report the system's text size, so this also measures an empty line."""
        style = ft.TextStyle(height=1)
        line = ft.Text(" ", size=_PROBE_SIZE, style=style, on_size_change=self._probe_measured)
        probe = ft.Container(ft.Semantics(content=line, exclude_semantics=True), left=0, top=0)
        stack = ft.Stack([self._renderer.content(), probe], fit=ft.StackFit.EXPAND)
        return ft.SafeArea(stack, expand=True)

    def _probe_measured(self, event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
        scale = max(1.0, round(event.height / _PROBE_SIZE, 2))
        if scale != self._system_scale:
            self._system_scale = scale
            self.draw()

    def _build(self) -> ft.Control:
        self._drawing = layers = self._layers(self.ui, self.shell, self.screen)
        self._keyboard.note_drawing(layers)
        self._unseen.note_drawing(layers)
        self.guard.drawn()
        # Patches sent into a dying connection are lost, and Flet's client does not repaint what
        # they changed when it comes back. A new key has everything sent afresh.
        key = f"connection {self._reconnections}"
        return ft.Stack(layers, fit=ft.StackFit.EXPAND, margin=self.insets, key=key)

    def _scene(self) -> Hashable:
        return self._reconnections, self.screen and self.screen.route

    def _match_changed(self, change: MatchChanged) -> None:
        async def tell_screen() -> None:
            # A rematch may have replaced the screen meanwhile.
            screen, before = self.screen, self._drawing
            if screen and change.match_id in (screen.followed_match, EVERY_MATCH):
                await screen.match_changed(change)
                if screen.reaction_time:
                    self._unseen.add(before, screen.reaction_time)

        if self.screen is None or self.screen.already_shows(change):
            return
        if self.screen.followed_match == ANY_MATCH:
            self._refresh_soon(self.screen)
        else:
            # As a task of this page; otherwise Flet would send the patch to the sender's.
            self._page.run_task(self.run, do(tell_screen))

    def _refresh_soon(self, screen: Screen) -> None:
        """Not at once, so that the tap in the other window never waits for this one's figures."""

        async def if_still_there() -> None:
            if self.screen is screen:
                await self.navigation.reload()

        def start() -> None:
            if self._connected:
                self._page.run_task(self.run, do(if_still_there))

        if self._refresh:
            self._refresh.cancel()
        self._refresh = asyncio.get_running_loop().call_later(_REFRESH_SECONDS, start)

    def _disconnected(self) -> None:
        self._connected = False
        self._broadcaster.follow(self._match_changed, None)
        self.navigation.disconnected()

    async def _reconnected(self) -> None:
        self._connected = True
        self._reconnections += 1
        await self._catch_up()

    async def _lifecycle_changed(self, event: ft.AppLifecycleStateChangeEvent) -> None:
        if event.state == ft.AppLifecycleState.SHOW:
            await self._catch_up()

    async def _catch_up(self) -> None:
        await self.run(do(self.navigation.reload))
        self.shell.device.keep_awake(bool(self.screen and self.screen.keeps_awake), again=True)

    async def _read_language(self) -> None:
        self.shell.preferences.device_language = await self.shell.device.language()

    async def _locale_changed(self) -> None:
        await self._read_language()
        self.draw()
