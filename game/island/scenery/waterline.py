"""The water as it is shown. The rules flood a cell at once; here the sea creeps in from the old shore."""

import math

import numpy as np

from components.core.arrays import Bools, Floats, Ints
from components.island.ground import FOOT
from game.island.scenery.terrain import Terrain

CREEP_SECONDS = 0.9
"""For the water to cross a cell. It slows as it goes, and has the cell's centre after a fifth of this."""
RING_SECONDS, LONGEST_WAVE = 0.14, 1.0
"""From one cell to the next, and from the breach to the far end of a valley, however large."""
RUSH_SECONDS = 0.55
MOST_RINGS, MOST_RUSHING = 40, 4000
LEVEL_EASING = 4.0
LONG_AGO = -1e6


class Waterline:
    def __init__(self, terrain: Terrain) -> None:
        self._neighbours = terrain.geometry.by_direction
        self.flooded = terrain.ground.flooded.copy()
        self._turns = np.full(len(self.flooded), LONG_AGO, np.float32)
        """When the water reaches each cell, or begins to leave it."""
        self._now, self._moves_until = 0.0, LONG_AGO
        self.level = float(terrain.level)
        self.version = 0
        """Goes up in every frame in which the water's edge has moved."""
        self.leaps = 0
        """Likewise, when it has moved at once."""
        self.rushing: Ints = np.zeros(0, np.intp)
        """The cells of hollows that a wave is crossing just now."""
        self._hollows = self.rushing

    @property
    def is_moving(self) -> bool:
        return self._now < self._moves_until

    def follow(self, terrain: Terrain, now: float, *, at_once: bool) -> None:
        flooded, was_moving = terrain.ground.flooded, self.is_moving
        (changed,) = (flooded != self.flooded).nonzero()
        self.level += (terrain.level - self.level) * (1 - math.exp(-LEVEL_EASING * max(now - self._now, 0)))
        self._now = now
        if at_once:
            self.level, self._moves_until = terrain.level, LONG_AGO
            if was_moving or changed.size:
                self._turns.fill(LONG_AGO)
                self.leaps += 1
        elif changed.size:
            drowned = changed[flooded.take(changed)]
            self._send_wave(drowned, flooded)
            deep = drowned[terrain.ground.heights.take(drowned) < (terrain.level - 1) * FOOT]
            self._hollows = np.concatenate([self._hollows, deep])[-MOST_RUSHING:]
            self._turns[changed[~flooded.take(changed)]] = now
            self._moves_until = max(self._moves_until, float(self._turns.take(changed).max()) + CREEP_SECONDS)
        self.flooded[changed] = flooded.take(changed)
        self.version += was_moving or bool(changed.size)
        since = now - self._turns.take(self._hollows)
        self.rushing = self._hollows[(since >= 0) & (since < RUSH_SECONDS)]
        self._hollows = self._hollows[since < RUSH_SECONDS]

    def wetness(self, cells: Ints) -> Floats:
        """From 0 to 1. The shore is drawn where it is a half."""
        to_come = 1 - np.clip((self._now - self._turns.take(cells)) / CREEP_SECONDS, 0, 1)
        to_come *= to_come * to_come
        return np.asarray(np.where(self.flooded.take(cells), 1 - to_come, to_come))

    def _send_wave(self, cells: Ints, flooded: Bools) -> None:
        if not cells.size:
            return
        waiting = flooded & ~self.flooded
        rings: list[Ints] = []
        ring = cells[self.flooded.take(self._neighbours.take(cells, axis=1)).any(axis=0)]
        while ring.size and len(rings) < MOST_RINGS:
            waiting[ring] = False
            rings.append(ring)
            beside = self._neighbours.take(ring, axis=1).ravel()
            beside = np.sort(beside[waiting.take(beside)])
            ring = beside[np.diff(beside, prepend=-1) > 0]
        rings.append(cells[waiting.take(cells)])
        pitch = min(RING_SECONDS, LONGEST_WAVE / len(rings))
        delays = np.repeat(np.arange(len(rings)), [len(ring) for ring in rings]) * pitch
        self._turns[np.concatenate(rings)] = self._now + delays
