"""Decides how much of the pool to paint in a frame, since a software renderer cannot do it all in every one.

Tiles that have changed come first. If they are many, they are painted over a few frames, while the picture
from before is shown. A frame with nothing else to do moves the water and the sea on, in one strip.
"""

import math

import numpy as np
from arcade.gl import Framebuffer

from components.core.arrays import Floats
from game.flood_it.views.boxes import areas
from game.flood_it.views.pool import Pool
from game.ui.pace import Pace
from game.ui.services import Ui

FRAME_PIXELS = 64_000
"""What a slow machine paints in a frame."""
MOST_FRAMES = 4
"""A change never takes longer than this to be seen."""
MOST_STRIPS, USUAL_STRIPS = 3, 12
"""In one drawing; and in a picture. With more, the water slows, so that neighbouring strips still match."""


def frames_in(seconds: float) -> int:
    return max(round(seconds * Pace.FULL), 1)


class KeptPool:
    """`seconds` is always the time since the last drawing."""

    def __init__(self, ui: Ui, pool: Pool) -> None:
        self._ui, self.pool = ui, pool
        self._before: Framebuffer | None = None
        self._waiting: list[Floats] = []
        self._strips = math.ceil(pool.site.size[0] * pool.site.size[1] / FRAME_PIXELS)
        self._next_strip = self._stale_strips = 0
        self.is_blank = True

    @property
    def is_behind(self) -> bool:
        return bool(self._waiting)

    @property
    def picture(self) -> Framebuffer:
        return self._before if self._before and self._waiting else self.pool.picture

    def change(self, boxes: Floats, seconds: float) -> None:
        """These are out of date."""
        gpu, sizes, frames = self._ui.canvas.gpu, areas(boxes), 1
        if self._ui.is_sparing and not self.is_blank:
            frames = min(int(sizes.sum()) // (FRAME_PIXELS * frames_in(seconds)) + 1, MOST_FRAMES)
        ends = np.arange(1, frames) * sizes.sum() / frames
        self._waiting = np.split(boxes, np.searchsorted(sizes.cumsum(), ends))
        self._stale_strips, self.is_blank = self._strips, False
        if frames > 1:
            self._before = self._before or gpu.new_picture(self.pool.site.size)
            gpu.copy_shifted(self.pool.picture, self._before, 0, 0)

    def paint(self, seconds: float, liveliness: float, has_time: bool) -> None:
        """`liveliness` is how fast the water moves, from 0 to 1."""
        frames, is_free = frames_in(seconds), has_time and not self._waiting
        for boxes in self._waiting[:frames]:
            self.pool.paint_tiles(boxes)
        del self._waiting[:frames]
        if liveliness:
            self._stale_strips = self._strips
        if self._stale_strips and not self._ui.is_sparing:
            self._paint_strips(0, self._strips, seconds * liveliness)
        elif self._stale_strips and is_free:
            first, last = self._next_strip, min(self._next_strip + min(frames, MOST_STRIPS), self._strips)
            speed = liveliness * min(USUAL_STRIPS / self._strips, 1)
            self._paint_strips(first, last, speed * (last - first) / Pace.FULL)

    def _paint_strips(self, first: int, last: int, later_by: float) -> None:
        height = self.pool.site.size[1]
        self.pool.time += later_by
        self.pool.paint_strip(height * first // self._strips, height * last // self._strips)
        self._next_strip, self._stale_strips = last % self._strips, max(self._stale_strips - last + first, 0)
