"""PNG heightmaps: brightness is height, and transparent pixels are sea."""

import struct
import zlib
from pathlib import Path

import numpy as np
from PIL.PngImagePlugin import PngImageFile

from components.core.arrays import Floats, Ints
from game.island.heightmaps import limits
from systems.core.errors import InputError

SIGNATURE = b"\x89PNG"
LUMA_PER_MILLE = (299, 587, 114)
DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error, zlib.error)
# Pillow keeps only the high bytes of 16-bit colour. Decoding it again as little-endian gives the low ones.
LOW_BYTE_LAYOUTS = {"RGB;16B": "RGB;16L", "RGBA;16B": "RGBA;16L"}
# Pillow stretches shallow greys to 8 bits, but not the grey that stands for transparent.
GREY_STRETCH = {"L;2": 85, "L;4": 17}


def read(path: Path) -> Floats:
    try:
        with PngImageFile(path) as image:
            limits.check_extent(image.width, image.height, limits.PNG_PIXELS)
            layout, transparent = str(image.tile[0].args), image.info.get("transparency")
            image.verify()
        channels = np.atleast_3d(_channels(path, layout))
    except InputError:
        raise
    except DAMAGE:
        raise InputError("the PNG is damaged or cut short") from None
    heights = _brightness(channels)
    if channels.shape[2] in (2, 4):
        heights[channels[..., -1] == 0] = 0
    elif transparent is not None:
        heights[(channels == np.multiply(transparent, GREY_STRETCH.get(layout, 1))).all(axis=2)] = 0
    return heights


def _channels(path: Path, layout: str) -> Ints:
    """Grey or RGB, then alpha if there is any, at the file's full depth."""
    if layout == "LA;16B":
        return _decode(path, "RGBA").view(">u2")
    if layout in LOW_BYTE_LAYOUTS:
        channels = _decode(path, layout).astype(np.uint16)
        channels <<= 8
        channels |= _decode(path, LOW_BYTE_LAYOUTS[layout])
        return channels
    return _decode(path, layout)


def _decode(path: Path, layout: str) -> Ints:
    with PngImageFile(path) as image:
        image.tile = [tile._replace(args=layout) for tile in image.tile]
        plain_mode = {"P": "RGBA", "1": "L"}.get(image.mode)
        return np.asarray(image.convert(plain_mode) if plain_mode else image)


def _brightness(channels: Ints) -> Floats:
    if channels.shape[2] < len(LUMA_PER_MILLE):
        return channels[..., 0].astype(np.float32)
    heights = np.empty(channels.shape[:2], np.float32)
    for y, row in enumerate(channels):  # by rows, to spare memory
        heights[y] = row[:, :3] @ LUMA_PER_MILLE / 1000
    return heights
