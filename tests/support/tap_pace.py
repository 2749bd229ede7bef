"""Keeps a browser's driver from tapping so fast that the app takes it for a double tap."""

import math
import re
import time

from companion.ui.runtime.taps import (
    DOUBLE_TAP_SECONDS,
    DRUMMING_SECONDS,
    NEXT_ANSWER_SECONDS,
    SAME_SPOT_PIXELS,
)

# Number keys, counters and the buttons that answer one question after another.
_REPEATS = re.compile(r"\d|^(Undo|Redo|Next|Erase)\b")


class TapPace:
    def __init__(self):
        self._point, self._name, self._time = None, "", -math.inf
        self._repeated = False

    def wait(self, name, point):
        """Before a tap on the control of this name."""
        repeats = name == self._name and bool(_REPEATS.search(name))
        if self._point and math.dist(point, self._point) < SAME_SPOT_PIXELS:
            rest = DRUMMING_SECONDS if self._repeated else DOUBLE_TAP_SECONDS
            pause = NEXT_ANSWER_SECONDS if repeats else rest
            time.sleep(max(0, self._time + pause - time.monotonic()))
        self._point, self._name, self._repeated = point, name, repeats

    def answered(self):
        self._time = time.monotonic()
