"""Draws the ground by shader.

A graphics card shades all of it in every frame. A software renderer cannot afford that, so there the ground
is kept in a picture, of which each frame renews a third.
"""

import itertools
from dataclasses import dataclass

from arcade.gl import Framebuffer, Program

from game.scenery.layout import Terrain
from game.scenery.palettes import Palette
from game.scenery.patterns import WAVE_PIXELS, shore_atlas, wave_pattern
from game.views.island.camera import Camera
from game.views.island.ground_maps import Disturbance, GroundMaps
from game.views.ui.canvas import Box, Canvas
from game.views.ui.rect import Rect
from systems.core.geometry import HexGeometry

STRIPS = 3
SCROLL_PIXELS = 48
"""While the camera moves, the picture reaches this far beyond the view."""


@dataclass(frozen=True)
class _Kept:
    picture: Framebuffer
    area: Rect  # in cell widths


class GroundView:
    def __init__(self) -> None:
        self._maps = GroundMaps()
        self._kept: _Kept | None = None
        self._pictures: dict[tuple[int, int], Framebuffer] = {}
        self._turns = itertools.cycle(range(STRIPS))
        self._last_seen = Rect(0, 0, 0, 0)
        self._last_box = (0, 0, 0, 0)
        self._wave_zoom = 0.0

    def draw(
        self,
        canvas: Canvas,
        camera: Camera,
        terrain: Terrain,
        palette: Palette,
        sway: float,
        stir: tuple[Disturbance, float] | None = None,
    ) -> None:
        seen, box = camera.seen, canvas.box_of(camera.rect)
        pixel = seen.width / max(box[2], 1)
        strip = next(self._turns) if canvas.software else 0
        self._maps.cover(canvas, seen.inset(-SCROLL_PIXELS * pixel), terrain, palette, stir, eager=not strip)
        rescaled, moving = (seen[2:], box) != (self._last_seen[2:], self._last_box), seen != self._last_seen
        self._last_seen, self._last_box = seen, box
        if not 0.6 < self._wave_zoom / camera.zoom < 1.6:
            self._wave_zoom = camera.zoom

        hexagons = isinstance(terrain.geometry, HexGeometry)

        def shade(box: Box, area: Rect) -> None:
            program = self._program(canvas, hexagons, sway, pixel)
            program["area"] = area._replace(x=area.x - self._maps.origin[0], y=area.y - self._maps.origin[1])
            canvas.shade(box, program)

        def renew(kept: _Kept, strip: int, strips: int) -> None:
            (width, height), area = kept.picture.size, kept.area
            top, bottom, row = height * strip // strips, height * (strip + 1) // strips, area.height / height
            with kept.picture.activate():
                shade(
                    (0, height - bottom, width, bottom - top),
                    area._replace(y=area.y + top * row, height=(bottom - top) * row),
                )

        if rescaled or not canvas.software:
            self._kept = None
            shade(box, seen)
            return
        kept = self._kept
        if fresh := kept is None or not kept.area.inset(-pixel / 2).holds(seen):
            margin = SCROLL_PIXELS * moving
            size = (box[2] + 2 * margin, box[3] + 2 * margin)
            self._pictures = {size: self._pictures.get(size) or canvas.framebuffer(size)}
            kept = self._kept = _Kept(self._pictures[size], seen.inset(-margin * pixel))
            renew(kept, 0, 1)
        assert kept
        canvas.copy(
            camera.rect,
            kept.picture,
            (round((seen.x - kept.area.x) / pixel), round((seen.y - kept.area.y) / pixel)),
        )
        if not fresh:
            renew(kept, strip, STRIPS)  # after the copy, so that it is shaded while the figures are laid out

    def _program(self, canvas: Canvas, hexagons: bool, sway: float, pixel: float) -> Program:
        maps = self._maps
        if (shores := f"shores {hexagons}") not in canvas.patterns:
            # Blending texels costs a software renderer ten times as much as picking one.
            canvas.patterns[shores] = canvas.upload(shore_atlas(hexagons), smooth=not canvas.software)
            waves = canvas.patterns["waves"] = canvas.upload(wave_pattern(), smooth=not canvas.software)
            waves.wrap_x = waves.wrap_y = canvas.ctx.REPEAT
        textures = {**maps.textures, "shores": canvas.patterns[shores], "waves": canvas.patterns["waves"]}
        program = canvas.program("cover", "ground", HEX=hexagons)
        for unit, (name, texture) in enumerate(textures.items()):
            texture.use(unit)
            program[name] = unit
        program["size"], program["origin"] = maps.size, maps.origin
        program["wave_scale"], program["time"], program["sharpness"] = (
            self._wave_zoom / WAVE_PIXELS,
            sway,
            1 / pixel,
        )
        return program
