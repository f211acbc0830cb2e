"""After a win the sea is shown hurrying over the last of the island. The world's own tide keeps its pace."""

import math
from dataclasses import replace

import numpy as np

from components.island.ground import FOOT, Ground
from game.island.scenery.maps import Block
from game.island.scenery.terrain import Terrain
from game.ui.rect import Rect

SURGE_FROM, PEAK_GOES = 0.9, 3.0
"""Seconds after the win."""
MOST_RISES = 14
DEPTH_AT_LAST = 4  # feet


class Surge:
    def __init__(self, terrain: Terrain, seen: Rect) -> None:
        """Only the ground around what is `seen` goes under, so that it costs the same on any island."""
        first, cells = (
            terrain.ground,
            Block.around(terrain.geometry, seen.inset(-seen.width / 3)).cells(terrain.geometry),
        )
        self._ground = Ground(first.heights.copy(), first.flooded.copy(), first.ocean)
        self._dry = cells[(cells >= 0) & ~first.flooded.take(cells)]
        feet = first.heights.take(self._dry) // FOOT if self._dry.size else np.array([terrain.level])
        self._from, self._to = max(terrain.level, int(feet.min())), max(terrain.level, int(feet.max()) + 1)
        self._before = terrain.level
        self._terrain = replace(terrain, ground=self._ground, doomed=None, basins=None)

    def terrain_at(self, seconds: float) -> Terrain:
        share = (seconds - SURGE_FROM) / (PEAK_GOES - SURGE_FROM)
        level = self._from + int(
            (self._to - self._from) * min(math.floor(share * MOST_RISES) / MOST_RISES, 1)
        )
        level += int(DEPTH_AT_LAST * min(max(seconds - PEAK_GOES, 0), 1))
        if (level := level if share > 0 else self._before) != self._terrain.level:
            is_under = self._ground.heights.take(self._dry) < level * FOOT
            self._ground.flooded[self._dry] = is_under & (level > self._before)
            self._terrain = replace(self._terrain, level=level)
        return self._terrain
