"""Our own pictures, as SVG text. Drawn, not typed, so that no font has to hold them."""


def svg(width: float, height: float, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.1f} {height:.1f}" '
        f'width="{width:.1f}" height="{height:.1f}">{body}</svg>'
    )


def placed(body: str, x: float, y: float, scale: float = 1) -> str:
    return f'<g transform="translate({x:.2f} {y:.2f}) scale({scale:.3f})">{body}</g>'


def bitmap(name: str) -> str:
    """Art that a board repaints at every move, as `scripts/draw_art.py` rendered it."""
    return f"pictures/{name}.png"
