from collections.abc import Iterable
from functools import cache

import flet as ft
import flet.canvas as cv

from companion.ui.runtime import memo
from companion.ui.style.shapes import Disc, Drawing, Outline, Shape, Stroke, Tile


@memo
def drawn(drawing: Drawing) -> ft.Control:
    shapes = [_painted(shape) for shape in drawing.shapes]
    return cv.Canvas(shapes, width=drawing.width, height=drawing.height)


def outlines(width: float, height: float, lines: Iterable[Outline]) -> ft.Control:
    """A layer to put over a board's cards, in place of a border on each.

    A rounded border is painted over its card's whole area, and changing it rebuilds the card.
    """
    return _untouchable(Drawing(width, height, tuple(lines)))


@memo
def _untouchable(drawing: Drawing) -> ft.Control:
    return ft.TransparentPointer(drawn(drawing))


@memo
def _painted(shape: Shape) -> cv.Shape:
    match shape:
        case Disc(x, y, radius, colour):
            return cv.Circle(x, y, radius, _fill(colour))
        case Tile(left, top, width, height, radius, colour):
            return cv.Rect(left, top, width, height, radius, _fill(colour))
        case Outline(left, top, width, height, radius, colour, thickness):
            half, size = thickness / 2, (width - thickness, height - thickness)
            return cv.Rect(left + half, top + half, *size, radius - half, _pen(colour, thickness))
        case Stroke(start, end, width, colour):
            return cv.Line(*start, *end, ft.Paint(colour, stroke_width=width))


@cache
def _fill(colour: str) -> ft.Paint:
    """Shared, so that Flet's diff can skip it."""
    return ft.Paint(colour)


@cache
def _pen(colour: str, thickness: float) -> ft.Paint:
    return ft.Paint(colour, stroke_width=thickness, style=ft.PaintingStyle.STROKE)
