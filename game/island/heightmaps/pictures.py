"""Pictures of any usual format, and whether one is a heightmap, a map tile or a drawing."""

import re
import struct
import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps

from components.core.arrays import Floats
from game.island.heightmaps import drawings, limits, png
from game.island.heightmaps.pixels import Pixels
from game.island.heightmaps.raster import BRIGHTNESS, PAINTED, TERRAIN_RGB, TERRARIUM, Raster
from game.island.heightmaps.sea import edge_of, guess_sea, sample_of
from systems.core.errors import InputError

SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{12}[\x0c-\x7c]\0\0\0",
    "WEBP": rb"RIFF.{4}WEBP",
    "PPM": rb"P[2356]\s+(#.*?\n\s*)*+\d+\s+\d+\s+\d+\s",
}
"""By Pillow's names."""
HEAD_BYTES = 1024
PAPER_GRAIN, PAPER_OF_EDGE, PALE, FEWEST_INKED = 0.15, 0.9, 0.7, 8
DAMAGE = (OSError, SyntaxError, ValueError, EOFError, LookupError, TypeError, struct.error, zlib.error)


def kind_of(data: bytes) -> str | None:
    return next((kind for kind, it in SIGNATURES.items() if re.match(it, data[:HEAD_BYTES], re.DOTALL)), None)


def read(data: bytes, kind: str | None = None) -> Raster:
    kind = kind or str(kind_of(data))
    with decoding(kind):
        pixels, is_lossy = (png.pixels_of(data), False) if kind == "PNG" else _pixels_of(data, kind)
    decoders: dict[str, Callable[[], Floats]]
    decoders = {BRIGHTNESS: pixels.brightness, PAINTED: partial(drawings.heights_of, pixels, is_lossy)}
    if pixels.could_be_tile:
        decoders |= {TERRARIUM: pixels.terrarium, TERRAIN_RGB: pixels.terrain_rgb}
    is_grey = pixels.is_grey(is_lossy)
    likely = _grey_encodings(pixels) if is_grey else _colour_encodings(pixels, is_lossy)
    return Raster(decoders, likely, is_guess=not is_grey or likely[0] != BRIGHTNESS, is_lossy=is_lossy)


@contextmanager
def decoding(kind: str) -> Iterator[None]:
    """Around Pillow, which has many ways of saying that a file is bad."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(f"the {kind} is too large: the limit is {limits.PIXELS:,} pixels") from None
    except DAMAGE:
        raise InputError(f"the {kind} is damaged or cut short") from None


def _pixels_of(data: bytes, kind: str) -> tuple[Pixels, bool]:
    """The first frame, turned the way that the camera was held; and whether compression has blurred it."""
    with Image.open(BytesIO(data), formats=[kind]) as image:
        limits.check_extent(image.width, image.height, limits.PIXELS)
        is_lossy = kind == "JPEG" or "jpeg" in str(image.info.get("compression")) or _is_lossy_webp(data)
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):
            return Pixels.of(np.asarray(image).astype(np.uint16)), False
        mode = "RGBA" if image.has_transparency_data else "L" if image.mode in ("1", "L") else "RGB"
        return Pixels.of(np.asarray(image if image.mode == mode else image.convert(mode))), is_lossy


def _is_lossy_webp(data: bytes) -> bool:
    place = 12 if data[8:12] == b"WEBP" else len(data)
    while (chunk := data[place : place + 4]) not in (b"", b"VP8 ", b"VP8L"):
        place += 8 + (int.from_bytes(data[place + 4 : place + 8], "little") + 1) // 2 * 2
    return chunk == b"VP8 "


def _grey_encodings(pixels: Pixels) -> tuple[str, ...]:
    """A heightmap, unless it is darker than its background, as ink is on paper."""
    shades = pixels.brightness()
    if not (shades > 0).any():
        return (PAINTED, BRIGHTNESS) if 0 < np.isnan(shades).mean() < 1 else (BRIGHTNESS,)
    edge, sample, is_sea_in_doubt = np.nan_to_num(edge_of(shades)), sample_of(shades), guess_sea(shades).doubt
    paper, spread = np.median(edge), np.nanmax(shades) - np.nanmin(shades)
    is_plain = np.mean(np.abs(edge - paper) <= PAPER_GRAIN * spread) > PAPER_OF_EDGE
    is_inked = np.sum(sample < paper - spread / 4) > max(np.sum(sample > paper + spread / 8), FEWEST_INKED)
    # On a darker background, black is more likely a lake in a plateau.
    is_pale = paper > PALE * np.iinfo(pixels.colours.dtype).max
    if is_plain and is_inked and (is_pale or is_sea_in_doubt):
        return PAINTED, BRIGHTNESS
    return (BRIGHTNESS, PAINTED) if is_sea_in_doubt else (BRIGHTNESS,)


def _colour_encodings(pixels: Pixels, is_lossy: bool) -> tuple[str, ...]:
    may_be_tile = pixels.could_be_tile and not is_lossy
    if may_be_tile and pixels.is_terrain_rgb():
        return TERRAIN_RGB, PAINTED, BRIGHTNESS
    if may_be_tile and pixels.is_terrarium():
        return TERRARIUM, PAINTED, BRIGHTNESS
    tiles = (TERRARIUM,) if pixels.could_be_tile and pixels.has_terrarium_reds() else ()
    return (
        (PAINTED, BRIGHTNESS, *tiles) if drawings.has_painted_sea(pixels) else (BRIGHTNESS, PAINTED, *tiles)
    )
