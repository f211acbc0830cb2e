"""A coarse, see-through picture that is smoothed over a view: the dark, or the shading of many cells."""

import math
from collections.abc import Iterator
from itertools import groupby

import numpy as np

from components.core.arrays import Bools, Bytes, Floats
from components.core.world import Colour
from game.ui.canvas import Canvas
from game.ui.panels import Panels
from game.ui.quads import Quads
from game.ui.rect import Rect

BLOCK = 6
"""Texels a side. A software renderer fills a plain block three times as fast as it smooths one."""


class Veil:
    def __init__(self, canvas: Canvas, rect: Rect, grain: float) -> None:
        """`grain` is about how wide a texel is, in interface units."""
        left, bottom, width, height = canvas.box_of(rect)
        self._gpu, self._left, self._top = canvas.gpu, left, canvas.pixels[1] - bottom - height
        self._texel = max(round(grain * canvas.scale), 1)
        columns, rows = (BLOCK * max(math.ceil(it / self._texel / BLOCK), 1) for it in (width, height))
        self.xs: Floats = (self._left + (np.arange(columns) + 0.5) * self._texel) / canvas.scale
        self.ys: Floats = (self._top + (np.arange(rows) + 0.5) * self._texel) / canvas.scale
        """The centres of its columns and rows. The last few lie beyond the view, so that must be clipped."""

    def draw(self, name: str, texels: Bytes, plain: Bytes) -> None:
        """At once. `plain` is the commonest texel. Each veil of a frame needs a name of its own."""
        gpu, side, (rows, columns) = self._gpu, BLOCK * self._texel, texels.shape[:2]
        texture = gpu.patterns.get(name)
        if not texture or texture.size != (columns, rows):
            texture = gpu.patterns[name] = gpu.new_sheet((columns, rows), 4)
        texture.write(texels.tobytes())
        across, down, alpha = BLOCK / columns, BLOCK / rows, int(plain[3])
        paint = (*(int(part) * 255 / max(alpha, 1) for part in plain[:3]), alpha)
        flat, smooth = bytearray(), bytearray()
        for band, first, count, is_varied in _runs(texels.view(np.uint32)[..., 0] != plain.view(np.uint32)):
            rect = Rect(self._left + first * side, self._top + band * side, count * side, side)
            if is_varied:
                part = first * across, band * down, count * across, down
                smooth += Quads.ROW.pack(rect.centre_x, rect.centre_y, *rect[2:], *part, *[255] * 4, 0)
            elif alpha:
                flat += Panels.ROW.pack(*rect, *paint, 0, 0, 0)
        if flat:
            gpu.draw_panels("middle", flat)
        if smooth:
            gpu.draw_quads(texture, smooth)


def texel_of(colour: Colour, opacity: float | Floats) -> Bytes:
    """Or one for each opacity. As in every sprite, the colour is multiplied by it."""
    return np.asarray(np.multiply.outer(opacity, (*colour, 255)) + 0.5, np.uint8)


def _runs(varies: Bools) -> Iterator[tuple[int, int, int, bool]]:
    """Blocks that are alike: their row, the first one's column, how many, and whether any texel varies."""
    for _ in range(2):  # smoothing carries a texel into the next block
        varies[1:] |= varies[:-1].copy()
        varies[:-1] |= varies[1:].copy()
        varies = np.asarray(varies.reshape(-1, BLOCK, varies.shape[1]).any(axis=1)).T
    for band, blocks in enumerate(varies.tolist()):
        first = 0
        for is_varied, alike in groupby(blocks):
            yield band, first, (count := len(list(alike))), is_varied
            first += count
