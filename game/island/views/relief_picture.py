"""The land, drawn once with its slopes, cliffs and shadows, and each pixel's height and place on the map.

It is kept in tiles that wrap around the picture, so a moving camera needs only the new ones.
"""

import itertools
import math
from collections.abc import Iterator

from arcade.gl import Framebuffer

from game.island.scenery.maps import Block, surface_map
from game.island.scenery.patterns import grain_pattern
from game.island.scenery.relief import HIGHEST_LIFT
from game.island.views.kept_ground import rows_down
from game.island.views.landscape import Landscape
from game.ui.gpu import Gpu
from game.ui.rect import Rect
from game.ui.uniforms import given
from systems.core.geometry import HexGeometry

TILE = 96  # pixels
SHADOW_REACH = 2.2  # cells
FINEST_DRAFT = 8
"""Texels a cell, for the lifts and shadows: they are soft, so they are worked out small."""
PALEST_ROCK = 370
"""The sum of its red, green and blue: a cliff must never pass for a beach."""
SPARING_TILES = 3
"""A frame's share of those that can wait."""

Tile = tuple[int, int]


class ReliefPicture:
    def __init__(self, gpu: Gpu, pixels: tuple[int, int], zoom: float) -> None:
        """For views of up to so many pixels, at `zoom` pixels a cell."""
        self._gpu, self.zoom, self.pixels = gpu, zoom, pixels
        self._across, self._down = (math.ceil(side / TILE) + 3 for side in pixels)
        size = self._across * TILE, self._down * TILE
        self.span = size[0] / zoom, size[1] / zoom
        self.paint, self.places = (
            gpu.new_texture(size, 4, smooth=False, tiling=True, kind=it) for it in ("f1", "f2")
        )
        self._picture = gpu.ctx.framebuffer(color_attachments=[self.paint, self.places])
        self._fineness = min(zoom / 2, FINEST_DRAFT)
        beyond = 2 * SHADOW_REACH + HIGHEST_LIFT + 2
        draft = [math.ceil((side / zoom + beyond) * self._fineness) for side in (size[0], TILE)]
        self._plan, self._sight = (
            gpu.ctx.framebuffer(color_attachments=[gpu.new_texture((draft[0], draft[1]), 4, kind="f2")])
            for _ in range(2)
        )
        self._slots: dict[Tile, Tile] = {}
        self._stale: set[Tile] = set()
        self._drawn_for: tuple[object, ...] = ()
        self._version = 0
        self._near: tuple[range, range] | None = None
        self._ahead: list[Tile] = []

    def cover(self, seen: Rect, landscape: Landscape) -> list[Rect]:
        """Draws what is missing in view, and some of what is out of date or just out of view.

        Returns the areas in view that it has drawn again.
        """
        self._notice_changes(landscape)
        columns, rows = near = self._tiles_in(seen)
        if near != self._near:
            self._near = near
            around = [(x, y) for y in _widened(rows) for x in _widened(columns)]
            missing = [tile for tile in around if self._slots.get(self._slot_of(tile)) != tile]
            self._ahead = [(x, y) for x, y in missing if x not in columns or y not in rows]
            self._draw([(x, y) for x, y in missing if x in columns and y in rows], landscape)
        stale = sorted((y, x) for x, y in self._stale if x in columns and y in rows)
        share = SPARING_TILES if landscape.is_sparing else len(self._slots)
        landscape.is_behind |= len(stale) > share
        if stale:
            return self._draw([(x, y) for y, x in stale[:share]], landscape)
        if self._ahead:
            self._draw([self._ahead.pop()], landscape)
        return []

    def _notice_changes(self, landscape: Landscape) -> None:
        relief, light = landscape.relief, landscape.light
        drawn_for = (
            relief,
            round(light.sun_bearing / 5),
            round(light.sun_height / 3),
        )
        if drawn_for[:1] != self._drawn_for[:1] or relief.version > self._version + 1:
            self._slots, self._stale, self._near = {}, set(), None
        elif drawn_for != self._drawn_for:
            self._stale.update(self._slots.values())
        elif relief.version != self._version:
            columns, rows = self._tiles_in(relief.changed.inset(-SHADOW_REACH, -SHADOW_REACH - HIGHEST_LIFT))
            self._stale.update((x, y) for x, y in self._slots.values() if x in columns and y in rows)
        self._drawn_for, self._version = drawn_for, relief.version

    def _tiles_in(self, area: Rect) -> tuple[range, range]:
        side = TILE / self.zoom
        return (
            range(math.floor(area.x / side), math.ceil(area.right / side)),
            range(math.floor(area.y / side), math.ceil(area.bottom / side)),
        )

    def _slot_of(self, tile: Tile) -> Tile:
        return tile[0] % self._across, tile[1] % self._down

    def _draw(self, tiles: list[Tile], landscape: Landscape) -> list[Rect]:
        side, areas = TILE / self.zoom, []
        for run in self._runs(tiles):
            (x, y), slot = run[0], self._slot_of(run[0])
            areas.append(Rect(x * side, y * side, len(run) * side, side))
            self._draw_run(areas[-1], (slot[0] * TILE, slot[1] * TILE, len(run) * TILE, TILE), landscape)
            for tile in run:
                self._stale -= {tile, self._slots.get(self._slot_of(tile), tile)}
                self._slots[self._slot_of(tile)] = tile
        return areas

    def _runs(self, tiles: list[Tile]) -> Iterator[list[Tile]]:
        """Tiles that lie side by side, in the picture too, are drawn together."""

        def run_of(numbered: tuple[int, Tile]) -> object:
            number, (x, y) = numbered
            return x - number, y, x // self._across

        for _, run in itertools.groupby(enumerate(tiles), run_of):
            yield [tile for _, tile in run]

    def _draw_run(self, area: Rect, box: tuple[int, int, int, int], landscape: Landscape) -> None:
        gpu, relief, light, decor = self._gpu, landscape.relief, landscape.light, landscape.decor
        geometry = relief.geometry
        sun = math.sin(math.radians(light.sun_bearing)), -math.cos(math.radians(light.sun_bearing))
        wide = area._replace(height=area.height + HIGHEST_LIFT).inset(-SHADOW_REACH)
        block = Block.around(geometry, wide.inset(-2))
        texels = surface_map(relief, block, sun)
        if not texels[..., 0].any():
            with self._picture.activate():
                gpu.shade(box, gpu.program("cover", "open_sea"))
            return
        if "grain" not in gpu.patterns:
            gpu.patterns["grain"] = gpu.upload(grain_pattern(), tiling=True)
        surface = gpu.new_texture((texels.shape[1], texels.shape[0]), 4, smooth=False, kind="f4")
        surface.write(texels.tobytes())
        hexagons = isinstance(geometry, HexGeometry)
        shared: dict[str, object] = {
            "surface": surface,
            "origin": block[:2],
            "cliff": relief.tier + 0.005 * (relief.climb > 0),
            "blocks": float(relief.climb > 0),
        }
        shared |= {"grain": gpu.patterns["grain"], "bending": 0.0 if relief.is_flat else 1.0}
        plan = self._draft(self._plan, wide, "plan", {"HEX": hexagons}, shared)
        rise = relief.feet_a_cell * math.tan(math.radians(light.sun_height))
        casting: dict[str, object] = {"plan": self._plan.color_attachments[0], "plan_area": plan, "sun": sun}
        casting |= {"rise": 1e6 if relief.is_flat else rise, "deepest": relief.feet_a_cell}
        sight = self._draft(self._sight, area.inset(-0.5), "sight", {}, casting)
        shared |= {"sight": self._sight.color_attachments[0], "sight_area": sight, "sun": sun}
        shared |= {"area": rows_down(area), "blur": 1 / self.zoom}
        shared |= {
            "rock": tuple(part / 255 * min(PALEST_ROCK / max(sum(decor.rock), 1), 1) for part in decor.rock)
        }
        with self._picture.activate():
            gpu.shade(box, given(gpu.program("cover", "relief", HEX=hexagons), shared))

    def _draft(
        self,
        picture: Framebuffer,
        area: Rect,
        shader: str,
        defines: dict[str, bool],
        values: dict[str, object],
    ) -> Rect:
        """Returns the whole picture's area. Its texels keep to one lattice, or tiles would not meet."""
        fineness = self._fineness
        left, top = math.floor(area.x * fineness), math.floor(area.y * fineness)
        width, height = math.ceil(area.right * fineness) - left, math.ceil(area.bottom * fineness) - top
        drawn = Rect(left / fineness, top / fineness, width / fineness, height / fineness)
        program = given(self._gpu.program("cover", shader, **defines), {**values, "area": rows_down(drawn)})
        with picture.activate():
            self._gpu.shade((0, 0, width, height), program)
        return drawn._replace(width=picture.width / fineness, height=picture.height / fineness)


def _widened(tiles: range) -> range:
    return range(tiles.start - 1, tiles.stop + 1)
