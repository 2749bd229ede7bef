"""Works out the sizes that Flutter gives to a window's controls, without a browser.

A height that comes from a control's content is the least that it can be.
"""

import math
from typing import NamedTuple

import flet as ft
from flet.controls.base_control import BaseControl

from companion.text.width import ems

LINE_HEIGHT = 1.25


class Size(NamedTuple):
    width: float
    height: float


class Layout:
    def __init__(self, window):
        self._sizes = {}
        # Texts that end in an ellipsis, or that break in the middle of their only word.
        self.cut = []
        # Texts that need more lines than they may have.
        self.too_long = []
        # Rows whose content is wider than they are.
        self.overflowing = []
        self._measure(window.page.views[0].controls, window.page.width, fill=True)

    def size(self, control):
        return self._sizes[id(control)]

    def _measure(self, control, room, fill=False):
        """With `fill`, the control is made to take all of `room`. Returns it with its margin."""
        if not isinstance(control, BaseControl) or not getattr(control, "visible", True):
            return Size(0, 0)
        margin = _edges(getattr(control, "margin", None))
        room -= margin.width
        if (width := getattr(control, "width", None)) is not None and not fill:
            room, fill = min(room, width), True
        inner = self._content(control, room, fill)
        size = Size(room if fill else inner.width, getattr(control, "height", None) or inner.height)
        self._sizes[id(control)] = size
        return Size(size.width + margin.width, size.height + margin.height)

    def _content(self, control, room, fill):
        match control:
            case ft.Text():
                return self._text(control, room)
            case ft.Row():
                return self._row(control, room)
            case ft.Column():
                stretch = control.horizontal_alignment == ft.CrossAxisAlignment.STRETCH
                sizes = [self._measure(each, room, stretch) for each in control.controls]
                gaps = control.spacing * max(0, len(sizes) - 1)
                return Size(_largest(sizes).width, sum(size.height for size in sizes) + gaps)
            case ft.Stack():
                return _largest([self._layer(control, each, room) for each in control.controls])
            case ft.Container():
                padding, border = _edges(control.padding), control.border
                edge = 2 * border.left.width if border else 0
                inside = room - padding.width - edge
                inner = self._measure(control.content, inside, fill and not control.alignment)
                return Size(
                    inner.width + padding.width + edge, inner.height + padding.height + edge
                )
        child = getattr(control, "_b", None) or getattr(control, "content", None)
        children = child if isinstance(child, list) else [child]
        return _largest([self._measure(each, room, fill) for each in children])

    def _layer(self, stack, control, room):
        left, right = getattr(control, "left", None), getattr(control, "right", None)
        if left is not None and right is not None:
            return self._measure(control, room - left - right, fill=True)
        if left is not None or right is not None:
            return self._measure(control, math.inf)
        return self._measure(control, room, stack.fit == ft.StackFit.EXPAND)

    def _text(self, text, room):
        widths = [ems(line) * text.size for line in text.value.split("\n")]
        width = max(widths)
        lines = sum(max(1, math.ceil((each - 0.01) / max(room, 1))) for each in widths)
        one_word = text.value.replace("\N{MINUS SIGN}", "").isascii() and " " not in text.value
        ellipsis = text.overflow == ft.TextOverflow.ELLIPSIS
        if lines > (1 if one_word else text.max_lines if ellipsis else math.inf):
            self.cut.append(text)
        elif lines > (text.max_lines or lines):
            self.too_long.append(text)
        return Size(min(width, room), min(lines, text.max_lines or lines) * text.size * LINE_HEIGHT)

    def _row(self, row, room):
        if row.wrap:
            return _largest([self._measure(each, room) for each in row.controls])
        flexible = [each for each in row.controls if each.expand]
        sizes = [self._measure(each, math.inf) for each in row.controls if not each.expand]
        used = sum(size.width for size in sizes) + row.spacing * (len(row.controls) - 1)
        if used > room + 0.5:
            self.overflowing.append(row)
        sizes += [self._measure(each, (room - used) / len(flexible), True) for each in flexible]
        return Size(used if row.tight or room == math.inf else room, _largest(sizes).height)


def _largest(sizes):
    return Size(*map(max, zip((0, 0), *sizes, strict=True))) if sizes else Size(0, 0)


def _edges(edges):
    if isinstance(edges, ft.Padding | ft.Margin):
        return Size(edges.left + edges.right, edges.top + edges.bottom)
    return Size(2 * (edges or 0), 2 * (edges or 0))
