"""A link as a QR code."""

import flet as ft
import segno

from companion.ui.style.art import svg
from companion.ui.widgets.basics import picture, spoken


def qr_code(link: str, label: str, side: float) -> ft.Control:
    """Black on white in either theme, as some cameras read no other."""
    rows = list(segno.make_qr(link, error="m").matrix_iter(border=3))
    dark = "".join(
        f"M{x} {y}h1v1h-1z" for y, line in enumerate(rows) for x, on in enumerate(line) if on
    )
    size = len(rows)
    shapes = f'<rect width="{size}" height="{size}" rx="2" fill="#fff"/><path d="{dark}"/>'
    return spoken(label, picture(svg(size, size, shapes), side), image=True)
