"""What every format's reader gives: the ways in which its file could be read as heights."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.core.arrays import Floats
from game.island.heightmaps import limits
from systems.core.errors import InputError


class Wording(NamedTuple):
    label: str
    about: str


NUMBERS = "numbers"
BRIGHTNESS, PAINTED, TERRARIUM, TERRAIN_RGB = "brightness", "painted", "terrarium", "terrain-rgb"
ENCODINGS = {
    BRIGHTNESS: Wording("Brightness", "a picture whose brightness is height"),
    PAINTED: Wording("Drawing", "a drawing, with land that rises from the coast"),
    TERRARIUM: Wording("Terrarium", "a Terrarium map tile, in metres"),
    TERRAIN_RGB: Wording("Terrain-RGB", "a Terrain-RGB map tile, in metres"),
    "uint8": Wording("8-bit", "bare 8-bit numbers"),
    "uint16-le": Wording("Little-endian", "bare 16-bit numbers, little-endian"),
    "uint16-be": Wording("Big-endian", "bare 16-bit numbers, big-endian"),
    "int16-le": Wording("Signed little-endian", "bare signed 16-bit numbers, little-endian"),
    "int16-be": Wording("Signed big-endian", "bare signed 16-bit numbers, big-endian"),
    "float32-le": Wording("Floats", "bare 32-bit floats, little-endian"),
    "float32-be": Wording("Big-endian floats", "bare 32-bit floats, big-endian"),
}
"""Those that a file does not state. The commands and `game.api` take these names, so they never change."""
BEYOND_ANY_HEIGHT = 1e30
"""Programs mark missing values with the largest float that they have."""
FINEST_METRES = 0.1
"""A cell of less than this, at a place that could be a longitude and latitude, is measured in degrees."""
MOST_STRETCH = 1000


@dataclass(frozen=True)
class Raster:
    decoders: Mapping[str, Callable[[], Floats]]
    """By encoding. Each gives heights as [y, x], north first, with NaN where there are none."""
    likely: tuple[str, ...]
    """The encodings that are worth offering, with the likeliest first."""
    is_guess: bool = False
    aspect: float = 1
    """A cell's width over its height."""
    is_lossy: bool = False
    has_voids: bool = False
    """Whether what is missing may be a gap in a survey, and not the sea."""
    remarks: tuple[str, ...] = ()


def numbers(values: Floats, aspect: float = 1, *, has_voids: bool = False) -> Raster:
    """For a file that says how it is to be read."""
    return Raster({NUMBERS: lambda: values}, (NUMBERS,), aspect=aspect, has_voids=has_voids)


def as_heights(samples: NDArray[Any], missing: float = math.nan) -> Floats:
    """As precise as a table's, so that both give the same game, unless that would take too much memory."""
    with np.errstate(all="ignore"):
        heights: Floats = samples.astype(precision_for(samples.size))
        heights[(samples == missing) | ~(np.abs(heights) < BEYOND_ANY_HEIGHT)] = np.nan
    return heights


def precision_for(cells: int) -> type[np.floating[Any]]:
    return np.float64 if cells <= limits.TEXT_CELLS else np.float32


def aspect_of(width: float, height: float, latitude: float | None = None) -> float:
    """Of a cell. With a latitude its sides are in degrees, and those of longitude shrink toward the poles."""
    aspect = abs(width / height) if height else 0
    if latitude is not None and abs(latitude) < 90:
        aspect *= math.cos(math.radians(latitude))
    if not 1 / MOST_STRETCH <= aspect <= MOST_STRETCH:
        raise InputError(f"its cells cannot be {abs(width):g} wide and {abs(height):g} tall")
    return round(aspect, 3)


def looks_like_degrees(x: float, y: float, cell: float) -> bool:
    return abs(cell) < FINEST_METRES and abs(x) <= 360 and abs(y) <= 90
