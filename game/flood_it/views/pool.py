"""Paints the pool and its islet on a picture, whichever parts it is asked for."""

import math
from collections.abc import Sequence

import numpy as np

from components.core.arrays import Bools, Floats
from components.core.world import Colour
from game.flood_it.views.boxes import BoxShader, boxes_over, within
from game.flood_it.views.flow import Flow
from game.flood_it.views.islet import Islet, shared_uniforms
from game.flood_it.views.site import Site
from game.flood_it.views.stencil import Stencil
from game.flood_it.views.tile_art import TileArt, water_of
from game.flood_it.views.tile_sheet import TileSheet
from game.flood_it.views.water_maps import WaterMaps
from game.flood_it.views.waves import MOST_WAVES
from game.ui.canvas import Canvas
from game.ui.rect import Rect
from game.ui.uniforms import given

SMALLEST_PATCH = 16  # pixels; many small boxes cost more than the pixels that they spare
OUT_OF_SIGHT = -99.0
GOLD = (255, 214, 92)


class Pool:
    def __init__(self, canvas: Canvas, site: Site, colours: Sequence[Colour]) -> None:
        self._canvas, self.site, self.colours = canvas, site, colours
        gpu, lattice = canvas.gpu, site.lattice
        self.picture = gpu.new_picture(site.size)
        self.time = 0.0
        """The water's own clock."""
        self._shader = BoxShader(self.picture)
        self._islet = Islet(canvas, site, self.picture, self._shader)
        self._sheet = TileSheet(gpu, TileArt(canvas.textures, colours, Stencil.of(lattice)))
        self._maps = WaterMaps(lattice.columns, lattice.rows, self._sheet)
        self._textures = {
            "tiles": gpu.upload(self._maps.tiles, smooth=False),
            "water": gpu.upload(self._maps.water, smooth=not lattice.is_hex),
        }
        self._waves: dict[str, list[float]] = {}
        self._waters = 1
        self._wet: Floats = np.zeros((0, 4))
        self.paint_strip(0, site.size[1])

    def take_up(self, flow: Flow, lit: Bools, now: float) -> Floats:
        """From now on paint the board as it is at this moment. Returns the boxes in which it has changed."""
        changed, gpu = self._maps.update(flow, lit, now), self._canvas.gpu
        gpu.upload(self._maps.tiles, self._textures["tiles"])
        gpu.upload(self._maps.water, self._textures["water"])
        self._waves, self._waters = self._waves_of(flow, now), len(flow.waves)
        self._wet = self._boxes_over(self._maps.wet)
        if covered := self._islet.reshape(flow.state.marks.gaps):
            # At once, or the tiles under the new land would be seen to be missing.
            self.paint_tiles(within(self._boxes_over(~flow.state.marks.gaps.reshape(changed.shape)), covered))
            if covered == self.site.walled:
                changed[:] = False
        return self._boxes_over(changed)

    def paint_tiles(self, boxes: Floats) -> None:
        if len(boxes):
            lattice, is_winding = self.site.lattice, self._islet.is_winding
            program = self._canvas.gpu.program(
                "boxes", "pool", HEX=lattice.is_hex, WINDING=is_winding, WATERS=self._waters
            )
            blocks = {"sheet": self._sheet.texture, "block_size": (lattice.tile, lattice.tile_height)}
            shared = shared_uniforms(self._canvas.gpu, self.site, self.time)
            self._shader.shade(given(program, {**shared, **self._textures, **blocks, **self._waves}), boxes)

    def paint_strip(self, top: int, bottom: int) -> None:
        """All that moves by itself, between two rows of pixels."""
        strip = Rect(0, top, self.site.size[0], bottom - top)
        self.paint_tiles(within(self._wet, strip))
        self._islet.paint_strip(strip, self.time)

    def _waves_of(self, flow: Flow, now: float) -> dict[str, list[float]]:
        uniforms: dict[str, list[float]] = {"tints": [], "fronts": [], "sharpness": [], "springs": []}
        for water, waves in zip(flow.state.waters, flow.waves, strict=True):
            spare, (x, y) = MOST_WAVES - len(waves.moving), flow.state.geometry.xy(water.spring)
            shown = [waves.settled] * (spare + 1) + waves.moving
            paints = [GOLD if wave.is_golden else water_of(self.colours[wave.colour]) for wave in shown]
            uniforms["tints"] += [part / 255 for paint in paints for part in paint]
            uniforms["fronts"] += [OUT_OF_SIGHT] * spare + [wave.front(now) for wave in waves.moving]
            uniforms["sharpness"] += [1 / wave.crest for wave in shown[1:]]
            uniforms["springs"] += [x + 1.5 + y % 2 * self.site.lattice.is_hex / 2, y + 1.5]
        return uniforms

    def _boxes_over(self, tiles: Bools) -> Floats:
        pool, lattice = self.site.pool, self.site.lattice
        boxes = boxes_over(lattice.patches_under(tiles), math.ceil(SMALLEST_PATCH / lattice.tile))
        return within(boxes * ((lattice.tile, lattice.pitch) * 2) + pool[:2] * 2, pool)
