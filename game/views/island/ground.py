"""Draws the ground as one quad. Only cells in view are coloured, so any size costs the same."""

import math

import numpy as np
from arcade.gl import Texture2D

from components.arrays import Bytes, Floats, Ints
from game.scenery.ground_colours import land_colours, sea_colours
from game.scenery.layout import Terrain, row_height
from game.scenery.palettes import Palette
from game.scenery.patterns import shore_atlas, shore_tiles, wave_pattern
from game.views.island.camera import Camera
from game.views.ui.canvas import Canvas
from systems.core.geometry import HexGeometry

BLUR_MARGIN = 6
CHUNK = 8
"""The coloured window moves in steps of this many cells. It is even, so hexagons' rows keep their parity."""
SETTLE_SECONDS = 0.7
FROTH = np.array([226, 246, 255], np.float32)
SOIL = np.array([150, 104, 62], np.float32)


def upload(canvas: Canvas, pixels: Bytes, into: Texture2D | None = None, *, smooth: bool = True) -> Texture2D:
    ctx, (rows, columns, channels) = canvas.ctx, pixels.shape
    if into is None or into.size != (columns, rows):
        blend = ctx.LINEAR if smooth else ctx.NEAREST
        edge = ctx.CLAMP_TO_EDGE
        into = ctx.texture(
            (columns, rows), components=channels, filter=(blend, blend), wrap_x=edge, wrap_y=edge
        )
    into.write(pixels.tobytes())
    return into


class Disturbance:
    """When each cell that has just flooded, or moved, will have settled to its usual colour."""

    def __init__(self, cells: int) -> None:
        self.settles = np.zeros(cells, np.float32)
        self.until = 0.0

    def stir(self, cells: Ints, now: float, spread: float = 0) -> None:
        """With a `spread` in seconds they settle in order, so that a hollow is seen to fill."""
        self.settles[cells] = now + SETTLE_SECONDS + (np.linspace(0, spread, len(cells)) if spread else 0)
        self.until = max(self.until, now + SETTLE_SECONDS + spread + 0.1)


class GroundView:
    def __init__(self) -> None:
        self._window = (0, 0, 0, 0)
        self._shown: object = None
        self._land = self._sea = np.zeros((0, 0, 4), np.uint8)
        self._cells: Ints = np.zeros((0, 0), np.intp)
        self._textures: dict[str, Texture2D] = {}
        self._stirred = False

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        terrain: Terrain,
        palette: Palette,
        sway: float,
        stir: tuple[Disturbance, float] | None = None,
    ) -> None:
        hexagons, tall, seen = (
            isinstance(terrain.geometry, HexGeometry),
            row_height(terrain.geometry),
            camera.seen,
        )
        side = terrain.geometry.width
        window = (*_span(seen.x, seen.right, side), *_span(seen.y / tall, seen.bottom / tall, side))
        ground = terrain.ground
        showing = (ground, ground.revision, bool(ground.moved), terrain.level, palette)
        left, right, top, bottom = self._window
        outgrown = window[0] < left or window[1] > right or window[2] < top or window[3] > bottom
        if repaint := outgrown or showing != self._shown:
            self._shown, self._window = showing, window
            self._paint(terrain, palette, hexagons)
        stirred = stir is not None and stir[1] < stir[0].until
        if repaint or stirred or self._stirred:
            land, sea = (
                self._unsettled(stir[0].settles, stir[1]) if stir and stirred else (self._land, self._sea)
            )
            self._textures["cells"] = upload(canvas, land, self._textures.get("cells"), smooth=False)
            self._textures["sea"] = upload(canvas, sea, self._textures.get("sea"))
        self._stirred = stirred
        program = canvas.program("cover", "ground", hexagons)
        maps = {**self._textures, **self._patterns(canvas, hexagons)}
        for unit, name in enumerate(("cells", "sea", "shores", "waves")):
            maps[name].use(unit)
            program[name] = unit
        origin = (self._window[0], self._window[2] * tall)
        program["size"], program["origin"] = self._land.shape[1::-1], origin
        program["time"], program["pixel_size"] = sway, 1 / (camera.zoom * canvas.scale)
        canvas.shade(camera.rect, program, (seen.x - origin[0], seen.y - origin[1], seen.width, seen.height))

    def _paint(self, terrain: Terrain, palette: Palette, hexagons: bool) -> None:
        columns, rows = np.arange(*self._window[:2]), np.arange(*self._window[2:])[:, None]
        patch, side = terrain.patch(columns, rows), terrain.geometry.width
        land = np.dstack([land_colours(patch, palette), shore_tiles(patch.flooded, hexagons)])
        land[..., 0] *= ~patch.flooded
        land[..., 2] = land[..., 2] & 0xFE | patch.hollow
        sea, nearness = sea_colours(patch, palette)
        self._land, self._sea = land, np.dstack([sea, (nearness * 255).astype(np.uint8)])
        self._cells = np.where(patch.ocean, -1, rows * side + columns)

    def _unsettled(self, settles: Floats, now: float) -> tuple[Bytes, Bytes]:
        freshness = (settles.take(self._cells) - now) / SETTLE_SECONDS
        fresh = np.nonzero((freshness > 0) & (self._cells >= 0))
        share = np.minimum(freshness[fresh], 1)[:, None] * 0.7
        land, sea = self._land.copy(), self._sea.copy()
        water, dry = sea[fresh], land[fresh]
        flooded, hollow = dry[:, :1] == 0, dry[:, 2] & 1
        water[:, :3] = water[:, :3] + (FROTH - water[:, :3]) * share * flooded
        dry[:, :3] = dry[:, :3] + (SOIL - dry[:, :3]) * share * ~flooded
        dry[:, 2] = dry[:, 2] & 0xFE | hollow
        sea[fresh], land[fresh] = water, dry
        return land, sea

    @staticmethod
    def _patterns(canvas: Canvas, hexagons: bool) -> dict[str, Texture2D]:
        if (name := f"shores {hexagons}") not in canvas.patterns:
            canvas.patterns[name] = upload(canvas, shore_atlas(hexagons))
        if "waves" not in canvas.patterns:
            waves = canvas.patterns["waves"] = upload(canvas, wave_pattern())
            waves.wrap_x = waves.wrap_y = canvas.ctx.REPEAT
        return {"shores": canvas.patterns[name], "waves": canvas.patterns["waves"]}


def _span(first: float, last: float, side: int) -> tuple[int, int]:
    """Whole chunks that cover a range of cells, but no more open sea than the shallows need."""
    low = min(max(math.floor(first), 0), side) - BLUR_MARGIN
    high = max(min(math.ceil(last), side), 0) + BLUR_MARGIN
    return low // CHUNK * CHUNK, -(-high // CHUNK) * CHUNK
