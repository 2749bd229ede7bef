"""Wake lock, haptics, files, clipboard and language. None may delay or fail a move."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from functools import cached_property
from typing import Any

import flet as ft

from companion.text.translator import language_of
from companion.ui.runtime.files import Files
from companion.ui.runtime.flet_private import ignore_late_answers
from companion.ui.runtime.taps import Run

_ANSWER_SECONDS = 5
_PERMISSION_SECONDS = 15
_DURING_A_TAP_SECONDS = 1


class Device:
    def __init__(self, page: ft.Page, run: Run) -> None:
        self._page, self.run = page, run
        self._wakelock = ft.Wakelock()
        self._haptics = ft.HapticFeedback()
        self._tasks: set[asyncio.Task[None]] = set()
        self._awake = False
        self._wake_lock_refused = False
        self._tick_due = False
        ignore_late_answers(page)

    @cached_property
    def files(self) -> Files:
        """Made on first use, as a match needs none of its services."""
        return Files(self._page, self.run)

    @property
    def is_web(self) -> bool:
        return self._page.web

    @property
    def is_ios(self) -> bool:
        return self._page.platform == ft.PagePlatform.IOS

    @property
    def is_installed(self) -> bool:
        """Whether a web page was opened from the home screen, and not in a browser's tab."""
        return self._page.pwa

    @property
    def is_mobile(self) -> bool:
        return bool(self._page.platform and self._page.platform.is_mobile())

    async def clipboard_text(self) -> str:
        """Empty if the user does not allow it. Not for a web page, where `scanner.py` reads it."""
        with suppress(Exception):
            return await asyncio.wait_for(ft.Clipboard().get(), _PERMISSION_SECONDS) or ""
        return ""

    async def language(self) -> str:
        with suppress(Exception):
            info = await asyncio.wait_for(self._page.get_device_info(), _ANSWER_SECONDS)
            if info:
                return language_of(
                    f"{each.language_code}-{each.country_code or ''}" for each in info.locales
                )
        return language_of(())

    async def reduces_motion(self) -> bool:
        with suppress(Exception):
            asked = ft.SemanticsService().get_accessibility_features()
            features = await asyncio.wait_for(asked, _DURING_A_TAP_SECONDS)
            return features.disable_animations or features.reduce_motion
        return False

    def keep_awake(self, awake: bool, *, again: bool = False) -> None:
        """Browsers drop the lock when the page is hidden, so coming back asks `again`.

        WebKit refuses a request that follows no tap, as after a reload, so the next drawing
        repeats a refused one.
        """
        if awake != self._awake or (awake and (again or self._wake_lock_refused)):
            self._awake, self._wake_lock_refused = awake, False
            self.ask(self._request_wake_lock() if awake else self._wakelock.disable())

    async def _request_wake_lock(self) -> None:
        try:
            await self._wakelock.enable()
        except (RuntimeError, asyncio.CancelledError):
            # `ask` cancels a request that a busy page has not answered in time.
            self._wake_lock_refused = True
            raise

    def tick(self) -> None:
        """Asks for a light haptic with the next drawing."""
        self._tick_due = True

    def give_feedback(self) -> None:
        """Called after the drawing is sent, so that the haptic does not delay it."""
        if self._tick_due:
            self._tick_due = False
            self.ask(self._haptics.light_impact())

    def vibrate(self) -> None:
        self.ask(self._haptics.vibrate())

    async def caught_up(self) -> None:
        """Returns once the client has dealt with everything sent to it so far."""
        with suppress(RuntimeError):
            await self._wakelock.is_enabled()

    def ask(self, call: Coroutine[Any, Any, object]) -> None:
        """Makes a call to the client without waiting for its answer."""

        async def attempt() -> None:
            try:
                async with asyncio.timeout(_ANSWER_SECONDS):
                    await call
            except Exception:
                logging.getLogger("tableside").debug("The device did not answer", exc_info=True)

        task = asyncio.create_task(attempt())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
