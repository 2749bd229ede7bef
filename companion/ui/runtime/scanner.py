"""Talks to `assets/scanner/scanner.js`, which reads codes in a web page.

| Request | The script |
|---|---|
| `listen?left,top,width,height` | Shows the camera there. With no box, it turns the camera off |
| `stop` | Turns the camera off, and forgets what it has not reported |
| `picture`, `paste` | Reads pictures that the user picks, or the clipboard |

`assets/page.js` says how requests and reports travel.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Literal, NamedTuple

import flet as ft

from companion.ui.runtime.device import Device
from companion.ui.runtime.taps import do

_SCHEME = "tableside:"
_ANSWER_SECONDS = 5
_RETRY_SECONDS = 1

Trouble = Literal["refused", "missing", "busy", "not-secure", "no-decoder"]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Report(NamedTuple):
    # The text of `camera` is a `Trouble`. `no-code` is a picture without one.
    kind: Literal["code", "pasted", "camera", "no-code"]
    text: str


def on_tap(request: Literal["picture", "paste"]) -> ft.ClientAction:
    """Safari allows these only straight from a touch."""
    return ft.OpenUrl(_SCHEME + request)


class Scanner:
    def __init__(self, device: Device, take: Callable[[Sequence[Report]], Awaitable[None]]) -> None:
        self._device, self._take = device, take
        self._launcher, self._clipboard = ft.UrlLauncher(), ft.Clipboard()
        self._listening: asyncio.Task[None] | None = None
        self._box: Box | None = None

    def start(self) -> None:
        if not self._listening:
            self._listening = asyncio.create_task(self._listen())

    def stop(self) -> None:
        """The task ends by itself, as it may be the one that is leaving the screen."""
        if self._listening:
            self._listening = self._box = None
            self._device.ask(self._launcher.launch_url(f"{_SCHEME}stop"))

    def show_camera(self, box: Box | None) -> None:
        """None turns it off."""
        if self._listening and box != self._box:
            self._box = box
            self._device.ask(self._ask_to_listen())

    async def _ask_to_listen(self) -> None:
        box = ",".join(f"{each:.1f}" for each in self._box or ())
        await self._launcher.launch_url(f"{_SCHEME}listen?{box}")

    async def _listen(self) -> None:
        while self._listening is asyncio.current_task():
            try:
                async with asyncio.timeout(_ANSWER_SECONDS):
                    await self._ask_to_listen()
                    answer = await self._clipboard.get()
            except (TimeoutError, RuntimeError):
                # A phone freezes the page while its user picks a picture.
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            if answer is None:
                return
            if reports := [Report(*each) for each in json.loads(answer)]:
                await self._device.run(do(self._hand_over, asyncio.current_task(), reports))

    async def _hand_over(self, task: object, reports: Sequence[Report]) -> None:
        """A tap that left the screen may have had its turn first."""
        if self._listening is task:
            await self._take(reports)
