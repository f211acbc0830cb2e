"""The land, drawn once with its slopes, cliffs and shadows, and each pixel's height and place on the maps."""

import math
from collections.abc import Mapping

from arcade.gl import Framebuffer, Program

from game.island.scenery.layout import row_height
from game.island.scenery.maps import Block, surface_map
from game.island.scenery.patterns import grain_pattern
from game.island.scenery.relief import HIGHEST_LIFT
from game.island.scenery.tiles import Tile, Tiles
from game.island.views.kept_ground import rows_down
from game.island.views.landscape import Landscape
from game.ui.gpu import Gpu
from game.ui.leisure import Leisure
from game.ui.rect import Rect
from game.ui.uniforms import given
from systems.core.geometry import HexGeometry

TILE = 96  # interface units
LONGEST_SHADOW = 2.0  # cells
SHADOW_REACH = LONGEST_SHADOW + 0.2  # with its blur
FINEST_DRAFT = 8
"""Texels a cell, for the lifts and shadows: they are soft, so they are worked out small."""
PALEST_ROCK = 370
"""The sum of its red, green and blue: a cliff must never pass for a beach."""


class ReliefPicture:
    def __init__(self, gpu: Gpu, pixels: tuple[int, int], zoom: float, scale: float) -> None:
        """For views of up to so many pixels, at `zoom` pixels a cell and `scale` an interface unit."""
        self._gpu, self.zoom, self._tile = gpu, zoom, round(TILE * scale)
        across, down = (math.ceil(side / self._tile) + 3 for side in pixels)
        size = across * self._tile, down * self._tile
        self._tiles, self.span = Tiles(across, down, self._tile / zoom), (size[0] / zoom, size[1] / zoom)
        self.paint = gpu.new_texture(size, 4, smooth=False, tiling=True)
        self.places = gpu.new_texture(size, 4, smooth=False, tiling=True, kind="f2")
        self._picture = gpu.ctx.framebuffer(color_attachments=[self.paint, self.places])
        self._fineness, beyond = min(zoom / 2, FINEST_DRAFT), 2 * SHADOW_REACH + HIGHEST_LIFT + 2
        wide, tall = (math.ceil((side / zoom + beyond) * self._fineness) for side in (size[0], self._tile))
        self._plan, self._sight = (
            gpu.ctx.framebuffer(color_attachments=[gpu.new_texture((wide, tall), 4, kind="f2")])
            for _ in range(2)
        )
        self._drawn_for: tuple[object, ...] = ()
        self._version = 0

    def cover(self, seen: Rect, landscape: Landscape, leisure: Leisure) -> list[Rect]:
        """Draws this frame's share of what is missing or out of date, and returns those areas."""
        relief, tiles = landscape.relief, self._tiles
        if (relief, landscape.sun) != self._drawn_for or relief.version > self._version + 1:
            tiles.spoil()
        elif relief.version != self._version:
            tiles.spoil(relief.changed.inset(-SHADOW_REACH, -SHADOW_REACH - HIGHEST_LIFT))
        self._drawn_for, self._version = (relief, landscape.sun), relief.version
        work = tiles.work_for(
            seen, is_sparing=landscape.is_sparing and not landscape.is_new, is_free=not leisure.is_taken
        )
        for runs, is_fine in ((work.fine, True), (work.sketched, False)):
            for run in runs:
                self._draw(run, landscape, is_fine)
        landscape.is_behind |= tiles.is_behind
        leisure.is_taken |= any(work)
        return [area for area in map(tiles.area_of, work.fine + work.sketched) if area.overlaps(seen)]

    def _draw(self, run: list[Tile], landscape: Landscape, is_fine: bool) -> None:
        gpu, relief, area = self._gpu, landscape.relief, self._tiles.area_of(run)
        block = Block.around(relief.geometry, _all_that_bears_on(area).inset(-2))
        texels = surface_map(relief, block, landscape.sun.way)
        if texels[..., 0].any():
            surface = gpu.new_texture((texels.shape[1], texels.shape[0]), 4, smooth=not is_fine, kind="f4")
            surface.write(texels.tobytes())
            values: dict[str, object] = {"surface": surface, "block": block, "area": rows_down(area)}
            program = (
                self._prepare_finely(area, landscape, values)
                if is_fine
                else self._sketcher(landscape, values)
            )
        else:
            program = gpu.program("cover", "open_sea")
        (x, y), side = self._tiles.slot_of(run[0]), self._tile
        with self._picture.activate():
            gpu.shade((x * side, y * side, len(run) * side, side), program)

    def _sketcher(self, landscape: Landscape, values: dict[str, object]) -> Program:
        row = row_height(landscape.relief.geometry)
        return given(self._gpu.program("cover", "sketch"), {**values, "row": row})

    def _prepare_finely(self, area: Rect, landscape: Landscape, values: dict[str, object]) -> Program:
        """Drafts the ground from above, and from that what the eye and the sun can see of it."""
        gpu, relief, sun, rock = self._gpu, landscape.relief, landscape.sun, landscape.decor.rock
        if "grain" not in gpu.patterns:
            gpu.patterns["grain"] = gpu.upload(grain_pattern(), tiling=True)
        hexagons, blocks = isinstance(relief.geometry, HexGeometry), relief.climb > 0
        values |= {
            "grain": gpu.patterns["grain"],
            "cliff": relief.tier + 0.005 * blocks,  # a step of just that height can be climbed
            "blocks": float(blocks),
            "bending": float(not relief.is_flat),
        }
        planner = gpu.program("cover", "plan", HEX=hexagons)
        casting = {
            "plan_area": self._draft(self._plan, _all_that_bears_on(area), planner, values),
            "plan": self._plan.color_attachments[0],
            "sun": sun.way,
            "rise": relief.feet_a_cell * sun.slope,
            "deepest": relief.feet_a_cell,
            "highest": HIGHEST_LIFT,
            "reach": LONGEST_SHADOW,
        }
        values |= {
            "sight_area": self._draft(self._sight, area.inset(-0.5), gpu.program("cover", "sight"), casting),
            "sight": self._sight.color_attachments[0],
            "sun": sun.way,
            "blur": 1 / self.zoom,
            "rock": tuple(part / 255 * min(PALEST_ROCK / max(sum(rock), 1), 1) for part in rock),
        }
        return given(gpu.program("cover", "relief", HEX=hexagons), values)

    def _draft(
        self, picture: Framebuffer, area: Rect, program: Program, values: Mapping[str, object]
    ) -> Rect:
        """Returns the whole picture's area. Its texels keep to one lattice, or tiles would not meet."""
        fineness = self._fineness
        left, top = math.floor(area.x * fineness), math.floor(area.y * fineness)
        width, height = math.ceil(area.right * fineness) - left, math.ceil(area.bottom * fineness) - top
        drawn = Rect(left / fineness, top / fineness, width / fineness, height / fineness)
        with picture.activate():
            self._gpu.shade((0, 0, width, height), given(program, {**values, "area": rows_down(drawn)}))
        return drawn._replace(width=picture.width / fineness, height=picture.height / fineness)


def _all_that_bears_on(area: Rect) -> Rect:
    """The ground that may be lifted into an area of the view, or cast a shadow there."""
    return area._replace(height=area.height + HIGHEST_LIFT).inset(-SHADOW_REACH)
