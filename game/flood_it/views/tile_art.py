"""The picture of a tile in each of its looks, made at the exact size at which it is shown."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache, lru_cache

import numpy as np
from PIL import Image

from components.core.arrays import Bytes, Floats
from components.core.world import Colour
from game.ui import theme
from game.ui.textures import Textures

SMALLEST_WITH_GAPS, SMALLEST_WITH_RING = 12, 22  # pixels
FACE = 0.13
"""The share of a tile's height that is its block's front face."""
SHADE, BLACK, PEARL = (22, 16, 48), (0, 0, 0), (190, 202, 220)

Coat = tuple[Colour, Floats]
"""A paint, and how much of each pixel it covers."""


class TileLook(IntEnum):
    LOOSE = 0
    LIT = 1  # would be absorbed by the colour pointed at
    SUNK = 2  # what is seen of it through the water


@cache
def symbol_ink(colour: Colour) -> Colour:
    return theme.mixed(colour, theme.ink_on(colour), 0.7)


@cache
def side_of(colour: Colour) -> Colour:
    return theme.mixed(colour, SHADE, 0.42)


def water_of(colour: Colour) -> Colour:
    """Foam and light would not show on white."""
    return theme.mixed(colour, PEARL, max(min(colour) - 150, 0) / 140)


def tile_sheet(textures: Textures, colours: Sequence[Colour], pixels: int) -> Bytes:
    """A row for each look and a column for each colour, with the alpha multiplied in."""
    symbols = [textures.image(f"symbol{number}").getchannel("A") for number in range(len(colours))]
    rows = [
        [_painted(_coats(look, *its, pixels), pixels) for its in zip(colours, symbols, strict=True)]
        for look in TileLook
    ]
    return np.vstack([np.hstack(row) for row in rows])


def _coats(look: TileLook, colour: Colour, symbol: Image.Image, pixels: int) -> list[Coat]:
    if look == TileLook.LIT and pixels < SMALLEST_WITH_RING:
        # Black is the one thing that is neither foam nor a tile.
        bright = theme.mixed(colour, theme.WHITE, 0.35)
        return [(BLACK, _rounded(pixels, 0, 0, 1, 0.15)), (bright, _mark(symbol, pixels, 0.55, 0.5))]
    return (_block if pixels >= SMALLEST_WITH_GAPS else _chip)(look, colour, symbol, pixels)


def _block(look: TileLook, colour: Colour, symbol: Image.Image, pixels: int) -> list[Coat]:
    gap, line = max(0.03, 0.6 / pixels), max(0.035, 1 / pixels)
    if look == TileLook.SUNK:
        bed = 1 - _rounded(pixels, 0.02, 0.02, 0.98)
        return [(SHADE, bed * 0.045), (theme.ink_on(colour), _mark(symbol, pixels, 0.3, 0.5) * 0.19)]
    foot = 1 - gap - FACE
    whole, top = _rounded(pixels, gap, gap, 1 - gap), _rounded(pixels, gap, gap, foot)
    down = np.linspace(0, 1, pixels, dtype=np.float32)[:, None]
    mark = _mark(symbol, pixels, 0.46, (gap + foot) / 2)
    coats = [
        (side_of(colour), whole),
        (SHADE, whole * np.clip(down - 0.86, 0, 1) * 2),
        (colour, top),
        (theme.WHITE, top * np.clip(0.45 - down, 0, 1) * 0.4),
        (theme.WHITE, top * (1 - _rounded(pixels, gap + line / 2, gap + line * 1.2, foot + line)) * 0.4),
        (theme.WHITE, np.roll(mark, max(pixels // 40, 1), axis=0) * 0.3),
        (symbol_ink(colour), mark),
    ]
    if look == TileLook.LIT:
        outer, ring, inner = (
            _rounded(pixels, depth, depth, 1 - depth - FACE / 2 * (depth > 0), 0.23 - depth * 0.7)
            for depth in (0, 0.1, 0.15)
        )
        coats += [(theme.BACKGROUND, outer - ring), (theme.WHITE, ring - inner)]
    return coats


def _chip(look: TileLook, colour: Colour, symbol: Image.Image, pixels: int) -> list[Coat]:
    """Too small for gaps and corners."""
    if look == TileLook.SUNK:
        return []
    whole, face = np.ones((pixels, pixels)), np.zeros((pixels, pixels))
    face[-1], face[:-1, -1] = 0.7 * (pixels > 3), 0.3 * (pixels > 3)
    return [(colour, whole), (side_of(colour), face), (symbol_ink(colour), _mark(symbol, pixels, 0.7, 0.45))]


@lru_cache(maxsize=8)
def _rounded(pixels: int, side: float, top: float, bottom: float, radius: float = 0.21) -> Floats:
    """A rounded rectangle, in shares of the tile."""
    places = (np.arange(pixels, dtype=np.float32) + 0.5) / pixels
    across = np.maximum(np.abs(places - 0.5) - (0.5 - side - radius), 0)
    down = np.maximum(np.abs(places - (top + bottom) / 2) - ((bottom - top) / 2 - radius), 0)
    return np.asarray(np.clip((radius - np.hypot(across, down[:, None])) * pixels + 0.5, 0, 1))


def _mark(symbol: Image.Image, pixels: int, share: float, middle: float) -> Floats:
    size = pixels - 2 * int(pixels * (1 - share) / 2 + 0.25)
    sheet = Image.new("L", (pixels, pixels))
    shape = symbol.resize((size, size), Image.Resampling.HAMMING)
    sheet.paste(shape, ((pixels - size) // 2, round(pixels * middle - size / 2)))
    return np.asarray(sheet, np.float32) / 255


def _painted(coats: list[Coat], pixels: int) -> Bytes:
    planes = np.zeros((4, pixels, pixels), np.float32)
    for paint, cover in coats:
        planes += (np.array([*paint, 255], np.float32)[:, None, None] - planes) * cover
    return np.asarray(planes.round().transpose(1, 2, 0), np.uint8)
