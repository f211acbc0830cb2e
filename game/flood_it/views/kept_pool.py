"""Decides how much of the pool to paint in a frame, since a software renderer cannot do it all in every one.

Tiles that have changed come first. If they are many, they are painted over a few frames, while the picture
from before is shown. A frame with time to spare moves the water and the sea on, in one strip.
"""

import numpy as np
from arcade.gl import Framebuffer

from components.core.arrays import Floats
from game.flood_it.views.boxes import areas
from game.flood_it.views.pool import Pool
from game.ui.gpu import Gpu
from game.ui.pace import Pace

CHANGED_PIXELS, STRIP_PIXELS = 80_000, 60_000
"""What is painted in a frame, at most."""
MOST_FRAMES = 4
"""A change never takes longer than this to be seen."""
MOST_STRIPS, USUAL_STRIPS = 3, 12
"""In one drawing; and in a picture. With more, the water slows, so that neighbouring strips still match."""


class KeptPool:
    def __init__(self, gpu: Gpu, pool: Pool) -> None:
        self._gpu, self.pool = gpu, pool
        self._before: Framebuffer | None = None
        self._waiting: list[Floats] = []
        self._strips = -(-pool.site.size[0] * pool.site.size[1] // STRIP_PIXELS)
        self._next_strip = self._stale_strips = 0
        self._is_blank = True

    @property
    def is_behind(self) -> bool:
        return bool(self._waiting)

    @property
    def picture(self) -> Framebuffer:
        return self._before if self._before and self._waiting else self.pool.picture

    def change(self, boxes: Floats, seconds: float, is_sparing: bool) -> None:
        """These are out of date, `seconds` after the last drawing."""
        ends = areas(boxes).cumsum()
        pixels, self._stale_strips = float(ends[-1]) if len(ends) else 0, self._strips
        frames = int(pixels / (CHANGED_PIXELS * max(seconds * Pace.FULL, 1))) + 1
        frames = min(frames, MOST_FRAMES) if is_sparing and not self._is_blank else 1
        self._waiting = np.split(boxes, np.searchsorted(ends, np.arange(1, frames) * pixels / frames))
        if frames > 1:
            self._before = self._before or self._gpu.new_picture(self.pool.site.size)
            self._gpu.copy_shifted(self.pool.picture, self._before, 0, 0)

    def paint(self, seconds: float, liveliness: float, is_sparing: bool, has_time: bool) -> None:
        """`liveliness` is how fast the water moves, from 0 to 1."""
        pool, height, frames = self.pool, self.pool.site.size[1], max(round(seconds * Pace.FULL), 1)
        painted, self._waiting, self._is_blank = self._waiting[:frames], self._waiting[frames:], False
        for boxes in painted:
            pool.paint_tiles(boxes)
        is_spent = (
            not has_time or self._waiting or sum(areas(it).sum() for it in painted) > CHANGED_PIXELS / 3
        )
        if liveliness:
            self._stale_strips = self._strips
        if not self._stale_strips or (is_sparing and is_spent):
            return
        if is_sparing:
            first, last = self._next_strip, min(self._next_strip + min(frames, MOST_STRIPS), self._strips)
            seconds = (last - first) / Pace.FULL * min(USUAL_STRIPS / self._strips, 1)
        else:
            first, last = 0, self._strips
        pool.time += seconds * liveliness
        pool.paint_strip(height * first // self._strips, height * last // self._strips)
        self._next_strip, self._stale_strips = last % self._strips, max(self._stale_strips - last + first, 0)
