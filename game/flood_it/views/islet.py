"""Paints what lies around the pool: its wall, the land outside that and in its holes, and the sea."""

from collections.abc import Sequence

import numpy as np
from arcade.gl import Framebuffer, Texture2D

from components.core.arrays import Bools, Bytes, Floats
from game.flood_it.views.boxes import BoxShader, box_of, within
from game.flood_it.views.garden import LARGEST_IN_GAPS, Plant, draw_plants, planted_in_gaps, planted_on
from game.flood_it.views.lattice import Lattice
from game.flood_it.views.ripples import ripple_pattern
from game.flood_it.views.site import WALL, WALLS_SHADOW, Site
from game.ui.canvas import Canvas
from game.ui.gpu import Gpu
from game.ui.rect import Rect
from game.ui.uniforms import given

NO_WALL, STRAIGHT_WALL, WINDING_WALL = range(3)
SQUARE_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
HEX_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1))
"""In the order of pool_wall.glsl: sides clockwise from the right, then corners. Those of an even row."""


def shared_uniforms(gpu: Gpu, site: Site, time: float) -> dict[str, object]:
    """What both the pool's shader and the islet's may ask for."""
    lattice, pool = site.lattice, site.pool
    if "ripples" not in gpu.patterns:
        gpu.patterns["ripples"] = gpu.upload(ripple_pattern(), tiling=True)
    return {
        "ripples": gpu.patterns["ripples"],
        "unit": site.scale,
        "time": time,
        "pitch": (lattice.tile, lattice.pitch),
        "map_size": (lattice.columns + 2, lattice.rows + 2),
        "map_corner": (pool.x - lattice.tile, pool.y + lattice.tile_height / 2 - lattice.pitch * 1.5),
    }


class Islet:
    def __init__(self, canvas: Canvas, site: Site, picture: Framebuffer, shader: BoxShader) -> None:
        self._canvas, self._site, self._picture, self._shader = canvas, site, picture, shader
        self._gaps: Bools | None = None
        walled, (width, height) = site.walled, site.size
        left, top, right, bottom = walled.x, walled.y, walled.right, walled.bottom
        self._outside = np.array(
            [
                (0, 0, width, top),
                (0, top, left, bottom),
                (right, top, width, bottom),
                (0, bottom, width, height),
            ]
        )

    @property
    def is_winding(self) -> bool:
        """Whether the pool is anything but a rectangle."""
        return self._gaps is not None and (self._site.lattice.is_hex or bool(self._gaps.any()))

    def reshape(self, gaps: Bools) -> Rect | None:
        """Paints the wall and the land near any gap that is new or gone. Returns what it has painted over."""
        site, before, was_winding = self._site, self._gaps, self.is_winding
        if before is not None and np.array_equal(gaps, before):
            return None
        self._gaps, part = gaps, site.walled
        if before is not None and was_winding and self.is_winding:
            part = _around(site, *site.lattice.centres(np.flatnonzero(gaps != before)))
        if self.is_winding:
            sides = self._canvas.gpu.upload(_pool_sides(site.lattice, gaps), smooth=False)
            self._paint(box_of(part), 0, WINDING_WALL, sides=sides)
            self._plant(planted_in_gaps(site, gaps), part)
        else:
            self._paint(box_of(part), 0, STRAIGHT_WALL)
        return part

    def paint_strip(self, strip: Rect, time: float) -> None:
        self._paint(within(self._outside, strip), time, NO_WALL)
        self._plant(planted_on(self._site), strip)

    def _plant(self, plants: Sequence[Plant], part: Rect) -> None:
        canvas, site = self._canvas, self._site
        draw_plants(canvas, plants, Rect(*(length / site.scale for length in part)))
        with (
            canvas.gpu.painting(self._picture, 0, canvas.pixels[1] - site.size[1]),
            canvas.gpu.clipped((int(part.x), int(part.y), int(part.width), int(part.height))),
        ):
            canvas.flush()

    def _paint(self, boxes: Floats, time: float, wall: int, **textures: Texture2D) -> None:
        site, gpu = self._site, self._canvas.gpu
        program = gpu.program(
            "boxes", "pool_island", WALL=wall, HEX=wall == WINDING_WALL and site.lattice.is_hex
        )
        shape = {
            "centre": (site.pool.centre_x, site.pool.centre_y),
            "rounding": site.rounding,
            "pool": tuple(site.half_pool),
            "islet": tuple(site.half_islet),
            "wall": site.winding_wall if wall == WINDING_WALL else WALL,
        }
        self._shader.shade(given(program, {**shared_uniforms(gpu, site, time), **shape, **textures}), boxes)


def _around(site: Site, xs: Floats, ys: Floats) -> Rect:
    """All that can depend on the tiles with these centres."""
    reach = site.lattice.tile_height + (WALL + WALLS_SHADOW + LARGEST_IN_GAPS) * site.scale
    corners = np.array([(xs.min() - reach, ys.min() - reach, xs.max() + reach, ys.max() + reach)]).round()
    left, top, right, bottom = within(corners + site.pool[:2] * 2, site.walled)[0].tolist()
    return Rect(left, top, right - left, bottom - top)


def _pool_sides(lattice: Lattice, gaps: Bools) -> Bytes:
    """By cell, with a border of one: a bit for each side that the pool is on, and whether it is in it."""
    rows, columns = lattice.rows + 2, lattice.columns + 2
    in_pool = np.pad(~gaps.reshape(lattice.rows, lattice.columns), 2)
    (ys, xs), sides = np.indices((rows, columns)), np.zeros((rows, columns, 4), np.uint8)
    for bit, (right, down) in enumerate(HEX_STEPS if lattice.is_hex else SQUARE_STEPS):
        shift = (ys + 1) % 2 if lattice.is_hex and down else 0
        sides[..., 0] |= in_pool[ys + 1 + down, xs + 1 + right + shift].astype(np.uint8) << bit
    sides[..., 1] = in_pool[1:-1, 1:-1] * 255
    return sides
