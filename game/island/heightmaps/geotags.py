"""What a GeoTIFF's tags say about its heights: which are missing, their scale, and their cells' shape."""

import math
import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from components.core.arrays import Floats
from game.island.heightmaps.raster import aspect_of, looks_like_degrees

PIXEL_SCALE, TIE_POINT, TRANSFORMATION, GEO_KEYS = 33550, 33922, 34264, 34735
GDAL_METADATA, GDAL_NO_DATA = 42112, 42113
MODEL_KEY, GEOGRAPHIC = 1024, 2
Tags = Mapping[int, Any]


def is_map(tags: Tags) -> bool:
    return any(tag in tags for tag in (PIXEL_SCALE, TRANSFORMATION, GEO_KEYS, GDAL_NO_DATA))


def no_data(tags: Tags) -> float:
    try:
        return float(tags.get(GDAL_NO_DATA, "nan").strip("\0 ").replace(",", "."))
    except ValueError:  # such as -1.#QNAN
        return math.nan


def aspect(tags: Tags, rows: int) -> float:
    west, north, width, height = _placing(tags)
    keys = tags.get(GEO_KEYS, ())
    model = dict(zip(keys[4::4], keys[7::4], strict=False)).get(MODEL_KEY)
    in_degrees = model == GEOGRAPHIC if model else looks_like_degrees(west, north, height)
    return aspect_of(width, height, north - height * rows / 2 if in_degrees else None)


def as_on_the_ground(heights: Floats, tags: Tags) -> Floats:
    """With any scale and offset applied, north at the top and west on the left."""
    for role, apply in (("scale", np.multiply), ("offset", np.add)):
        item = re.search(rf'sample="0" role="{role}">([-+.\deE]{{1,30}})<', str(tags.get(GDAL_METADATA)))
        if item and abs(number := float(item[1])) < 1e8:
            apply(heights, number, out=heights)
    _, _, width, height = _placing(tags)
    return heights[:: 1 if height > 0 else -1, :: 1 if width > 0 else -1]


def _placing(tags: Tags) -> tuple[float, float, float, float]:
    """The first cell's x and y, and how far east the next column lies and how far south the next row."""
    if matrix := tags.get(TRANSFORMATION):
        width, height = math.hypot(matrix[0], matrix[4]), math.hypot(matrix[1], matrix[5])
        return matrix[3], matrix[7], math.copysign(width, matrix[0]), math.copysign(height, -matrix[5])
    width, height = tags.get(PIXEL_SCALE, (1, 1))[:2]
    column, row, _, x, y = tags.get(TIE_POINT, (0,) * 5)[:5]
    return (x - column * width, y + row * height, width, height) if width and height else (x, y, 1, 1)
