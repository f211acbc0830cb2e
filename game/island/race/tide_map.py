"""How far it is from place to place as the tide comes in, quickly enough to ask hundreds of times a race.

It takes all ground below the water's level to be wet. That is exact where there are no valleys, as on a
race's island, and elsewhere it errs toward safety.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from components.core.arrays import Ints
from components.island.ground import FOOT
from game.island.planner.moves import Moves
from systems.core.bitboard import to_bits
from systems.core.geometry import Geometry
from systems.island.cliffs import HIGHEST_STEP
from systems.island.tide_table import level_at

FAR = 1000
"""The steps to a cell that cannot be reached."""
SPARE_STEPS = 3
"""A guide covers a little more than the way, for someone who has walked on while it was made."""
KEPT_WAVES = 128
"""The trips that are weighed against each other mostly begin alike."""
TICK = 20
"""Frames. The tide is looked up no more finely than this."""


class Tides:
    def __init__(self, turns: list[tuple[int, int]], extra: int = 0) -> None:
        """`turns` are a tide table's, and `extra` is what a mod has added to it, in feet.

        With no turns the sea stands still.
        """
        frames = range(0, turns[-1][0] + 60 * TICK, TICK) if turns else ()
        levels = [level_at(turns, frame) + extra for frame in frames]
        self._afterwards = FAR if turns else extra
        self._levels = levels
        self._highest = [max(levels[tick : tick + 2]) for tick in range(len(levels))]

    def highest(self, frame: int, frames: int = 0) -> int:
        """In feet, from one frame until so many later."""
        return max(self._highest[frame // TICK : (frame + frames) // TICK + 1], default=self._afterwards)

    def lowest(self, frame: int, frames: int = 0) -> int:
        return min(
            self._levels[max(frame, 0) // TICK : (frame + frames) // TICK + 2], default=self._afterwards
        )


@dataclass(frozen=True)
class Gait:
    pace: int  # frames a step
    margin: int  # frames for which a cell must stay dry after it is left


class TideMap:
    """Of one shape of the ground."""

    def __init__(self, geometry: Geometry, heights: Ints, tides: Tides, shut: int = 0) -> None:
        self.geometry, self.heights, self.tides, self._shut = geometry, heights, tides, shut
        self._dry: dict[int, int] = {}
        self._waves = lru_cache(maxsize=KEPT_WAVES)(self._spread)
        self._afloat: dict[int, TideMap] = {}
        self._toward: dict[tuple[int, int], Ints] = {}

    def changed(self, cells: list[int], heights: list[int]) -> "TideMap":
        ground = self.heights.copy()
        ground[cells] = heights
        return TideMap(self.geometry, ground, self.tides, self._shut)

    def afloat(self, level: int) -> "TideMap":
        """As a swimmer finds it, with the water for ground. Ask it for steps at level 0."""
        if level not in self._afloat:
            surface = np.maximum(self.heights, max(level * FOOT, 1))
            self._afloat[level] = TideMap(self.geometry, surface, self.tides, self._shut)
        return self._afloat[level]

    def is_dry(self, cell: int, level: int) -> bool:
        return bool(self._dry_at(level) >> cell & 1)

    def steps_from(self, cell: int, frame: int, gait: Gait) -> Ints:
        """To every cell, for someone who sets out in that frame."""
        return self._counted(self._waves(cell, frame, gait, 0))

    def steps_between(self, cell: int, goal: int, frame: int, gait: Gait) -> int:
        waves = self._waves(cell, frame, gait, 1 << goal)
        return len(waves) - 1 if waves[-1] >> goal & 1 else FAR

    def guide(self, cell: int, goal: int, frame: int, gait: Gait, avoided: int = 0) -> Ints:
        """Each cell's steps to the goal, over the ground that they would find dry on the way there."""
        reached = self._waves(cell, frame, gait, 1 << goal, beyond=SPARE_STEPS)[-1]
        guide = self._backward_over(reached & ~avoided | 1 << cell | 1 << goal, goal)
        return guide if guide[cell] < FAR else self._backward_over(reached, goal)

    def steps_toward(self, goal: int, level: int) -> Ints:
        """From every cell, if the water stood still."""
        if (goal, level) not in self._toward:
            self._toward[goal, level] = self._backward_over(self._dry_at(level), goal)
        return self._toward[goal, level]

    def path(self, guide: Ints, cell: int) -> list[int]:
        """One of the shortest ways down a guide, with both its ends."""
        path = [cell]
        while onward := self.downhill(guide, path[-1]):
            path.append(onward[0])
        return path

    def downhill(self, guide: Ints, cell: int) -> list[int]:
        """The neighbours that are a step nearer to a guide's goal."""
        nearer, highest = guide.item(cell) - 1, self.heights.item(cell) + HIGHEST_STEP * FOOT
        around = self.geometry.around(cell)
        return [it for it in around if guide.item(it) == nearer and self.heights.item(it) <= highest]

    @cached_property
    def _forward(self) -> Moves:
        return Moves(self.geometry, surface=self.heights, climb=HIGHEST_STEP * FOOT)

    @cached_property
    def _backward(self) -> Moves:
        return Moves(self.geometry, surface=-self.heights, climb=HIGHEST_STEP * FOOT)

    def _dry_at(self, level: int) -> int:
        if level not in self._dry:
            self._dry[level] = to_bits(self.heights >= max(level * FOOT, 1)) & ~self._shut
        return self._dry[level]

    def _spread(self, cell: int, frame: int, gait: Gait, goal: int, beyond: int = 0) -> list[int]:
        """After each number of steps, all the cells that have been reached."""
        front, waves, onward = 1 << cell, [1 << cell], self._forward.onward
        while front and beyond >= 0:
            if waves[-1] & goal and (beyond := beyond - 1) < 0:
                break
            level = self.tides.highest(frame, gait.pace + gait.margin)
            front = onward(front, self._dry_at(level)) & ~waves[-1]
            waves.append(waves[-1] | front)
            frame += gait.pace
        return waves

    def _backward_over(self, cells: int, goal: int) -> Ints:
        waves, onward = [1 << goal & cells], self._backward.onward
        while (grown := onward(waves[-1], cells)) != waves[-1]:
            waves.append(grown)
        return self._counted(waves)

    def _counted(self, waves: list[int]) -> Ints:
        size = (self.geometry.cells + 7) // 8
        packed = np.frombuffer(b"".join(wave.to_bytes(size, "little") for wave in waves), np.uint8)
        rows = np.unpackbits(packed.reshape(-1, size), axis=1, count=self.geometry.cells, bitorder="little")
        return np.where(rows[-1], len(waves) - rows.sum(axis=0, dtype=np.int16), FAR)
