"""Handing files to the user, and taking them in."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import flet as ft

from companion.app.exchange.exporting.saving import write_without_replacing
from companion.core.refusal import Code, Refusal
from companion.ui.runtime.taps import Run, do

Picked = Sequence[tuple[str, bytes]]

# `assets/served.js` sends this empty file in place of a pick that the server would hang up on.
_TOO_LARGE = re.compile(r"tableside-pick-over-(\d{1,4})-mb")


class Saved(NamedTuple):
    name: str
    # A browser never says whether a download was finished or cancelled.
    is_certain: bool = True


class Files:
    def __init__(self, page: ft.Page, run: Run) -> None:
        self._page = page
        self._run = run
        self._picker = ft.FilePicker(on_result=self._picked)
        self._share = ft.Share()
        self.on_picked: Callable[[Picked], Awaitable[None]] | None = None
        # On their way to the preview.
        self.to_import: Picked = ()

    def picking(self) -> ft.ClientAction:
        # No filter: phones grey out endings that they do not know, such as .bgsplay.
        # By default a browser gives up on a slow pick, as from cloud storage, without a word.
        return ft.PickFiles(
            self._picker, allow_multiple=True, with_data=True, cancel_upload_on_window_blur=False
        )

    async def save(self, name: str, data: bytes) -> Saved | None:
        """None if the user is known to have cancelled."""
        if self._page.web or not (self._page.platform and self._page.platform.is_desktop()):
            path = await self._picker.save_file(file_name=name, src_bytes=data)
            if self._page.web:
                return Saved(name, is_certain=False)
            return Saved(name) if path else None
        # Flet's save dialog writes straight into the chosen file, even when given no bytes, so a
        # failure would destroy an older backup. Asking for a folder leaves the writing to us.
        if not (folder := await self._picker.get_directory_path()):
            return None
        return Saved(await asyncio.to_thread(write_without_replacing, Path(folder, name), data))

    async def share(self, name: str, data: bytes, media_type: str) -> None:
        """Safari ignores a share that Python starts, so there, as on a desktop, it is saved."""
        platform = self._page.platform
        if platform == ft.PagePlatform.ANDROID or (
            platform == ft.PagePlatform.IOS and not self._page.web
        ):
            # An iPad shows the share sheet as a popover, which needs a point to come from.
            centre = ft.Offset((self._page.width or 0) / 2, (self._page.height or 0) / 2)
            await self._share.share_files(
                [ft.ShareFile.from_bytes(data, mime_type=media_type, name=name)],
                share_position_origin=centre,
            )
        else:
            await self.save(name, data)

    async def _picked(self, event: ft.FilePickerResultEvent) -> None:
        if event.files:
            await self._run(do(self._take, [(f.name, bytes(f.bytes or b"")) for f in event.files]))

    async def _take(self, files: Picked) -> None:
        name, data = files[0]
        if not data and (limit := _TOO_LARGE.fullmatch(name)):
            raise Refusal(Code.TOO_LARGE, "pick", megabytes=int(limit[1]))
        if self.on_picked:
            await self.on_picked(files)
