"""Shades many boxes of a kept picture in one call. A box is a row: left, top, right and bottom."""

import numpy as np
from arcade.gl import BufferDescription, Framebuffer, Program

from components.core.arrays import Bools, Floats
from game.ui.rect import Rect


class BoxShader:
    def __init__(self, picture: Framebuffer) -> None:
        self._picture, ctx = picture, picture.ctx
        self._boxes = ctx.buffer(reserve=16, usage="stream")
        corners = ctx.buffer(data=np.array([0, 0, 1, 0, 0, 1, 1, 1], np.float32).tobytes())
        each = BufferDescription(self._boxes, "4f", ["box"], instanced=True)
        self._quads = ctx.geometry(
            [BufferDescription(corners, "2f", ["corner"]), each], mode=ctx.TRIANGLE_STRIP
        )

    def shade(self, program: Program, boxes: Floats) -> None:
        if len(boxes):
            program["picture_size"] = self._picture.size
            self._boxes.orphan(size=16 * len(boxes))
            self._boxes.write(boxes.astype(np.float32).tobytes())
            with self._picture.activate():
                self._picture.ctx.enable_only()
                self._quads.render(program, instances=len(boxes))


def boxes_over(tiles: Bools, patch: int) -> Floats:
    """Runs of patches that cover some tiles, measured in tiles."""
    rows, columns = tiles.shape
    patches = np.logical_or.reduceat(tiles, np.arange(0, rows, patch), axis=0)
    patches = np.logical_or.reduceat(patches, np.arange(0, columns, patch), axis=1)
    ys, xs = np.nonzero(np.diff(patches, axis=1, prepend=False, append=False))
    boxes = np.stack([xs[::2], ys[::2], xs[1::2], ys[::2] + 1], axis=1) * patch
    return np.asarray(np.minimum(boxes, (columns, rows, columns, rows)), float)


def within(boxes: Floats, rect: Rect) -> Floats:
    """The parts of them that lie in a rectangle."""
    cut = boxes.clip((rect.x, rect.y) * 2, (rect.right, rect.bottom) * 2)
    return cut[(cut[:, :2] < cut[:, 2:]).all(axis=1)]


def box_of(rect: Rect) -> Floats:
    return np.array([(rect.x, rect.y, rect.right, rect.bottom)])


def areas(boxes: Floats) -> Floats:
    return np.asarray((boxes[:, 2] - boxes[:, 0]) * (boxes[:, 3] - boxes[:, 1]))
