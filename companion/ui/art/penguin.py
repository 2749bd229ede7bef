"""Penguins, suit marks, the orca and its chips."""

from collections.abc import Sequence
from functools import lru_cache

from companion.ui.art import placed, svg

SUITS = {
    "green": "#2e9e5b",
    "yellow": "#f3c230",
    "red": "#e0493f",
    "purple": "#8e55cc",
    "blue": "#3587df",
}
_INK = "#22252e"
# On a 20-unit square around the origin.
_MARKS = {
    "green": "M0-9L9.5 8h-19z",
    "yellow": "M0-10l2.9 6.3 6.9.8-5.1 4.7 1.4 6.8L0 5.2l-6.1 3.4 1.4-6.8-5.1-4.7 6.9-.8z",
    "red": "M0 9C-16-2-6-14 0-5 6-14 16-2 0 9z",
    "purple": "M0-10l8.5 10L0 10-8.5 0z",
    "blue": "M-8 0A8 8 0 1 0 8 0 8 8 0 1 0-8 0z",
}
_PENGUIN = (
    '<path d="M30 95c0-7 16-7 16 0zM54 95c0-7 16-7 16 0z" fill="#ffa52e"/>'
    '<path d="M50 6C32 6 24 20 23 38 16 47 11 59 11 68c4 1 8-2 11-6 0 19 10 29 28 29s28-10 28-29'
    f'c3 4 7 7 11 6 0-9-5-21-12-30C76 20 68 6 50 6z" fill="{_INK}"/>'
    '<path d="M50 24c-5-11-20-7-18 7 0 5 1 8 2 11-4 6-6 13-6 21 0 16 9 24 22 24s22-8 22-24'
    'c0-8-2-15-6-21 1-3 2-6 2-11 2-14-13-18-18-7z" fill="#fff"/>'
    f'<g fill="{_INK}"><circle cx="41" cy="29" r="3.2"/><circle cx="59" cy="29" r="3.2"/></g>'
    '<path d="M43 35c4-3 10-3 14 0l-7 8z" fill="#f7931e"/>'
)
ORCA = svg(
    160,
    100,
    '<path d="M8 62C10 42 34 33 58 33 62 21 70 11 82 6c-3 11-2 21 3 30 18 5 31 14 43 12'
    ' 2-9 0-17-4-24 8 1 14 5 17 11 6-3 12-2 17 1-8 3-13 8-16 16-9 25-39 34-74 34-32 0-62-7-60-24z"'
    ' fill="#2b2f3a" stroke="#dcecf9" stroke-width="1.5"/>'
    '<path d="M10 66c14 3 30 2 44 5s28 5 38-4c8-6 17-3 15 3-2 9-20 15-39 15-27 0-52-5-58-19z"'
    ' fill="#fff"/><ellipse cx="45" cy="50" rx="10" ry="5" fill="#fff"/>'
    '<circle cx="29" cy="56" r="2.4" fill="#fff"/>'
    '<path d="M52 72c2 10 9 19 19 21 3-7 0-17-6-22z" fill="#2b2f3a"/>'
    '<path d="M2 90q10-8 20 0t20 0 20 0 20 0 20 0 20 0 20 0 16 0" fill="none" stroke="#5aa7ea" '
    'stroke-width="5" stroke-linecap="round"/>',
)


def _mark(colour: str, x: float, y: float, size: float, fill: str) -> str:
    outline = f'stroke="{_INK}" stroke-width="1.6" stroke-linejoin="round"'
    return placed(f'<path d="{_MARKS[colour]}" fill="{fill}" {outline}/>', x, y, size / 20)


def _box(width: float, height: float, style: str, inset: float = 0) -> str:
    size = f'width="{width - 2 * inset:.1f}" height="{height - 2 * inset:.1f}"'
    return f'<rect x="{inset}" y="{inset}" {size} rx="{min(width, height) * 0.17:.1f}" {style}/>'


def figure(colour: str) -> str:
    """On a 100-unit square."""
    return _PENGUIN + _mark(colour, 50, 65, 30, SUITS[colour])


def card_shapes(colour: str, width: float, height: float) -> str:
    side = min(width * 1.1, height)
    return _box(width, height, f'fill="{SUITS[colour]}"') + placed(
        figure(colour), (width - side) / 2, (height - side) / 2, side / 100
    )


def open_spot(
    colours: Sequence[str], width: float, height: float, chosen: bool, fill: str, edge: str
) -> str:
    """Shows the marks of the colours that fit."""
    line = 'stroke-width="3"' if chosen else 'stroke-width="1.5" stroke-dasharray="4 3"'
    body = _box(width, height, f'fill="{fill}" stroke="{edge}" {line}', 1.5)
    rows = [colours] if len(colours) <= 2 else [colours[:-2], colours[-2:]]
    size = min(width * 0.84 / max(len(rows[0]), 1.7), height * 0.76 / len(rows))
    for line_number, row in enumerate(rows):
        y = height / 2 + (line_number - (len(rows) - 1) / 2) * size * 1.1
        for position, colour in enumerate(row):
            x = width / 2 + (position - (len(row) - 1) / 2) * size
            body += _mark(colour, x, y, size * 0.88, SUITS[colour])
    return svg(width, height, body)


def empty_spots(
    corners: Sequence[tuple[float, float]],
    cell: tuple[float, float],
    size: tuple[float, float],
    fill: str,
    opacity: float = 1,
) -> str:
    box = _box(*cell, f'fill="{fill}" fill-opacity="{opacity}"')
    return svg(*size, "".join(placed(box, x, y) for x, y in corners))


def mark(colour: str) -> str:
    return svg(22, 22, _mark(colour, 11, 11, 20, SUITS[colour]))


def crosses(
    corners: Sequence[tuple[float, float]],
    cell: tuple[float, float],
    size: tuple[float, float],
    colour: str,
) -> str:
    arm = min(cell) * 0.18
    strokes = "".join(
        f"M{x + cell[0] / 2 - arm:.1f} {y + cell[1] / 2 - arm:.1f}l{2 * arm:.1f} {2 * arm:.1f}m0 {-2 * arm:.1f}l{-2 * arm:.1f} {2 * arm:.1f}"
        for x, y in corners
    )
    return svg(*size, f'<path d="M0 0{strokes}" fill="none" stroke="{colour}" stroke-width="2"/>')


@lru_cache(maxsize=128)
def chip_row(red: int, yellow: int, width: float) -> str:
    """A 5 is larger and ringed, so that colour is not the only difference."""
    fives = [True] * min(red, 16) + [False] * yellow
    step = min(14, (width - 15) / max(len(fives) - 1, 1))
    start = (width - step * (len(fives) - 1)) / 2
    body = ""
    for position, five in enumerate(fives):
        centre = f'cx="{start + position * step:.1f}" cy="7.5"'
        fill, radius = (SUITS["red"], 6.8) if five else (SUITS["yellow"], 5.2)
        body += f'<circle {centre} r="{radius}" fill="{fill}" stroke="{_INK}" stroke-width="1"/>'
        if five:
            body += f'<circle {centre} r="3.4" fill="none" stroke="#fff" stroke-width="1.3"/>'
    return svg(width, 15, body)


COVER = svg(
    100,
    100,
    placed(card_shapes("yellow", 47, 48), 26.5, 0)
    + placed(card_shapes("red", 47, 48), 1.5, 51)
    + placed(card_shapes("blue", 47, 48), 51.5, 51),
)
