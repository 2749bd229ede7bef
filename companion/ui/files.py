"""Handing files to the user, and taking them in."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

import flet as ft

from companion.core.refusal import Refusal
from companion.ui.taps import Do, do

Picked = Sequence[tuple[str, bytes]]


class Files:
    def __init__(self, page: ft.Page, run: Callable[[Do], Awaitable[None]]) -> None:
        self._page = page
        self._run = run
        self._picker = ft.FilePicker(on_result=self._picked)
        self._share = ft.Share()
        self.on_picked: Callable[[Picked], Awaitable[None]] | None = None

    def picking(self) -> ft.ClientAction:
        # No filter: phones grey out endings that they do not know, such as .bgsplay.
        return ft.PickFiles(self._picker, allow_multiple=True, with_data=True)

    async def save(self, name: str, data: bytes) -> bool:
        """Returns False if the user cancelled, which a browser never reports."""
        path = await self._picker.save_file(file_name=name, src_bytes=data)
        if path and not self._page.web and self._page.platform and self._page.platform.is_desktop():
            try:
                await asyncio.to_thread(Path(path).write_bytes, data)
            except OSError as error:
                raise Refusal("cannot-write", path=path, detail=error.strerror) from error
        return bool(path) or self._page.web

    async def share(self, name: str, data: bytes, media_type: str) -> None:
        """Safari ignores a share that Python starts, so there, as on a desktop, it is saved."""
        platform = self._page.platform
        if platform == ft.PagePlatform.ANDROID or (
            platform == ft.PagePlatform.IOS and not self._page.web
        ):
            await self._share.share_files(
                [ft.ShareFile.from_bytes(data, mime_type=media_type, name=name)]
            )
        else:
            await self.save(name, data)

    async def _picked(self, event: ft.FilePickerResultEvent) -> None:
        if event.files and self.on_picked:
            await self._run(
                do(self.on_picked, [(f.name, bytes(f.bytes or b"")) for f in event.files])
            )
