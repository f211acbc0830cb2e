"""Draws the ground by shader: straight to the window on a graphics card, or else by way of a picture."""

import itertools

from arcade.gl import Framebuffer, Program

from game.island.scenery.cliffs import cliff_atlas
from game.island.scenery.layout import Terrain
from game.island.scenery.palettes import Palette
from game.island.scenery.patterns import WAVE_PIXELS, shore_atlas, wave_pattern
from game.island.views.camera import Camera
from game.island.views.ground_maps import Disturbance, GroundMaps
from game.island.views.kept_ground import MARGIN, KeptGround
from game.ui.canvas import Canvas
from game.ui.gpu import Box, Gpu
from game.ui.rect import Rect
from systems.core.geometry import HexGeometry

BUSY_STRIPS, CALM_STRIPS = 4, 6
"""While cells flood or slide, and otherwise: calm water moves less than a pixel between renewals."""


class GroundView:
    def __init__(self) -> None:
        self._maps = GroundMaps()
        self._kept: KeptGround | None = None
        self._pictures: list[Framebuffer] = []
        self._turns = itertools.count()
        self._last_scale: object = None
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
        seen, box, gpu = camera.seen, canvas.box_of(camera.rect), canvas.gpu
        pixel = seen.width / max(box[2], 1)
        strips = BUSY_STRIPS if stir and stir[1] < stir[0].until else CALM_STRIPS
        strip = next(self._turns) % strips if gpu.software else 0
        replaced = self._maps.cover(
            canvas, seen.inset(-2 * MARGIN * pixel), terrain, palette, stir, eager=not strip
        )
        rescaled, self._last_scale = self._last_scale != (box, camera.zoom), (box, camera.zoom)
        if not 0.6 < self._wave_zoom / camera.zoom < 1.6:
            self._wave_zoom = camera.zoom

        def shade(box: Box, area: Rect) -> None:
            program = self._program(gpu, isinstance(terrain.geometry, HexGeometry), sway, pixel)
            program["area"] = area._replace(x=area.x - self._maps.origin[0], y=area.y - self._maps.origin[1])
            gpu.shade(box, program)

        if rescaled or replaced or not gpu.software:
            self._kept = None
            shade(box, seen)
            return
        self._kept = self._kept or KeptGround(gpu, box, seen, shade, self._pictures)
        self._kept.show(box, seen, shade)
        self._kept.renew_strip(
            shade, strip, strips
        )  # last, so that it is shaded while the figures are laid out

    def _program(self, gpu: Gpu, hexagons: bool, sway: float, pixel: float) -> Program:
        maps = self._maps
        if (shores := f"shores {hexagons}") not in gpu.patterns:
            # Blending texels costs a software renderer ten times as much as picking one.
            gpu.patterns[shores] = gpu.upload(shore_atlas(hexagons), smooth=not gpu.software)
            gpu.patterns["waves"] = gpu.upload(wave_pattern(), smooth=not gpu.software, tiling=True)
        textures = {
            **maps.textures,
            "shores": gpu.patterns[shores],
            "waves": gpu.patterns["waves"],
        }
        if "cliffs" in textures:
            if (faces := f"faces {hexagons}") not in gpu.patterns:
                gpu.patterns[faces] = gpu.upload(cliff_atlas(hexagons), smooth=not gpu.software)
            textures["faces"] = gpu.patterns[faces]
        program = gpu.program("cover", "ground", HEX=hexagons, CLIFFS="cliffs" in textures)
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
