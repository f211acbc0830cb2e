"""Draws one pane's ground: the land's picture, the sea over it, and the plants over both."""

import itertools
import math

import numpy as np
from arcade.gl import Framebuffer, Texture2D

from components.core.arrays import Ints
from components.island.ground import FOOT
from game.island.scenery.ground_colours import FAR_BLUR, scales_picture
from game.island.scenery.layout import centres_of, row_height
from game.island.scenery.maps import Block, water_map
from game.island.scenery.patterns import WAVE_PIXELS, wave_pattern
from game.island.scenery.relief import HIGHEST_LIFT
from game.island.views.camera import Camera
from game.island.views.kept_ground import MARGIN, KeptGround
from game.island.views.landscape import Landscape
from game.island.views.plants import Plants
from game.island.views.relief_picture import ReliefPicture
from game.ui.canvas import Canvas
from game.ui.gpu import Box, Gpu
from game.ui.rect import Rect
from game.ui.uniforms import given
from systems.island.cliffs import HIGHEST_STEP

CREEPING, CALM, LEAST = 1 / 5, 1 / 7, 1 / 30
"""The share of a kept picture that is renewed in a frame with time to spare, and in one with none."""
RUSHING, BANDS, SLOWEST_TURNS = 1 / 7, 9, 3
"""Waves in hollows get this share, in bands of the view that take turns, or else wait for the strips."""
CHUNK = 4
"""The water's map moves in steps of this many cells."""
NOTHING = Block(1, 1, 0, 0)
SWAY = 0.012  # cells for each foot of a plant's height


class GroundView:
    def __init__(self) -> None:
        self._relief: ReliefPicture | None = None
        self._plants: Plants | None = None
        self._kept: KeptGround | None = None
        self._pictures: list[Framebuffer] = []
        self._water: Texture2D | None = None
        self._block = NOTHING
        self._cells: Ints = np.zeros((0, 0), np.intp)
        self._made_for: tuple[object, ...] = ()
        self._kept_for: tuple[object, ...] = ()
        self._mapped: tuple[object, ...] = ()
        self._masks: tuple[object, ...] = ()
        self._turns = itertools.count()
        self._owed = 0.0

    def draw(self, canvas: Canvas, camera: Camera, landscape: Landscape) -> None:
        box, gpu, zoom = canvas.box_of(camera.rect), canvas.gpu, camera.zoom * canvas.scale
        # On whole pixels, so that the pictures are never resampled.
        left, top = (round(side * zoom) / zoom for side in camera.seen[:2])
        seen = Rect(left, top, box[2] / zoom, box[3] / zoom)
        needed, pixels = seen.inset(-2 * MARGIN / zoom), (box[2] + 4 * MARGIN, box[3] + 4 * MARGIN)
        relief = self._relief
        if not relief or self._made_for != (landscape, zoom) or any(np.greater(pixels, relief.pixels)):
            relief = self._relief = ReliefPicture(gpu, pixels, zoom, canvas.scale)
            self._plants, self._made_for = Plants(canvas, landscape.decor, zoom), (landscape, zoom)
            self._block = NOTHING
        rushing = _rushing_water(landscape, seen, turn := next(self._turns)) if landscape.is_sparing else []
        may_lag = landscape.is_sparing and landscape.waterline.is_moving and not rushing and turn % 3 > 0
        block = self._block
        self._map_water(gpu, needed, landscape, may_lag)
        is_drifting = self._kept is not None and self._kept.is_near_its_edge(seen)
        canvas.leisure.is_taken |= block != self._block
        shifts = is_drifting and canvas.leisure.take()
        redrawn = relief.cover(needed, landscape, canvas.leisure)
        plants = None if landscape.relief.is_flat else self._plants
        if plants:
            plants.lay_out(landscape, self._block)
        ground, growth = self._values(gpu, relief, landscape)

        def shade(box: Box, area: Rect) -> None:
            gpu.shade(box, given(gpu.program("cover", "ground"), {**ground, "area": area}))
            if plants:
                plants.draw(box, area, growth)

        if not landscape.is_sparing:
            self._kept = None
            shade(box, seen)
            return
        kept_for = (box, relief, landscape.relief, landscape.palette, landscape.waterline.leaps)
        if not self._kept or kept_for != self._kept_for:
            self._kept, self._kept_for = KeptGround(gpu, box, seen, shade, self._pictures), kept_for
        kept, pressing = self._kept, [*redrawn, *rushing]
        is_busy = kept.show(box, seen, shade, recentre=shifts) or pressing or canvas.leisure.is_taken
        for area in pressing:
            kept.renew_area(shade, area)
        most = CREEPING if landscape.waterline.is_moving else CALM
        self._owed += LEAST + (most - LEAST) * canvas.leisure.spare * (not is_busy)
        # A strip has a cost of its own, so a narrow pane saves up for one, as does a busy frame.
        if self._owed * box[2] >= (3 if is_busy else 0.75) * LEAST * canvas.pixels[0]:
            kept.renew_next(shade, self._owed)
            self._owed = 0
        gpu.hurry()

    def _map_water(self, gpu: Gpu, needed: Rect, landscape: Landscape, may_lag: bool) -> None:
        terrain, geometry = landscape.terrain, landscape.terrain.geometry
        wanted = Block.around(geometry, needed._replace(height=needed.height + HIGHEST_LIFT).inset(-2), CHUNK)
        # Beyond the board's shallows it is all the same sea.
        board = Rect(0, 0, geometry.width, geometry.height * row_height(geometry))
        wanted = wanted.within(Block.around(geometry, board.inset(-sum(FAR_BLUR)), CHUNK))
        if not self._block.holds(wanted):
            self._block = wanted.grown(CHUNK)
            self._cells = self._block.cells(geometry)
        elif may_lag:
            return
        showing = (
            self._block,
            landscape,
            landscape.waterline.version,
            landscape.relief.version,
            terrain.level,
        )
        masks = terrain.doomed, terrain.basins
        if showing != self._mapped or any(it is not old for it, old in zip(masks, self._masks, strict=False)):
            self._mapped, self._masks = showing, masks
            self._water = gpu.upload(water_map(terrain, landscape.waterline, self._cells), self._water)

    def _values(
        self, gpu: Gpu, relief: ReliefPicture, landscape: Landscape
    ) -> tuple[dict[str, object], dict[str, object]]:
        """For the ground's shader, and for the plants'."""
        terrain, palette, block, level = (
            landscape.terrain,
            landscape.palette,
            self._block,
            landscape.waterline.level,
        )
        if "waves" not in gpu.patterns:
            # Blending texels costs a software renderer three times as much as picking one.
            gpu.patterns["waves"] = gpu.upload(wave_pattern(), smooth=not gpu.software, tiling=True)
        if (scales := f"scales {palette.name} {terrain.climb > 0}") not in gpu.patterns:
            gpu.patterns[scales] = gpu.upload(scales_picture(palette, terrain.climb > 0), smooth=False)
        shared: dict[str, object] = {
            "water": self._water,
            "water_block": block,
            "shallows": _shares(palette.shallows),
            "tint": landscape.tint,
        }
        ground = {
            "paint": relief.paint,
            "places": relief.places,
            "span": relief.span,
            "row": row_height(terrain.geometry),
            "scales": gpu.patterns[scales],
            "waves": gpu.patterns["waves"],
            "wave_scale": relief.zoom / max(gpu.height / 720, 1) / WAVE_PIXELS,
            "tide": (level, max(terrain.peak, FOOT) / FOOT, terrain.climb or HIGHEST_STEP),
            "ocean": _shares(palette.ocean),
            "sand": _shares(landscape.decor.sand),
            "time": landscape.time,
        }
        wind = (0, 0) if landscape.is_sparing else (landscape.time, SWAY)
        return shared | ground, shared | {"level": level, "wind": wind}


def _rushing_water(landscape: Landscape, seen: Rect, turn: int) -> list[Rect]:
    """The areas of waves in hollows, which are too quick for the strips."""
    if not landscape.waterline.is_moving or not (cells := landscape.waterline.rushing()).size:
        return []
    xs, ys = centres_of(landscape.terrain.geometry, cells)
    ys = ys - landscape.relief.lifts.take(cells)
    areas, tall = [], seen.height / BANDS
    for top in (seen.y + band * tall for band in range(BANDS)):
        within = xs[(ys > top - 1) & (ys < top + tall + 1) & (xs > seen.x) & (xs < seen.right)]
        if within.size:
            areas.append(Rect(float(within.min()) - 1, top, float(np.ptp(within)) + 2, tall))
    turns = math.ceil(sum(area.width for area in areas) / (RUSHING * BANDS * seen.width))
    return areas[turn % turns :: turns] if 0 < turns <= SLOWEST_TURNS else []


def _shares(colour: tuple[int, int, int]) -> tuple[float, ...]:
    return tuple(part / 255 for part in colour)
