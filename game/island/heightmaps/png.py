"""A PNG's pixels at their full depth, which Pillow alone does not keep."""

from io import BytesIO

import numpy as np
from PIL.PngImagePlugin import PngImageFile

from components.core.arrays import Ints
from game.island.heightmaps import limits
from game.island.heightmaps.pixels import Pixels

# Pillow keeps only the high bytes of 16-bit colour. Decoding it again as little-endian gives the low ones.
LOW_BYTE_LAYOUTS = {"RGB;16B": "RGB;16L", "RGBA;16B": "RGBA;16L"}
# Pillow stretches shallow greys to 8 bits, but not the grey that stands for transparent.
GREY_STRETCH = {"L;2": 85, "L;4": 17}


def pixels_of(data: bytes) -> Pixels:
    with PngImageFile(BytesIO(data)) as image:
        limits.check_extent(image.width, image.height, limits.PIXELS)
        layout, transparent = str(image.tile[0].args), image.info.get("transparency")
        image.verify()
    pixels = Pixels.of(_channels(data, layout))
    if pixels.alpha is None and transparent is not None:
        is_shown = (pixels.colours != np.multiply(transparent, GREY_STRETCH.get(layout, 1))).any(axis=2)
        return pixels._replace(alpha=is_shown * np.uint8(255))
    return pixels


def _channels(data: bytes, layout: str) -> Ints:
    """Grey or RGB, then alpha if there is any, at the file's full depth."""
    if layout == "LA;16B":
        return _decode(data, "RGBA").view(">u2")
    if layout in LOW_BYTE_LAYOUTS:
        channels = _decode(data, layout).astype(np.uint16)
        channels <<= 8
        channels |= _decode(data, LOW_BYTE_LAYOUTS[layout])
        return channels
    return _decode(data, layout)


def _decode(data: bytes, layout: str) -> Ints:
    with PngImageFile(BytesIO(data)) as image:
        image.tile = [tile._replace(args=layout) for tile in image.tile]
        plain_mode = {"P": "RGBA", "1": "L"}.get(image.mode)
        return np.asarray(image.convert(plain_mode) if plain_mode else image)
