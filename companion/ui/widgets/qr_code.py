"""A link, or a frame of a moving code, as a QR code."""

import io
from functools import lru_cache

import flet as ft
import segno

from companion.ui.runtime import Ui, memo
from companion.ui.widgets.basics import spoken

_QUIET_MODULES = 4
_LARGEST_MODULE = 7
_FRAME_VERSION = 15


@memo
def qr_code(ui: Ui, link: str, label: str, room: float) -> ft.Control:
    return _picture(ui, _encoded(link), label, room)


def moving_qr_frame(ui: Ui, text: str, label: str, room: float) -> ft.Control:
    """All frames are of one size. Choosing the best mask would take most of the time."""
    return _picture(ui, segno.make_qr(text, version=_FRAME_VERSION, mask=0), label, room)


def _picture(ui: Ui, code: segno.QRCode, label: str, room: float) -> ft.Control:
    """Black on white in either theme, as some cameras read no other.

    Each module is a whole number of the screen's pixels, so the code may be less than `room`.
    """
    modules = int(code.symbol_size(border=_QUIET_MODULES)[0])
    pixels = max(1, int(min(room / modules, _LARGEST_MODULE) * ui.density))
    png, side = io.BytesIO(), modules * pixels / ui.density
    code.save(png, kind="png", scale=pixels, border=_QUIET_MODULES)
    image = ft.Image(
        png.getvalue(),
        width=side,
        height=side,
        fit=ft.BoxFit.FILL,
        gapless_playback=True,
        filter_quality=ft.FilterQuality.NONE,
        border_radius=side / modules * 2,
    )
    return spoken(label, image, image=True)


@lru_cache(maxsize=4)
def _encoded(link: str) -> segno.QRCode:
    """The smallest that holds it, with as much error correction as then fits."""
    return segno.make_qr(link, encoding="utf-8")
