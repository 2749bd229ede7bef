"""Keeps a browser's driver from tapping so fast that the app takes it for a double tap."""

import math
import time

from companion.ui.runtime.taps import DOUBLE_TAP_SECONDS, SAME_SPOT_PIXELS


class TapPace:
    def __init__(self):
        self._point, self._name, self._time = None, "", -math.inf

    def wait(self, name, point=None):
        """Before a tap. A screen reader's has no point."""
        if not (point and self._point) or math.dist(point, self._point) < SAME_SPOT_PIXELS:
            time.sleep(max(0, self._time + DOUBLE_TAP_SECONDS - time.monotonic()))
        self._point, self._name = point, name

    def answered(self):
        self._time = time.monotonic()
