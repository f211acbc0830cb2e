"""A forecast as someone who walks at a steady pace meets it: the safe cells at each step."""

from functools import lru_cache

import numpy as np

from components.core.arrays import Bools
from components.island.ground import FOOT
from game.island.planner.forecast import Forecast, latest_at
from game.island.planner.moves import Moves, plain_moves
from game.island.planner.ways import Ways
from systems.core.bitboard import bits_of, to_bits
from systems.core.geometry import Geometry


class Timeline:
    """Step 1 is taken in frame `first`. A cell is safe at a step if it stays dry until the next one."""

    def __init__(
        self, forecast: Forecast, geometry: Geometry, first: int, pace: int, climb: int | None = None
    ) -> None:
        self.forecast, self.geometry, self.first, self.pace = forecast, geometry, first, pace
        self.ever_dry = to_bits(forecast.sinks > first)
        self.links = tuple(sorted({link for _, ways in forecast.ways for link in ways.links}))
        self.climb = climb
        self._has_ways = climb is not None or forecast.has_ways
        self._steps = [(plain_moves(geometry), 0)]
        self._moves: dict[tuple[int, ...], Moves] = {}
        self._dry = forecast.dry.copy()
        self._applied = 0
        self._steady: int | None = None

    def frame_of(self, step: int) -> int:
        return self.first + (step - 1) * self.pace

    def deadline(self, cell: int) -> int:
        """The last step at which a cell could still be dry."""
        return (int(self.forecast.sinks[cell]) - 1 - self.first) // self.pace + 1

    def at(self, step: int) -> tuple[Moves, int]:
        """How a step may be taken, and the cells that are safe to end it on."""
        while len(self._steps) <= step:
            self._steps.append(self._next(self.frame_of(len(self._steps))))
        return self._steps[step]

    def _next(self, frame: int) -> tuple[Moves, int]:
        self._apply_until(frame)
        if self._steady is None:
            self._steady = self._bits_at(frame)
        moves, safe = self._steps[0][0], self._steady
        if self._has_ways:
            moves = self._moves_at(frame)
            for when, ways in self.forecast.ways_during(frame, frame + self.pace - 1):
                safe &= ~(self._moves_at(max(when, frame)).shut | _shut_by(ways))
        flipped = self._apply_until(frame + self.pace - 1)
        return moves, safe if flipped is None else self._despite(safe, flipped)

    def _moves_at(self, frame: int) -> Moves:
        """It leaves shut cells aside, so that hazards that move do not need a new one at every step."""
        forecast, ways = self.forecast, latest_at(self.forecast.ways, frame).without_shut
        key: tuple[int, ...] = (ways.checksum,)
        if self.climb is not None:
            key += (*latest_at(forecast.marks, frame)[:2], self._applied)
        if key not in self._moves:
            surface = None
            if self.climb is not None:
                surface = np.where(
                    self._dry, latest_at(forecast.shapes, frame), forecast.level_at(frame) * FOOT
                )
            self._moves[key] = Moves(self.geometry, ways, self.pace, surface, self.climb or 0)
        return self._moves[key]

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


@lru_cache(maxsize=4)
def _shut_by(ways: Ways) -> int:
    return bits_of(ways.shut)


class HopefulTimeline(Timeline):
    """Counts a cell as safe until it sinks for good. Where this has no route, there certainly is none."""

    def _bits_at(self, frame: int) -> int:
        return to_bits(self.forecast.sinks > frame)

    def _despite(self, safe: int, flipped: Bools) -> int:
        return safe
