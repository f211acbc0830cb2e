"""Draws trees, rocks and tufts on the ground, with their shadows. Figures and markers always go over them."""

import math

import numpy as np
from arcade.gl import BufferDescription, Texture2D
from PIL import Image

from components.core.arrays import Bytes, Floats, Ints
from components.island.ground import FOOT
from game.island.scenery.decor import Decor
from game.island.scenery.layout import centres_of, row_height
from game.island.scenery.maps import Block, is_reshaped
from game.island.views.landscape import Landscape
from game.ui.canvas import Canvas
from game.ui.gpu import Box
from game.ui.rect import Rect
from game.ui.uniforms import given

FEET_A_CELL = 2.4
"""How tall a plant is, to the sea that rises round it."""
SHORTEST_WITH_A_SHADOW = 0.55  # cells
NARROWEST = 8
"""In interface units. Anything less would only be a speck."""
LONGEST_SHADOW = 0.8  # of its plant
LARGEST_PICTURE, ATLAS_WIDTH = 256, 2048  # pixels
CORNER_FLOATS = 9
_ACROSS, _UP = np.array([[0, 1, 0, 0, 1, 1], [0, 0, 1, 1, 0, 1]], np.float32)
"""The corners of a rectangle's two triangles."""


class Plants:
    def __init__(self, canvas: Canvas, decor: Decor, zoom: float) -> None:
        """`zoom` is in pixels a cell."""
        ctx, self._gpu = canvas.gpu.ctx, canvas.gpu
        self._atlas, self._regions, self._tallness = _atlas_of(canvas, decor, zoom)
        self._buffer = ctx.buffer(reserve=4 * CORNER_FLOATS, usage="dynamic")
        self._mesh = ctx.geometry([BufferDescription(self._buffer, "4f 4f 1f", ["corner", "foot", "shadow"])])
        self._feet_ys: Floats = np.zeros(0)
        self._narrowest = NARROWEST * canvas.scale / zoom
        self._tallest = float((decor.sizes * self._tallness[decor.kinds]).max(initial=0))
        self._laid_out_for: object = None

    def lay_out(self, landscape: Landscape, block: Block) -> None:
        relief, decor = landscape.relief, landscape.decor
        wanted = (block, relief, relief.version, landscape.sun)
        if wanted == self._laid_out_for:
            return
        self._laid_out_for, geometry = wanted, relief.geometry
        first, last = np.searchsorted(
            decor.cells, (block.top * geometry.width, block.bottom * geometry.width)
        )
        columns = decor.cells[first:last] % geometry.width
        plants = first + np.flatnonzero((columns >= block.left) & (columns < block.right))
        plants = plants[~is_reshaped(relief, decor.cells[plants]) & (decor.sizes[plants] >= self._narrowest)]
        ys = centres_of(geometry, decor.cells[plants])[1] + decor.offsets[plants, 1]
        ys -= relief.lifts[decor.cells[plants]]
        order = np.argsort(ys)
        self._feet_ys = ys[order]
        if plants.size:
            corners = self._corners(landscape, plants[order])
            self._buffer.orphan(size=corners.nbytes)
            self._buffer.write(corners.tobytes())

    def draw(self, box: Box, area: Rect, values: dict[str, object]) -> None:
        """`area` is as for `Gpu.shade`, and so may be upside down."""
        top, bottom = sorted((area.y, area.bottom))
        first, last = np.searchsorted(
            self._feet_ys, (top - self._tallest * LONGEST_SHADOW, bottom + self._tallest)
        ).tolist()
        if last > first:
            ctx, target = self._gpu.ctx, self._gpu.ctx.active_framebuffer
            program = given(
                self._gpu.program("plant", "plant"), {**values, "atlas": self._atlas, "area": area}
            )
            whole, target.viewport = target.viewport, box
            ctx.enable(ctx.BLEND)
            ctx.blend_func = ctx.BLEND_DEFAULT
            self._mesh.render(program, first=12 * first, vertices=12 * (last - first))
            target.viewport = whole

    def _corners(self, landscape: Landscape, plants: Ints) -> Floats:
        """As [plant, its shadow or itself, corner, value]."""
        relief, decor, sun = landscape.relief, landscape.decor, landscape.sun
        cells, kinds = decor.cells[plants], decor.kinds[plants]
        xs, ys = (it[:, None] for it in centres_of(relief.geometry, cells))
        widths = decor.sizes[plants, None]
        heights = widths * self._tallness[kinds, None]
        x, y = xs + decor.offsets[plants, :1] + widths * (_ACROSS - 0.5), self._feet_ys[:, None] + 0.1
        left, top, wide, tall = self._regions[kinds].T[..., None]
        # A shadow is the plant's own shape, laid on the ground away from the sun.
        cast = heights * _UP * min(0.55 / sun.slope, LONGEST_SHADOW) * (heights > SHORTEST_WITH_A_SHADOW)
        corners = np.zeros((len(plants), 2, 6, CORNER_FLOATS), np.float32)
        corners[:, 0, :, 0] = x - cast * sun.way[0]
        corners[:, 0, :, 1] = y - 0.06 - cast * math.copysign(max(abs(sun.way[1]), 0.5), sun.way[1])
        corners[:, 1, :, 0], corners[:, 1, :, 1] = x, y - heights * _UP
        for part in (corners[:, 0], corners[:, 1]):
            part[..., 2] = left + wide * np.where(decor.flipped[plants, None], 1 - _ACROSS, _ACROSS)
            part[..., 3] = top + tall * (1 - _UP)
            part[..., 4], part[..., 5] = xs, ys / row_height(relief.geometry)
            part[..., 6], part[..., 7] = relief.heights[cells, None] / FOOT, heights * _UP * FEET_A_CELL
        corners[:, 0, :, 8] = 1
        return corners


def _atlas_of(canvas: Canvas, decor: Decor, zoom: float) -> tuple[Texture2D, Floats, Floats]:
    """The sprites at about the size at which they are drawn, with their regions and their tallness."""
    widest = np.zeros(len(decor.sprites))
    np.maximum.at(widest, decor.kinds, decor.sizes)
    pictures: list[Bytes] = []
    boxes, tallness = [], []
    x = y = bottom = 2
    for name, cells in zip(decor.sprites, widest.tolist(), strict=True):
        image = canvas.textures.image(name) if cells else Image.new("RGBA", (1, 1))
        scale = min(cells * zoom * 1.1 / image.width, LARGEST_PICTURE / max(image.size))
        size = max(round(image.width * scale), 1), max(round(image.height * scale), 1)
        if x + size[0] + 2 > ATLAS_WIDTH:
            x, y = 2, bottom
        # Band by band, to keep the colour that is bled under the edges.
        pictures.append(
            np.dstack([np.asarray(band.resize(size, Image.Resampling.HAMMING)) for band in image.split()])
        )
        boxes.append((x, y, *size))
        tallness.append(image.height / image.width)
        x, bottom = x + size[0] + 2, max(bottom, y + size[1] + 2)
    sheet = np.zeros((bottom, ATLAS_WIDTH, 4), np.uint8)
    for (x, y, width, height), picture in zip(boxes, pictures, strict=True):
        sheet[y : y + height, x : x + width] = picture
    regions = np.reshape(boxes, (-1, 4)) / (ATLAS_WIDTH, bottom, ATLAS_WIDTH, bottom)
    return canvas.gpu.upload(sheet), regions, np.array(tallness)
