"""Plain shapes, for what depends on the table or on the size of the screen."""

from typing import NamedTuple


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    colour: str


class Tile(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    radius: float
    colour: str


class Outline(NamedTuple):
    """A line just inside the edge of a tile."""

    left: float
    top: float
    width: float
    height: float
    radius: float
    colour: str
    thickness: float = 1


class Stroke(NamedTuple):
    start: tuple[float, float]
    end: tuple[float, float]
    width: float
    colour: str


Shape = Disc | Tile | Outline | Stroke


class Drawing(NamedTuple):
    """Compares by value. Later shapes lie on top."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
