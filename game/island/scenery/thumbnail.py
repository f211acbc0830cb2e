"""An island as a small picture with no sea round it, for a chart."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from components.core.arrays import Floats
from components.island.ground import FOOT
from game.engine.run import Run
from game.island.bridges import bridges_of
from game.island.scenery.decking import decking_of
from game.island.scenery.layout import cells_at, row_height
from game.island.scenery.palettes import PALETTES
from game.island.scenery.terrain import Terrain

WIDTH = 512
MARGIN = 2  # cells
INK, SAND, CLIFF, SHALLOWS, FAINT = (
    (38, 62, 84),
    (244, 226, 170),
    (112, 84, 70),
    (128, 206, 226),
    (128, 160, 166),
)


UNCHARTED, PLANKS = (222, 228, 208), (214, 150, 84)


def thumbnail(terrain: Terrain, *, is_charted: bool = True, bridges: Sequence[Floats] = ()) -> Image.Image:
    """One that is not yet charted is only a faint outline. A bridge is a line, as [axis, point] in cells."""
    geometry, tall = terrain.geometry, row_height(terrain.geometry)
    zoom = WIDTH / (geometry.width + 2 * MARGIN)
    xs = (np.arange(WIDTH) + 0.5) / zoom - MARGIN
    ys = (np.arange(round((geometry.height * tall + 2 * MARGIN) * zoom)) + 0.5) / zoom - MARGIN
    patch = terrain.patch(*cells_at(geometry, *np.meshgrid(xs, ys)))
    land = _blurred(~patch.flooded, zoom * 0.3)
    picture = Image.new("RGBA", land.shape[::-1], (*(SHALLOWS if is_charted else FAINT), 0))
    if not is_charted:
        _lay(picture, FAINT, _beyond(land, 0.28))
        _lay(picture, UNCHARTED, _beyond(land, 0.6))
        return picture
    feet = _blurred(patch.surface / terrain.peak, zoom * 0.3) * terrain.peak / FOOT
    down, across = np.array(np.gradient(feet))
    _lay(picture, SHALLOWS, np.minimum(_blurred(patch.heights > 0, zoom * 0.8) * 3, 0.85))
    _lay(picture, INK, _beyond(land, 0.24))
    _lay(picture, SAND, _beyond(land, 0.46))
    light = 1 + np.clip((down + across) * zoom * 0.06, -0.28, 0.16)
    _lay(picture, _greens(terrain, feet) * light[..., None], _beyond(land, 0.9))
    if terrain.climb:
        _lay(
            picture,
            CLIFF,
            _beyond(np.hypot(down, across) * zoom / (3 * terrain.climb), 0.5) * _beyond(land, 0.46),
        )
    for line, (colour, width) in product(bridges, ((INK, 1.2), (PLANKS, 0.7))):
        points = ((line.T + MARGIN) * zoom).ravel().tolist()
        ImageDraw.Draw(picture).line(points, colour, round(width * zoom), "curve")
    return picture


def thumbnail_of(run: Run, *, is_charted: bool = True) -> Image.Image:
    lines = [decking_of(run.world.geometry, run.start, it).line for it in bridges_of(run.world)]
    return thumbnail(Terrain.of(run), is_charted=is_charted, bridges=lines)


def _greens(terrain: Terrain, feet: Floats) -> Floats:
    stops, colours = zip(*PALETTES["standard"].above, strict=True)
    share = (feet - terrain.level) / (terrain.peak / FOOT) * 0.8
    return np.stack([np.interp(share, stops, channel) for channel in zip(*colours, strict=True)], -1)


def _blurred(shares: object, pixels: float) -> Floats:
    grey = Image.fromarray((np.clip(np.asarray(shares, np.float32), 0, 1) * 255).astype(np.uint8))
    return np.asarray(grey.filter(ImageFilter.GaussianBlur(pixels)), np.float32) / 255


def _beyond(shares: Floats, threshold: float) -> Floats:
    """From 0 to 1, with a soft edge."""
    return np.asarray(np.clip((shares - threshold) * 10 + 0.5, 0, 1))


def _lay(picture: Image.Image, colours: object, opacity: Floats) -> None:
    layer = np.empty((*opacity.shape, 4), np.uint8)
    layer[..., :3], layer[..., 3] = np.clip(np.asarray(colours), 0, 255), opacity * 255
    picture.alpha_composite(Image.fromarray(layer))
