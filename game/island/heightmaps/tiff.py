"""TIFF and GeoTIFF.

Pillow refuses 64-bit floats and several bands, and misreads compressed big-endian numbers. So here it only
reads the tags and undoes the compression, and numpy makes numbers of the bytes.
"""

import math
from dataclasses import replace
from io import BytesIO
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PIL import TiffImagePlugin as Tag
from PIL.TiffImagePlugin import ImageFileDirectory_v2 as Tags

from components.core.arrays import Bytes
from game.island.heightmaps import geotags, limits, pictures
from game.island.heightmaps.raster import BRIGHTNESS, Raster, as_heights, numbers
from systems.core.errors import InputError

SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
GREY, RGB = 1, 2
LOSSLESS = {1, 5, 8, 32773, 32946, 34925}  # none, LZW, Deflate, PackBits, Deflate again, LZMA
FOR_PICTURES = {2, 3, 4, 6, 7}  # fax and JPEG
UNREADABLE = {34712: "JPEG 2000", 34887: "LERC", 50000: "Zstandard", 50001: "WebP", 50002: "JPEG XL"}
SAMPLE_KINDS = {1: "u", 2: "i", 3: "f"}
DIFFERENCES, FLOAT_DIFFERENCES = 2, 3


class Blocks(NamedTuple):
    """The strips or tiles of the first band."""

    width: int
    height: int
    across: int
    down: int
    bands: int  # that each holds
    offsets: tuple[int, ...]
    lengths: tuple[int, ...]


def is_tiff(data: bytes) -> bool:
    return data.startswith(SIGNATURES)


def read(data: bytes) -> Raster:
    with pictures.decoding("TIFF"):
        tags = _tags_of(data)
        width, height, compression = tags[Tag.IMAGEWIDTH], tags[Tag.IMAGELENGTH], tags.get(Tag.COMPRESSION, 1)
        limits.check_extent(width, height, limits.PIXELS)
        if compression not in LOSSLESS | FOR_PICTURES:
            name = UNREADABLE.get(compression, f"method {compression}")
            raise InputError(f"its compression, {name}, cannot be read; save it with Deflate or LZW")
        aspect = geotags.aspect(tags, height)
        if _is_picture(tags):
            return replace(pictures.read(data, "TIFF"), aspect=aspect)
        samples, is_written = _samples(data, tags)
        if tags.get(Tag.PHOTOMETRIC_INTERPRETATION, GREY) >= RGB and samples.dtype == np.uint16:
            # Editors save grey as colour too. Then one band has it all, and Pillow only the top 8 bits.
            picture = pictures.read(data, "TIFF")
            if (np.abs(picture.decoders[BRIGHTNESS]() - (samples >> 8)) > 1).any():
                return replace(picture, aspect=aspect)
        heights = as_heights(samples, geotags.no_data(tags))
        heights[~is_written] = np.nan
        return numbers(geotags.as_on_the_ground(heights, tags), aspect, has_voids=True)


def _tags_of(data: bytes) -> Tags:
    is_big = b"+" in data[:4]
    # Pillow knows a BigTIFF only by its little-endian signature.
    tags = Tags(b"II+\0" + data[4:16] if is_big else data[:8], prefix=data[:2])
    file = BytesIO(data)
    file.seek(min(tags.next, len(data)))
    tags.load(file)
    return tags


def _is_picture(tags: Tags) -> bool:
    """Rather than a grid of numbers. Plain 8-bit grey may be a drawing, as it may in any other format."""
    bits, kind = tags.get(Tag.BITSPERSAMPLE, (1,))[0], tags.get(Tag.SAMPLEFORMAT, (1,))[0]
    colours = tags.get(Tag.PHOTOMETRIC_INTERPRETATION, GREY)
    if tags.get(Tag.COMPRESSION, 1) in FOR_PICTURES or bits < 8:
        return True
    return bool(kind == 1 and bits == 8 and (colours != GREY or not geotags.is_map(tags)))


def _blocks_of(tags: Tags) -> Blocks:
    width, height = tags[Tag.IMAGEWIDTH], tags[Tag.IMAGELENGTH]
    if Tag.TILEWIDTH in tags:
        size, places = (tags[Tag.TILEWIDTH], tags[Tag.TILELENGTH]), (Tag.TILEOFFSETS, Tag.TILEBYTECOUNTS)
    else:
        size = width, min(tags.get(Tag.ROWSPERSTRIP, height), height)
        places = Tag.STRIPOFFSETS, Tag.STRIPBYTECOUNTS
    if min(width, height, *size) < 1:
        raise ValueError("no extent")
    across, down = math.ceil(width / size[0]), math.ceil(height / size[1])
    bands = tags.get(Tag.SAMPLESPERPIXEL, 1) if tags.get(Tag.PLANAR_CONFIGURATION, 1) == 1 else 1
    offsets, lengths = (tuple(tags[place][: across * down]) for place in places)
    return Blocks(*size, across, down, bands, offsets, lengths)


def _samples(data: bytes, tags: Tags) -> tuple[NDArray[Any], NDArray[np.bool_]]:
    """The first band, and where it has been written: a sparse file leaves out its empty blocks."""
    bits, kind = tags[Tag.BITSPERSAMPLE][0], SAMPLE_KINDS.get(tags.get(Tag.SAMPLEFORMAT, (1,))[0])
    if kind is None or bits not in (8, 16, 32, 64) or (kind, bits) == ("f", 8):
        raise InputError(f"its {bits}-bit samples cannot be read; save it as 16-bit or as 32-bit floats")
    sample = np.dtype(f"{'<' if tags.prefix == b'II' else '>'}{kind}{bits // 8}")
    blocks, width, height = _blocks_of(tags), tags[Tag.IMAGEWIDTH], tags[Tag.IMAGELENGTH]
    row_bytes, count = blocks.width * blocks.bands * sample.itemsize, blocks.across * blocks.down
    if row_bytes * blocks.height * count > limits.TIFF_SAMPLE_BYTES:
        raise InputError(f"it unpacks to too much: the limit is {limits.TIFF_SAMPLE_BYTES:,} bytes")
    is_written = np.array(blocks.lengths) > 0
    rows = np.repeat(is_written, blocks.height)
    if Tag.TILEWIDTH not in tags:
        rows[height:] = False  # the last strip is short
    packed = _unpacked(data, tags.get(Tag.COMPRESSION, 1), blocks, row_bytes, int(rows.sum()))
    stack = np.zeros((count * blocks.height, blocks.width), sample.newbyteorder("="))
    stack[rows] = _unpredicted(packed, sample, blocks.bands, tags.get(Tag.PREDICTOR, 1))

    def laid_out(layer: NDArray[Any]) -> NDArray[Any]:
        tiles = layer.reshape(blocks.down, blocks.across, blocks.height, blocks.width).swapaxes(1, 2)
        return tiles.reshape(blocks.down * blocks.height, -1)[:height, :width]

    return laid_out(stack), laid_out(np.repeat(rows, blocks.width))


def _unpacked(data: bytes, compression: int, blocks: Blocks, row_bytes: int, rows: int) -> Bytes:
    """The blocks' bytes, one under another: Pillow is given them as the strips of a plain 8-bit picture."""
    if not rows:
        return np.empty((0, row_bytes), np.uint8)
    places = [it for it in zip(blocks.offsets, blocks.lengths, strict=True) if it[1]]
    if any(offset + length > len(data) for offset, length in places):
        raise EOFError
    channels, plain = math.gcd(row_bytes, 4), Tags()
    plain[Tag.IMAGEWIDTH], plain[Tag.IMAGELENGTH] = row_bytes // channels, rows
    plain[Tag.SAMPLESPERPIXEL], plain[Tag.BITSPERSAMPLE] = channels, (8,) * channels
    plain[Tag.PHOTOMETRIC_INTERPRETATION] = RGB if channels == 4 else GREY
    if channels > 1:
        plain[Tag.EXTRASAMPLES] = (2,)  # alpha that is not multiplied in
    plain[Tag.COMPRESSION], plain[Tag.ROWSPERSTRIP] = compression, blocks.height
    # Pillow counts the offsets that it writes from the end of the tags, where the whole file is put.
    plain[Tag.STRIPOFFSETS], plain[Tag.STRIPBYTECOUNTS] = zip(*places, strict=True)
    file = BytesIO(b"II*\0\x08\0\0\0" + plain.tobytes(8) + data)
    with Image.open(file, formats=["TIFF"]) as image:
        return np.asarray(image).reshape(rows, row_bytes)


def _unpredicted(packed: Bytes, sample: np.dtype[Any], bands: int, predictor: int) -> NDArray[Any]:
    """The first band. A predictor stores each number, or each byte, as its step from the one before."""
    rows, size = len(packed), sample.itemsize
    width = packed.shape[1] // (bands * size)
    if predictor == FLOAT_DIFFERENCES:
        planes = np.cumsum(packed[:, ::bands], axis=1, dtype=np.uint8).reshape(rows, size, width)
        return np.ascontiguousarray(planes.swapaxes(1, 2)).view(sample.newbyteorder(">"))[..., 0]
    if predictor == DIFFERENCES:
        steps = packed.view(f"{sample.str[0]}u{size}")[:, ::bands]
        return np.cumsum(steps, axis=1, dtype=f"u{size}").view(sample.newbyteorder("="))
    return packed.view(sample)[:, ::bands]
