"""Pictures for the one-minute introductions, each on 120 by 90 units."""

from companion.ui.art import placed, svg
from companion.ui.art.cat import CAT_FACE, FISH_SHAPES
from companion.ui.art.penguin import ORCA, card_shapes

_LINE = (
    'fill="none" stroke="#2a8c86" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"'
)


def _scene(*shapes: str) -> str:
    return svg(120, 90, "".join(shapes))


def _place(x: float, y: float, radius: float = 22) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="#fff" stroke="#cfc5b0" stroke-width="2"/>'


def _back(x: float, y: float, colour: str) -> str:
    return f'<rect x="{x}" y="{y}" width="20" height="28" rx="4" fill="{colour}" stroke="#fff" stroke-width="2"/>'


def _arrow(x: float, y: float) -> str:
    return f'<path d="M{x} {y}q18-18 40 0m0-10v10h-10" {_LINE}/>'


def _penguins(*cards: tuple[str, float, float]) -> str:
    return "".join(placed(card_shapes(colour, 34, 40), x, y) for colour, x, y in cards)


CAT = (
    _scene(
        _place(28, 45), _back(54, 31, "#c2410c"), _back(74, 31, "#1d4ed8"), _back(94, 31, "#c2410c")
    ),
    _scene(_place(28, 58), _place(92, 58), placed(CAT_FACE, 11, 40, 0.34), _arrow(40, 28)),
    _scene(_place(46, 45, 38), placed(CAT_FACE, 21, 18, 0.5), _back(92, 31, "#1d4ed8")),
    _scene(
        _place(60, 45, 38), placed(FISH_SHAPES, 34, 16, 0.36), placed(FISH_SHAPES, 50, 38, 0.36)
    ),
)
PENGUINS = (
    _scene(_penguins(("green", 7, 25), ("red", 43, 25), ("blue", 79, 25))),
    _scene(_penguins(("yellow", 25, 47), ("purple", 61, 47), ("yellow", 43, 4))),
    ORCA,
    _scene(
        _penguins(("blue", 14, 30)),
        _arrow(56, 36),
        '<g fill="#f3c230" stroke="#22252e"><circle cx="84" cy="58" r="9"/><circle cx="104" cy="58" r="9"/></g>',
    ),
)
