"""A forecast as the player is shown it: the tide's levels, what floods next, and the water at any time."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from operator import itemgetter

import numpy as np

from components.core.arrays import Bools
from game.island.planner.forecast import NEVER, Forecast
from game.island.survey import Survey
from systems.core.world import FRAMES_PER_SECOND

LEAST_WARNING = 2 * FRAMES_PER_SECOND
"""In a surge the next rise alone would give too little notice, so all those within this time count."""
_frame_of = itemgetter(0)


class Almanac:
    def __init__(self, forecast: Forecast, earlier: Sequence[tuple[int, int]] = ()) -> None:
        """`earlier` is the tide of the almanac that this replaces, which reaches further back."""
        self.forecast = forecast
        self.survey = Survey()
        self.end = forecast.end
        self.last = forecast.marks[-1][0] if self.end == NEVER else self.end
        """The furthest frame that can be looked at."""
        self.tide = [turn for turn in earlier if turn[0] < forecast.frame]
        """Each frame in which the water takes a new level, with that level."""
        for frame, mark in forecast.marks:
            if not self.tide or mark.level != self.tide[-1][1]:
                self.tide.append((frame, mark.level))
        self._rises = [frame for (_, before), (frame, level) in pairwise(self.tide) if level > before]
        self._doomed: tuple[tuple[int, int], Bools] | None = None
        self._wet, self._applied = ~forecast.dry, 0

    def level_at(self, frame: int) -> int:
        return self.tide[max(bisect_right(self.tide, frame, key=_frame_of) - 1, 0)][1]

    def next_turn(self, now: int) -> tuple[int, int] | None:
        """The frame in which the level next changes, and by how many feet."""
        place = max(bisect_right(self.tide, now, key=_frame_of), 1)
        if place == len(self.tide):
            return None
        return self.tide[place][0], self.tide[place][1] - self.tide[place - 1][1]

    def warned_until(self, now: int) -> int:
        """The frame of the next rise, or in a surge of the last that is near."""
        following = bisect_right(self._rises, now)
        place = max(following, bisect_left(self._rises, now + LEAST_WARNING) - 1)
        return self._rises[place] if place < len(self._rises) else now + LEAST_WARNING

    def doomed(self, now: int) -> Bools:
        """The cells that change by then. It is the same array for as long as it is the same cells."""
        span = self.changes_by(now), self.changes_by(self.warned_until(now))
        if not self._doomed or self._doomed[0] != span:
            mask = np.zeros_like(self._wet)
            mask[self.forecast.cells_in(*span)] = True
            self._doomed = span, mask
        return self._doomed[1]

    def flooded_at(self, frame: int) -> Bools:
        """It is the same array every time, changed in place."""
        wanted = self.changes_by(frame)
        for _, cells in self.forecast.changes[min(wanted, self._applied) : max(wanted, self._applied)]:
            self._wet[cells] ^= True
        self._applied = wanted
        return self._wet

    def changes_by(self, frame: int) -> int:
        return bisect_right(self.forecast.changes, frame, key=_frame_of)
