"""The ground as a picture kept between frames, since a software renderer cannot shade it all in every one.

Each frame renews one strip. When the camera moves, the picture is shifted and only its new edges are shaded.
"""

import math
from collections.abc import Callable

from arcade.gl import Framebuffer

from game.ui.gpu import Box, Gpu
from game.ui.rect import Rect

MARGIN = 24
"""Pixels beyond the view on each side, so that the picture need not be shifted in every frame."""

Shade = Callable[[Box, Rect], None]
"""Shades some pixels with an area of the ground, in cell widths."""


def rows_down(area: Rect) -> Rect:
    """The area to shade a picture with, so that its first row is the top one."""
    return Rect(area.x, area.bottom, area.width, -area.height)


class KeptGround:
    def __init__(self, gpu: Gpu, box: Box, seen: Rect, shade: Shade, pictures: list[Framebuffer]) -> None:
        """`pictures` is the caller's store of two, which are made again only if their size is wrong."""
        self._gpu, self._pictures = gpu, pictures
        self._size = (box[2] + 2 * MARGIN, box[3] + 2 * MARGIN)
        if not pictures or pictures[0].size != self._size:
            pictures[:] = gpu.new_picture(self._size), gpu.new_picture(self._size)
        self._pixel = seen.width / max(box[2], 1)
        self._left, self._top = seen.x - MARGIN * self._pixel, seen.y - MARGIN * self._pixel
        self._next_row = 0
        self._renew(shade, 0, 0, *self._size)

    def is_near_its_edge(self, seen: Rect) -> bool:
        return max(map(abs, self._drift(seen))) > MARGIN * 2 / 3

    def show(self, box: Box, seen: Rect, shade: Shade, *, recentre: bool) -> bool:
        """It is shifted if asked to, or if it must be. Returns whether it was."""
        across, down = self._drift(seen)
        if shifts := recentre or max(abs(across), abs(down)) > MARGIN:
            self._shift(shade, across, down)
            across = down = 0
        self._gpu.copy(self._pictures[0], box, (MARGIN + across, MARGIN + down))
        return shifts

    def renew_next(self, shade: Shade, share: float) -> float:
        """A strip of this share of the picture, below the last one. Returns its share: less at the foot."""
        (width, height), top = self._size, self._next_row
        bottom = min(top + math.ceil(height * share), height)
        self._renew(shade, 0, top, width, bottom)
        self._next_row = bottom % height
        return (bottom - top) / height

    def renew_area(self, shade: Shade, area: Rect) -> None:
        width, height = self._size
        left, right = (
            min(max(round((x - self._left) / self._pixel), 0), width) for x in (area.x, area.right)
        )
        top, bottom = (
            min(max(round((y - self._top) / self._pixel), 0), height) for y in (area.y, area.bottom)
        )
        self._renew(shade, left, top, right, bottom)

    def _drift(self, seen: Rect) -> tuple[int, int]:
        across, down = (seen.x - self._left) / self._pixel, (seen.y - self._top) / self._pixel
        return round(across) - MARGIN, round(down) - MARGIN

    def _shift(self, shade: Shade, across: int, down: int) -> None:
        width, height = self._size
        self._left, self._top = self._left + across * self._pixel, self._top + down * self._pixel
        across, down = min(max(across, -width), width), min(max(down, -height), height)
        self._gpu.copy_shifted(self._pictures[0], self._pictures[1], across, down)
        self._pictures.reverse()
        self._renew(shade, width - across if across > 0 else 0, 0, width if across > 0 else -across, height)
        self._renew(shade, 0, height - down if down > 0 else 0, width, height if down > 0 else -down)

    def _renew(self, shade: Shade, left: int, top: int, right: int, bottom: int) -> None:
        if right > left and bottom > top:
            width, height, pixel = right - left, bottom - top, self._pixel
            area = Rect(self._left + left * pixel, self._top + top * pixel, width * pixel, height * pixel)
            with self._gpu.painting(self._pictures[0]):
                shade((left, top, width, height), rows_down(area))
