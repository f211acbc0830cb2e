"""Paints the pool and its islet on a picture, whichever parts it is asked for."""

from collections.abc import Sequence

import numpy as np
from arcade.gl import Program

from components.core.arrays import Bools, Floats
from components.core.world import Colour
from game.flood_it.views.boxes import BoxShader, between, boxes_over
from game.flood_it.views.flow import MOST_WAVES, Flow
from game.flood_it.views.garden import draw_plants
from game.flood_it.views.ripples import ripple_pattern
from game.flood_it.views.site import WALL, WALLS_SHADOW, Site
from game.flood_it.views.tile_art import tile_sheet, water_of
from game.flood_it.views.water_maps import WaterMaps
from game.ui.canvas import Canvas

SMALLEST_PATCH = 16  # pixels; many small boxes cost more than the pixels that they spare
OUT_OF_SIGHT = -99.0
GOLD = (255, 214, 92)


class Pool:
    def __init__(self, canvas: Canvas, site: Site, colours: Sequence[Colour]) -> None:
        self._canvas, self.site, self.colours, gpu = canvas, site, colours, canvas.gpu
        self.picture = gpu.new_picture(site.size)
        self.time = 0.0
        """The water's own clock."""
        self._shader = BoxShader(self.picture)
        self._maps = WaterMaps(int(site.pool.width) // site.tile, int(site.pool.height) // site.tile)
        if "ripples" not in gpu.patterns:
            gpu.patterns["ripples"] = gpu.upload(ripple_pattern(), tiling=True)
        self._textures = {
            "ripples": gpu.patterns["ripples"],
            "sheet": gpu.upload(tile_sheet(canvas.textures, colours, site.tile), smooth=False),
            "tiles": gpu.upload(self._maps.tiles, smooth=False),
            "water": gpu.upload(self._maps.water),
        }
        self._waves: dict[str, list[float]] = {}
        self._wet: Floats = np.zeros((0, 4))
        walled, (width, height) = site.pool.inset(-round((WALL + WALLS_SHADOW) * site.scale)), site.size
        left, top, right, bottom = walled.x, walled.y, walled.right, walled.bottom
        self._outside = np.array(
            [
                (0, 0, width, top),
                (0, top, left, bottom),
                (right, top, width, bottom),
                (0, bottom, width, height),
            ]
        )
        self._paint_islet(np.array([(left, top, right, bottom)]), has_wall=True)
        self.paint_strip(0, height)

    def take_up(self, flow: Flow, lit: Bools, now: float) -> Floats:
        """From now on paint the board as it is at this moment. Returns the boxes in which it has changed."""
        changed, gpu = self._maps.update(flow, lit, now), self._canvas.gpu
        gpu.upload(self._maps.tiles, self._textures["tiles"])
        gpu.upload(self._maps.water, self._textures["water"])
        spare = MOST_WAVES - len(flow.waves)
        waves = [flow.settled] * (spare + 1) + flow.waves
        paints = [GOLD if wave.is_golden else water_of(self.colours[wave.colour]) for wave in waves]
        self._waves = {
            "tints": [part / 255 for paint in paints for part in paint],
            "fronts": [OUT_OF_SIGHT] * spare + [wave.front(now) for wave in flow.waves],
            "sharpness": [1 / wave.crest for wave in waves[1:]],
        }
        self._wet = self._boxes_over(self._maps.wet)
        return self._boxes_over(changed)

    def paint_tiles(self, boxes: Floats) -> None:
        if len(boxes):
            site, program = self.site, self._program("pool", list(self._textures))
            for name, numbers in self._waves.items():
                program[name] = numbers
            program["tile"], program["map_size"] = site.tile, self._textures["water"].size
            program["map_corner"] = site.pool.x - site.tile, site.pool.y - site.tile
            self._shader.shade(program, boxes)

    def paint_strip(self, top: int, bottom: int) -> None:
        """All that moves by itself, between two rows of pixels."""
        canvas, (width, height) = self._canvas, self.site.size
        self.paint_tiles(between(self._wet, top, bottom))
        self._paint_islet(between(self._outside, top, bottom))
        draw_plants(canvas, self.site, top, bottom)
        with (
            canvas.gpu.painting(self.picture, 0, canvas.pixels[1] - height),
            canvas.gpu.clipped((0, top, width, bottom - top)),
        ):
            canvas.flush("plants")

    def _paint_islet(self, boxes: Floats, has_wall: bool = False) -> None:
        site, program = self.site, self._program("pool_island", ["ripples"], WALL=has_wall)
        program["centre"], program["rounding"] = (site.pool.centre_x, site.pool.centre_y), site.rounding
        program["pool"], program["islet"] = tuple(site.half_pool), tuple(site.half_islet)
        if has_wall:
            program["wall"] = WALL
        self._shader.shade(program, boxes)

    def _program(self, name: str, textures: list[str], **defines: int) -> Program:
        program = self._canvas.gpu.program("boxes", name, **defines)
        program["unit"], program["time"] = self.site.scale, self.time
        for unit, texture in enumerate(textures):
            program[texture] = unit
            self._textures[texture].use(unit)
        return program

    def _boxes_over(self, tiles: Bools) -> Floats:
        pool, tile = self.site.pool, self.site.tile
        return np.asarray(boxes_over(tiles, -(-SMALLEST_PATCH // tile)) * tile + (pool.x, pool.y) * 2)
