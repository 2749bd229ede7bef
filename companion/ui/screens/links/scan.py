"""Taking in a link from the camera, a picture or the clipboard, and saying why one is refused."""

from collections.abc import Sequence
from contextlib import suppress
from typing import cast

import flet as ft

from companion.app.exchange.links.encoding import data_in
from companion.app.exchange.links.moving_code import CodeReader
from companion.core.refusal import Refusal
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import MARGIN, Notice, Ui, do
from companion.ui.runtime.scanner import Box, Report, Scanner, Trouble, on_tap
from companion.ui.runtime.screen import Screen, Shell
from companion.ui.screens.links.opened import open_scanned
from companion.ui.style.palette import DARK

_WIDEST = 900
_TALLEST_VIEW = 420
# For the message, the buttons and the field, which an open keyboard must leave in sight.
_BELOW_THE_VIEW = 220
_LOWEST_VIEW = 90


class ScanScreen(Screen):
    """It has no dialog and no screen below it, as iOS asks for the camera at each new address."""

    shows_notices = True

    def __init__(self, shell: Shell, route: routes.Route, refusal: Refusal | None = None) -> None:
        """`refusal` says why the link at `route` could not be opened, if one was tried."""
        super().__init__(shell, route)
        self._refusal = refusal
        self._pasted = w.Typed()
        self._reader = CodeReader()
        self._in_browser = shell.device.is_web
        self._scanner = Scanner(shell.device, self._take)
        # Someone who has only tapped a link did not ask for the camera.
        self._camera_on = self._in_browser and not refusal
        self._trouble: Trouble | None = None

    @property
    def keeps_awake(self) -> bool:
        return self._camera_on

    async def load(self) -> None:
        if self._refusal:
            self.overlays.announcement = self.say.problem_in_file(self._refusal)
        if self._in_browser:
            self._scanner.start()

    async def leave(self) -> None:
        self._scanner.stop()

    def disconnected(self) -> None:
        self._scanner.stop()

    def build(self, ui: Ui) -> ft.Control:
        title = ui.say("link.refused" if self._refusal else "scan.title")
        top = w.header(ui, title, "", self.shell.back)
        if not self._camera_on:
            self._scanner.show_camera(None)
            return w.page(ui, top, self._body(ui))
        # The video cannot follow a scrolling page, so its place stays with the header.
        box = _view_box(ui)
        self._scanner.show_camera(box)
        place = ft.Container(
            width=box.width, height=box.height, bgcolor=DARK.card, border_radius=16
        )
        view = w.spoken(ui.say("scan.view"), place, image=True)
        fixed = w.column([top, w.centred([view], margin=ft.Margin.only(bottom=4))], 0)
        if not ui.wide:
            return w.page(ui, fixed, self._body(ui))
        half = ui._replace(width=box.width + 2 * MARGIN)
        rest = w.page(half, w.blank(0, box.top - 4), self._body(half))
        halves = [ft.Container(each, width=half.width) for each in (fixed, rest)]
        return w.row(
            halves, 0, alignment=w.MIDDLE, vertical_alignment=ft.CrossAxisAlignment.STRETCH
        )

    def _body(self, ui: Ui) -> list[ft.Control]:
        say, width = ui.say, w.page_width(ui)
        half = w.shares(width, 2)
        if self._in_browser:
            paste, picture = say("link.from-clipboard"), say("scan.picture")
            ways = [
                w.button(ui, paste, None, width=half, client_action=on_tap("paste")),
                w.button(ui, picture, None, width=half, client_action=on_tap("picture")),
            ]
        else:
            ways = [w.button(ui, say("link.from-clipboard"), do(self._paste), width=width)]
        field = w.text_field(
            ui,
            say("link.field"),
            self._pasted,
            do(self._open),
            on_pause=do(self._open_if_whole),
            # On a phone it would open the keyboard, which pasting does not need.
            autofocus=not self.shell.device.is_mobile,
            expand=True,
        )
        body = [
            self._status(ui),
            w.row(ways),
            w.row([field, w.chip(ui, say("link.open"), do(self._open))]),
        ]
        if self._in_browser and not self._camera_on and self._trouble != "not-secure":
            body.append(w.button(ui, say("scan.camera"), do(self._use_camera), symbol="scan"))
        return body

    def _status(self, ui: Ui) -> ft.Control:
        say, notice, lines = ui.say, self.overlays.inline_notice, []
        if progress := self._reader.progress:
            read, needed = progress
            bar = ft.ProgressBar(
                read / needed,
                bar_height=8,
                border_radius=4,
                color=ui.colours.accent,
                bgcolor=ui.colours.line,
            )
            words = say("scan.progress", read=read, needed=needed)
            lines.append(
                w.spoken(words, w.column([bar, w.text(ui, words, bold=True, centred=True)]))
            )
        if self._trouble and not notice:
            notice = Notice(say(f"scan.camera.{self._trouble}"))
        if self._refusal and not notice:
            notice = Notice(say.problem_in_file(self._refusal))
        if notice:
            lines.append(w.notice_box(ui, notice))
        hint = say("scan.point" if self._in_browser else "scan.paste-only")
        return w.column(lines or [w.text(ui, hint, centred=True, margin=6)])

    def _use_camera(self) -> None:
        self._camera_on, self._trouble = True, None
        self.overlays.forget_announcement()

    async def _take(self, reports: Sequence[Report]) -> None:
        for kind, text in reports:
            try:
                if kind == "camera":
                    self._camera_on, self._trouble = False, cast(Trouble, text)
                    self.overlays.announcement = self.say(f"scan.camera.{text}")
                elif kind == "no-code":
                    self.overlays.tell(Notice(self.say("scan.no-code")))
                elif data := self._read(text) if kind == "code" else self._from_clipboard(text):
                    await self._go_to(data)
                    return
            except Refusal as refusal:
                self.overlays.tell(self.notice_for(refusal))

    def _read(self, text: str) -> str | None:
        before = self._reader.transfers
        data = self._reader.read(text)
        if not data and self._reader.transfers > before:
            if before:
                self.overlays.tell(Notice(self.say("scan.two-transfers")))
            else:
                # Said once, as the parts come faster than a screen reader speaks.
                self.overlays.announcement = self.say("scan.moving")
        return data

    def _from_clipboard(self, text: str) -> str | None:
        if not text:
            self.overlays.tell(Notice(self.say("link.no-clipboard")))
            return None
        return data_in(text)

    async def _paste(self) -> None:
        if data := self._from_clipboard(await self.shell.device.clipboard_text()):
            await self._go_to(data)

    async def _open(self) -> None:
        await self._go_to(data_in(self._pasted.value))

    async def _open_if_whole(self) -> None:
        with suppress(Refusal):
            await self._open()

    async def _go_to(self, data: str) -> None:
        self.overlays.dismiss_notice()
        await open_scanned(self.shell, data)


def _view_box(ui: Ui) -> Box:
    """Where the camera's view is: below the header, and on a wide screen in the left half."""
    top = w.header_height(ui)
    if ui.wide:
        both = min(ui.width, _WIDEST)
        left, width = (ui.width - both) / 2 + MARGIN, both / 2 - 2 * MARGIN
        room = ui.height - top - MARGIN
    else:
        left, width = MARGIN, w.page_width(ui)
        room = ui.height - top - _BELOW_THE_VIEW * ui.scale
    return Box(left, top, width, min(room, _TALLEST_VIEW) if room >= _LOWEST_VIEW else 0)
