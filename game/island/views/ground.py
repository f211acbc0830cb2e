"""Draws each pane's ground: the land's picture, the sea over it, and the plants over both."""

from collections.abc import Callable, Sequence
from functools import partial

from arcade.gl import Framebuffer

from components.island.ground import FOOT
from game.island.scenery.ground_colours import scales_picture
from game.island.scenery.layout import row_height
from game.island.scenery.patterns import WAVE_PIXELS, wave_pattern
from game.island.views.camera import Camera
from game.island.views.kept_ground import MARGIN, KeptGround, Shade
from game.island.views.landscape import Landscape
from game.island.views.plants import Plants
from game.island.views.relief_picture import ReliefPicture
from game.island.views.renewal import Renewal
from game.island.views.water_texture import WaterTexture
from game.ui.canvas import Canvas
from game.ui.gpu import Box
from game.ui.rect import Rect
from game.ui.uniforms import given
from systems.island.cliffs import HIGHEST_STEP

SWAY = 0.012  # cells for each foot of a plant's height

Renew = Callable[[], None]


class GroundView:
    def __init__(self) -> None:
        self._panes: dict[int, _Pane] = {}

    def draw(self, canvas: Canvas, cameras: Sequence[Camera], landscape: Landscape) -> None:
        """All are shown before any is renewed: a software renderer finishes its drawing before it copies."""
        renewals = [self._show(number, canvas, camera, landscape) for number, camera in enumerate(cameras)]
        for renew in renewals:
            renew()
        canvas.gpu.hurry()

    def _show(self, number: int, canvas: Canvas, camera: Camera, landscape: Landscape) -> Renew:
        box, zoom = canvas.box_of(camera.rect), camera.zoom * canvas.scale
        # On whole pixels, so that the pictures are never resampled.
        left, top = (round(side * zoom) / zoom for side in camera.seen[:2])
        pixels, pane = (box[2] + 4 * MARGIN, box[3] + 4 * MARGIN), self._panes.get(number)
        if not (pane and pane.serves(landscape, pixels, zoom)):
            pane = self._panes[number] = _Pane(canvas, landscape, pixels, zoom)
        return pane.show(box, Rect(left, top, box[2] / zoom, box[3] / zoom))


class _Pane:
    """The pictures and maps for one island at one zoom."""

    def __init__(self, canvas: Canvas, landscape: Landscape, pixels: tuple[int, int], zoom: float) -> None:
        self._canvas, self._landscape, self._pixels, self._zoom = canvas, landscape, pixels, zoom
        self.relief, self._water = (
            ReliefPicture(canvas.gpu, pixels, zoom, canvas.scale),
            WaterTexture(canvas.gpu),
        )
        self._plants = Plants(canvas, landscape.decor, zoom)
        self._kept: tuple[KeptGround, Renewal] | None = None
        self._kept_for: object = None
        self._pictures: list[Framebuffer] = []

    def serves(self, landscape: Landscape, pixels: tuple[int, int], zoom: float) -> bool:
        fits = pixels[0] <= self._pixels[0] and pixels[1] <= self._pixels[1]
        return fits and landscape is self._landscape and zoom == self._zoom

    def show(self, box: Box, seen: Rect) -> Renew:
        """A fast machine shades it all in every frame. A slow one copies a picture, and renews a part."""
        canvas, landscape, leisure = self._canvas, self._landscape, self._canvas.leisure
        if landscape.is_new or not landscape.is_sparing or self._kept_for != (box, landscape.palette):
            self._kept, self._kept_for = None, (box, landscape.palette)
        needed = seen.inset(-2 * MARGIN / self._zoom)
        leisure.is_taken |= self._water.cover(needed, landscape)
        recentres = bool(self._kept and self._kept[0].is_near_its_edge(seen) and leisure.take())
        if self._kept:
            self._kept[1].ask_for_time(leisure)
        redrawn, shade = self.relief.cover(needed, landscape, leisure), self._shader()
        if not landscape.is_sparing:
            shade(box, seen)
            return lambda: None
        if not self._kept:
            kept, redrawn = KeptGround(canvas.gpu, box, seen, shade, self._pictures), []
            self._kept = kept, Renewal(kept, landscape, box[2] / canvas.pixels[0])
        kept, renewal = self._kept
        leisure.is_taken |= kept.show(box, seen, shade, recentre=recentres)
        return partial(renewal.renew, shade, seen, redrawn, leisure)

    def _shader(self) -> Shade:
        gpu, landscape = self._canvas.gpu, self._landscape
        shared: dict[str, object] = {
            "water": self._water.texture,
            "water_block": self._water.block,
            "shallows": _shares(landscape.palette.shallows),
            "tint": landscape.tint,
            "grey": landscape.grey,
        }
        ground, wind = (
            shared | self._ground_values(),
            (0, 0) if landscape.is_sparing else (landscape.time, SWAY),
        )
        if has_plants := not landscape.relief.is_flat:
            self._plants.lay_out(landscape, self._water.block)

        def shade(box: Box, area: Rect) -> None:
            gpu.shade(box, given(gpu.program("cover", "ground"), {**ground, "area": area}))
            if has_plants:
                self._plants.draw(box, area, {**shared, "level": landscape.waterline.level, "wind": wind})

        return shade

    def _ground_values(self) -> dict[str, object]:
        gpu, landscape = self._canvas.gpu, self._landscape
        terrain, palette = landscape.terrain, landscape.palette
        if "waves" not in gpu.patterns:
            # Blending texels costs a software renderer twice as much as picking one.
            gpu.patterns["waves"] = gpu.upload(wave_pattern(), smooth=not gpu.software, tiling=True)
        if (scales := f"scales {palette.name} {terrain.climb > 0}") not in gpu.patterns:
            gpu.patterns[scales] = gpu.upload(scales_picture(palette, terrain.climb > 0), smooth=False)
        return {
            "paint": self.relief.paint,
            "places": self.relief.places,
            "span": self.relief.span,
            "row": row_height(terrain.geometry),
            "scales": gpu.patterns[scales],
            "waves": gpu.patterns["waves"],
            "wave_scale": self._zoom / self._canvas.scale / WAVE_PIXELS,
            "tide": (landscape.waterline.level, max(terrain.peak / FOOT, 1), terrain.climb or HIGHEST_STEP),
            "ocean": _shares(palette.ocean),
            "sand": _shares(landscape.decor.sand),
            "time": landscape.time,
        }


def _shares(colour: tuple[int, int, int]) -> tuple[float, ...]:
    return tuple(part / 255 for part in colour)
