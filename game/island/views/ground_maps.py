"""The maps that the ground's shader reads. Only cells in view are coloured, so any size costs the same."""

import math

import numpy as np
from arcade.gl import Texture2D

from components.core.arrays import Bools, Bytes, Floats, Ints
from components.island.ground import FOOT
from game.island.scenery.cliffs import cliff_tiles
from game.island.scenery.ground_colours import land_colours, sea_colours
from game.island.scenery.layout import Terrain, row_height
from game.island.scenery.palettes import Palette
from game.island.scenery.patterns import shore_tiles
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from systems.core.geometry import HexGeometry

BLUR_MARGIN = 7
CHUNK = 4
"""The coloured window moves in steps of this many cells. It is even, so hexagons' rows keep their parity."""
SETTLE_SECONDS = 0.7
FROTH = np.array([226, 246, 255], np.float32)
SOIL = np.array([150, 104, 62], np.float32)


class Disturbance:
    """When each cell that has just flooded, or moved, will have settled to its usual colour."""

    def __init__(self, cells: int) -> None:
        self.settles = np.zeros(cells, np.float32)
        self.until = 0.0

    def stir(self, cells: Ints, now: float, spread: float = 0) -> None:
        """With a `spread` in seconds they settle in order, so that a hollow is seen to fill."""
        self.settles[cells] = now + SETTLE_SECONDS + (np.linspace(0, spread, len(cells)) if spread else 0)
        self.until = max(self.until, now + SETTLE_SECONDS + spread + 0.1)


class GroundMaps:
    def __init__(self) -> None:
        self.textures: dict[str, Texture2D] = {}
        self.origin, self.size = (0.0, 0.0), (0, 0)
        self._window = (0, 0, 0, 0)
        self._shown: tuple[object, ...] = ()
        self._land = self._sea = np.zeros((0, 0, 4), np.uint8)
        self._cells: Ints = np.zeros((0, 0), np.intp)
        self._stirred = False
        self._masks: tuple[Bools | None, Bools | None] = (None, None)

    def cover(
        self,
        canvas: Canvas,
        seen: Rect,
        terrain: Terrain,
        palette: Palette,
        stir: tuple[Disturbance, float] | None,
        *,
        eager: bool,
    ) -> bool:
        """Bring the maps up to date for this part of the ground. Unless `eager`, slides and froth wait.

        Returns whether it is other ground altogether, which must be shown at once.
        """
        ground, geometry, tall = terrain.ground, terrain.geometry, row_height(terrain.geometry)
        window = (
            *_span(seen.x, seen.right, geometry.width),
            *_span(seen.y / tall, seen.bottom / tall, geometry.height),
        )
        left, right, top, bottom = self._window
        outgrown = window[0] < left or window[1] > right or window[2] < top or window[3] > bottom
        showing = (ground, palette, terrain.level, ground.revision, bool(ground.moved))
        replaced = showing[:2] != self._shown[:2]
        if not (eager or outgrown or showing[:3] != self._shown[:3]):
            return False
        stirred = stir is not None and stir[1] < stir[0].until
        is_remarked = terrain.doomed is not self._masks[0] or terrain.basins is not self._masks[1]
        if repaint := outgrown or showing != self._shown or is_remarked:
            self._shown, self._window, self.origin = showing, window, (window[0], window[2] * tall)
            self._paint(canvas, terrain, palette)
        if repaint or stirred or self._stirred:
            land, sea = (
                self._unsettled(stir[0].settles, stir[1]) if stir and stirred else (self._land, self._sea)
            )
            self.textures["cells"] = canvas.gpu.upload(land, self.textures.get("cells"), smooth=False)
            self.textures["sea"] = canvas.gpu.upload(sea, self.textures.get("sea"))
        self._stirred = stirred
        return replaced

    def _paint(self, canvas: Canvas, terrain: Terrain, palette: Palette) -> None:
        columns, rows = np.arange(*self._window[:2]), np.arange(*self._window[2:])[:, None]
        patch, hexagons = terrain.patch(columns, rows), isinstance(terrain.geometry, HexGeometry)
        self._cells = np.where(patch.ocean, -1, rows * terrain.geometry.width + columns)
        self._masks = terrain.doomed, terrain.basins
        doomed, basins = (False if mask is None else mask.take(self._cells) for mask in self._masks)
        land = np.dstack([land_colours(patch, palette), shore_tiles(patch.flooded, hexagons)])
        land[..., 0] *= ~patch.flooded
        land[..., 1] = land[..., 1] & 0xFE | doomed
        land[..., 2] = land[..., 2] & 0xFE | patch.hollow | basins
        sea, nearness = sea_colours(patch, palette)
        self._land, self._sea = land, np.dstack([sea, (nearness * 255).astype(np.uint8)])
        self.size = (len(columns), len(rows))
        if terrain.climb:
            tiles = cliff_tiles(patch.surface, terrain.climb * FOOT, hexagons)
            self.textures["cliffs"] = canvas.gpu.upload(tiles, self.textures.get("cliffs"), smooth=False)
        else:
            self.textures.pop("cliffs", None)

    def _unsettled(self, settles: Floats, now: float) -> tuple[Bytes, Bytes]:
        freshness = (settles.take(self._cells) - now) / SETTLE_SECONDS
        fresh = np.nonzero((freshness > 0) & (self._cells >= 0))
        share = np.minimum(freshness[fresh], 1)[:, None] * 0.7
        land, sea = self._land.copy(), self._sea.copy()
        water, dry = sea[fresh], land[fresh]
        flooded, flags = dry[:, :1] == 0, dry[:, 1:3] & 1
        water[:, :3] = water[:, :3] + (FROTH - water[:, :3]) * share * flooded
        dry[:, :3] = dry[:, :3] + (SOIL - dry[:, :3]) * share * ~flooded
        dry[:, 1:3] = dry[:, 1:3] & 0xFE | flags
        sea[fresh], land[fresh] = water, dry
        return land, sea


def _span(first: float, last: float, side: int) -> tuple[int, int]:
    """Whole chunks that cover a range of cells, but no more open sea than the shallows need."""
    low = min(max(math.floor(first), 0), side) - BLUR_MARGIN
    high = max(min(math.ceil(last), side), 0) + BLUR_MARGIN
    return low // CHUNK * CHUNK, -(-high // CHUNK) * CHUNK
