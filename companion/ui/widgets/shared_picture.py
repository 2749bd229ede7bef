"""A part of a screen that can be saved as a picture."""

import flet as ft

from companion.ui.runtime import Ui

# Older phones cannot draw a picture with a longer side.
_MOST_PIXELS = 4096


class SharedPicture:
    _control: ft.Screenshot
    _height = 1.0

    def of(self, ui: Ui, content: ft.Control) -> ft.Control:
        """With 8 px of paper around it."""
        paper = ft.Container(
            content, padding=8, bgcolor=ui.colours.paper, on_size_change=self._measured
        )
        self._control = ft.Screenshot(content=paper)
        # Only on the screen, where light paper in the dark theme would show square corners.
        return ft.Container(self._control, border_radius=24)

    async def png(self) -> bytes:
        # Flet's WebAssembly and native clients refuse an int here.
        ratio = min(3.0, (_MOST_PIXELS - 1) / self._height)
        return bytes(await self._control.capture(pixel_ratio=ratio))

    def _measured(self, event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
        self._height = max(1.0, event.height)
