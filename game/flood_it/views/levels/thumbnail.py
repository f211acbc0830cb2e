"""A board as the chart shows it: in small."""

import math
from collections.abc import Iterator

from PIL import Image, ImageDraw

from components.core.start import PLAYER
from components.flood_it.terrain import GAP, ROCK, WILD
from game.flood_it.levels.blueprint import Blueprint
from game.flood_it.views.lattice import places_of
from game.flood_it.views.palettes import TILE_COLOURS
from game.flood_it.views.tile_art import side_of
from game.screens.chart_map import INK, PAPER, WATER
from game.ui import theme
from game.ui.textures import Textures

WIDTH, HEIGHT, MARGIN, RIM = 512, 400, 34, 11
"""It is drawn at twice the size at which it is kept."""
LARGEST_TILE = 58
STONE = (112, 118, 134)
SPRITES = {PLAYER: "origin", WILD: "tile_wild"}


def thumbnail_of(level: Blueprint, palette: str, textures: Textures) -> Image.Image:
    image, kinds = _bed(level, INK, INK), {thing.cell: thing.kind for thing in level.things}
    pen, tile = ImageDraw.Draw(image), _tile_width(level)
    for cell, x, y in _tiles(level):
        kind = kinds.get(cell, "")
        paint = STONE if kind == ROCK else PAPER if kind == WILD else TILE_COLOURS[palette][level.tiles[cell]]
        _draw_tile(pen, level, x, y, tile - 3, side_of(paint) if kind.endswith("lock") else paint)
        if kind and kind != ROCK:
            name = SPRITES.get(kind) or "_".join(reversed(kind.split("_")))
            mark = textures.image(name).resize((round(tile),) * 2, Image.Resampling.BILINEAR)
            image.alpha_composite(mark, (round(x - tile / 2), round(y - tile / 2)))
    return image.reduce(2)


def silhouette_of(level: Blueprint) -> Image.Image:
    """For a board that is not open yet."""
    return _bed(level, theme.mixed(INK, WATER, 0.55), theme.mixed(INK, WATER, 0.84)).reduce(2)


def _bed(level: Blueprint, rim: theme.Paint, floor: theme.Paint) -> Image.Image:
    image = Image.new("RGBA", (WIDTH, HEIGHT), theme.faded(rim, 0))
    pen, tile = ImageDraw.Draw(image), _tile_width(level)
    for width, paint in ((tile + RIM, rim), (tile - 3, floor)):
        for _, x, y in _tiles(level):
            _draw_tile(pen, level, x, y, width, paint)
    return image


def _tile_width(level: Blueprint) -> float:
    xs, ys = places_of(level.geometry)
    return float(
        min((WIDTH - 2 * MARGIN) / (xs.max() + 1), (HEIGHT - 2 * MARGIN) / (ys.max() + 1), LARGEST_TILE)
    )


def _tiles(level: Blueprint) -> Iterator[tuple[int, float, float]]:
    """Each cell that is no gap, with its centre."""
    (xs, ys), tile, gaps = places_of(level.geometry), _tile_width(level), set(level.cells_of(GAP))
    xs, ys = WIDTH / 2 + (xs - xs.max() / 2) * tile, HEIGHT / 2 + (ys - ys.max() / 2) * tile
    return ((cell, xs[cell], ys[cell]) for cell in range(len(level.tiles)) if cell not in gaps)


def _draw_tile(
    pen: ImageDraw.ImageDraw, level: Blueprint, x: float, y: float, width: float, paint: theme.Paint
) -> None:
    if level.grid == "hex":
        pen.regular_polygon((x, y, width / math.sqrt(3)), 6, 30, paint)
    else:
        pen.rounded_rectangle((x - width / 2, y - width / 2, x + width / 2, y + width / 2), width / 7, paint)
