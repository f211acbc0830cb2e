"""Turns a stick's position into one steady direction."""

import math
from collections.abc import Sequence

FOUR_WAYS = ("RIGHT", "UP", "LEFT", "DOWN")
SIX_WAYS = ("RIGHT", "UP_RIGHT", "UP_LEFT", "LEFT", "DOWN_LEFT", "DOWN_RIGHT")
PUSHED, CENTRED = 0.55, 0.4
"""A stick counts as pushed beyond the first and until back within the second, so that it never flutters."""
OVERLAP = math.radians(12)
"""Likewise, it keeps its direction until it is this far into the next."""


class Stick:
    def __init__(self) -> None:
        self.position = (0.0, 0.0)
        self._way = ""
        self._middle = self._reach = 0.0  # the angles that it keeps that way for

    def sample(self, ways: Sequence[str]) -> str:
        """One of the ways, which go round anticlockwise from the right; or empty, if it is not pushed."""
        x, y = self.position
        angle, sector = math.atan2(y, x), math.tau / len(ways)
        if math.hypot(x, y) <= (CENTRED if self._way else PUSHED):
            self._way = ""
        elif not self._way or abs(math.remainder(angle - self._middle, math.tau)) > self._reach:
            nearest = round(angle / sector)
            self._way = ways[nearest % len(ways)]
            self._middle, self._reach = nearest * sector, sector / 2 + OVERLAP
        return self._way
