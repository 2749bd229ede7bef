"""What a tap does, and the guard that makes a double tap count once."""

import math
import time
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

DOUBLE_TAP_SECONDS = 0.5
# Less than the distance between the centres of the two closest targets.
SAME_SPOT_PIXELS = 24

Point = tuple[float, float]


class Do(NamedTuple):
    """A call that compares by value, so that an unchanged button need not be rebuilt."""

    function: Callable[..., Awaitable[object] | None]
    args: tuple[Any, ...] = ()

    def then(self, other: "Do") -> "Do":
        return do(call, self, other)


# Runs an action as a tap is run: after those before it, with a notice if it fails.
Run = Callable[[Do], Awaitable[None]]


def do(function: Callable[..., Awaitable[object] | None], *args: Any) -> Do:
    return Do(function, args)


async def call(*actions: Do) -> None:
    for action in actions:
        if (result := action.function(*action.args)) is not None:
            await result


@dataclass
class _Tap:
    target: Hashable
    point: Point | None
    time: float


class DoubleTapGuard:
    """A control that has just appeared under the finger does not take a repeated tap."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._last: _Tap | None = None

    def admits(self, target: Hashable | None, point: Point | None) -> bool:
        last, now = self._last, self._clock()
        near = last and last.point and point and math.dist(point, last.point) < SAME_SPOT_PIXELS
        if last and near and target != last.target and now - last.time < DOUBLE_TAP_SECONDS:
            last.time = now
            return False
        self._last = _Tap(target, point, now)
        return True
