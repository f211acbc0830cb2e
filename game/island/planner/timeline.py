"""A forecast as someone who walks at a steady pace meets it: the safe cells at each step."""

import numpy as np

from components.core.arrays import Bools
from game.island.planner.forecast import Forecast
from systems.core.bitboard import to_bits


class Timeline:
    """Step 1 is taken in frame `first`. A cell is safe at a step if it stays dry until the next one."""

    def __init__(self, forecast: Forecast, first: int, pace: int) -> None:
        self.forecast, self.first, self.pace = forecast, first, pace
        self.ever_dry = to_bits(forecast.sinks > first)
        self._safe = [0]
        self._dry = forecast.dry.copy()
        self._applied = 0
        self._steady: int | None = None

    def frame_of(self, step: int) -> int:
        return self.first + (step - 1) * self.pace

    def deadline(self, cell: int) -> int:
        """The last step at which a cell could still be dry."""
        return (int(self.forecast.sinks[cell]) - 1 - self.first) // self.pace + 1

    def safe(self, step: int) -> int:
        while len(self._safe) <= step:
            self._safe.append(self._next(self.frame_of(len(self._safe))))
        return self._safe[step]

    def _next(self, frame: int) -> int:
        self._apply_until(frame)
        if self._steady is None:
            self._steady = self._bits_at(frame)
        safe = self._steady
        flipped = self._apply_until(frame + self.pace - 1)
        return safe if flipped is None else self._despite(safe, flipped)

    def _bits_at(self, frame: int) -> int:
        return to_bits(self._dry)

    def _despite(self, safe: int, flipped: Bools) -> int:
        return safe & ~to_bits(flipped)

    def _apply_until(self, frame: int) -> Bools | None:
        """Play the forecast's changes up to a frame. Returns the cells that changed, if any did."""
        changes, flipped = self.forecast.changes, None
        while self._applied < len(changes) and changes[self._applied][0] <= frame:
            cells = changes[self._applied][1]
            flipped = np.zeros_like(self._dry) if flipped is None else flipped
            flipped[cells] = True
            self._dry[cells] ^= True
            self._applied += 1
            self._steady = None
        return flipped


class HopefulTimeline(Timeline):
    """Counts a cell as safe until it sinks for good. Where this has no route, there certainly is none."""

    def _bits_at(self, frame: int) -> int:
        return to_bits(self.forecast.sinks > frame)

    def _despite(self, safe: int, flipped: Bools) -> int:
        return safe
