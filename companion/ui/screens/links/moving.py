"""Showing a moving code, which can be paused and then stepped through by hand."""

import time

import flet as ft

from companion.app.exchange.links.moving_code import FRAMES_A_SECOND, MovingCode
from companion.ui import widgets as w
from companion.ui.runtime import Ui, do
from companion.ui.runtime.device import Device
from companion.ui.runtime.ticker import Frame, ticker
from companion.ui.widgets.qr_code import moving_qr_frame


class CodePlayer:
    def __init__(self, device: Device) -> None:
        self._device = device
        # None until the device has said whether it wants motion.
        self._playing: bool | None = None
        self._position = 0

    def picture(self, ui: Ui, code: MovingCode, room: float) -> ft.Control:
        if self._playing is None:
            ui.taps.run_after(0, do(self._begin))
        if self._playing:
            return ticker(self._next_frame, ui, code, room)
        return self._frame(ui, code, room)

    def controls(self, ui: Ui, code: MovingCode, width: float) -> list[ft.Control]:
        say = ui.say
        if self._playing:
            seconds = -(-code.needed // FRAMES_A_SECOND)
            about = say("scan.send.moving", seconds=seconds)
            buttons = [(say("scan.send.pause"), do(self._switch))]
        else:
            about = say("scan.send.paused", number=self._position + 1, needed=code.needed)
            buttons = [
                (say("scan.send.play"), do(self._switch)),
                (say("scan.send.next"), do(self._step)),
            ]
        half = w.shares(width, 2)
        row = w.row([w.button(ui, *each, width=half) for each in buttons], alignment=w.MIDDLE)
        return [row, w.text(ui, about, 14, centred=True, margin=4)]

    def _frame(self, ui: Ui, code: MovingCode, room: float) -> ft.Control:
        return moving_qr_frame(ui, code.frame(self._position), ui.say("scan.send.code"), room)

    def _next_frame(self, ui: Ui, code: MovingCode, room: float) -> Frame:
        """A slow phone still shows each frame for at least half of its time."""
        began, period = time.monotonic(), 1 / FRAMES_A_SECOND
        self._position += 1
        picture = self._frame(ui, code, room)
        return Frame(picture, max(period - (time.monotonic() - began), period / 2))

    async def _begin(self) -> None:
        if self._playing is None:
            self._playing = not await self._device.reduces_motion()

    def _switch(self) -> None:
        self._playing = not self._playing

    def _step(self) -> None:
        self._position += 1
