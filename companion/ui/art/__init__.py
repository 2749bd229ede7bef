"""Our own pictures. Drawn, not typed, so that no font has to hold them.

Flutter works out an SVG's outlines again for every frame, so whatever is on show during a match is
a `bitmap` or a `Drawing`.
"""

# Two of each, as Flutter's WebAssembly build leaves a picture jagged when it shrinks it by much.
_WIDTHS = {
    "cat": (128, 320),
    "fish": (64, 160),
    "icon": (36, 88),
    "mark": (40, 96),
    "orca": (224, 624),
    "pad": (144, 390),
    "penguin": (88, 224),
}


def svg(width: float, height: float, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.1f} {height:.1f}" '
        f'width="{width:.1f}" height="{height:.1f}">{body}</svg>'
    )


def placed(body: str, x: float, y: float, scale: float = 1) -> str:
    return f'<g transform="translate({x:.2f} {y:.2f}) scale({scale:.3f})">{body}</g>'


def bitmap(name: str, pixels: float) -> str:
    """The file, of those that `scripts/draw_art.py` rendered, to show that many pixels wide."""
    small, large = bitmap_widths(name)
    return f"pictures/{name}-{small if pixels <= small else large}.png"


def bitmap_widths(name: str) -> tuple[int, int]:
    return _WIDTHS[name.partition("-")[0]]
