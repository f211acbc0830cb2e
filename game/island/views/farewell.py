"""After a win: a look back from the helicopter, as the sea hurries over the last of the island.

It is only shown. The world's own tide keeps its pace.
"""

import math
from dataclasses import replace

import numpy as np

from components.island.ground import FOOT, Ground
from game.island.scenery.layout import Point, Terrain
from game.island.scenery.maps import Block
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.rect import Rect

LIFTS_OFF, NEAR_AT, PEAK_GOES, FLIES_OFF, OVER = 0.6, 2.0, 3.0, 3.9, 4.8
"""Seconds after the win."""
SURGE_FROM = 0.9
MOST_RISES = 14
DEPTH_AT_LAST = 4  # feet
BAR = 46
FLAG = 34


class Farewell:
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
        self._terrain = replace(terrain, ground=self._ground, doomed=None, basins=None)

    def terrain_at(self, seconds: float) -> Terrain:
        share = (seconds - SURGE_FROM) / (PEAK_GOES - SURGE_FROM)
        level = self._from + int(
            (self._to - self._from) * min(math.floor(share * MOST_RISES) / MOST_RISES, 1)
        )
        level += int(DEPTH_AT_LAST * min(max(seconds - PEAK_GOES, 0), 1))
        if share > 0 and level > self._terrain.level:
            self._ground.flooded[self._dry] = self._ground.heights.take(self._dry) < level * FOOT
            self._terrain = replace(self._terrain, level=level)
        return self._terrain


def draw_flag(canvas: Canvas, foot: Point, seconds: float) -> None:
    """Left where the helicopter stood, and the last thing to go."""
    sinking = (seconds - PEAK_GOES) / (FLIES_OFF - PEAK_GOES)
    for ring in (sinking, sinking - 0.3, sinking - 0.6):
        if 0 < ring < 1:
            canvas.sprite(
                "ring", *foot, 16 + 90 * theme.ease(ring), theme.faded(theme.WHITE, 1 - ring), stretch=1.4
            )
    if seconds > LIFTS_OFF and sinking < 1:
        under = max(sinking, 0)
        size, paint = FLAG * (1 - 0.4 * under), theme.faded(theme.PLAYERS[0], 1 - under)
        canvas.sprite(
            "flag", foot[0] + size * 0.33, foot[1] - size * 0.45 * (1 - under), size, paint, 30 * under
        )


def draw_bars(canvas: Canvas, view: Rect, seconds: float) -> None:
    """As at the cinema, to say that there is nothing left to do but watch."""
    height = BAR * theme.ease(min(seconds, OVER - seconds) / 0.6)
    for top in (view.y, view.bottom - height) if height > 0 else ():
        canvas.panel(Rect(view.x, top, view.width, height), theme.WELL, 0)
