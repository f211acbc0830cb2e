"""Checks what a layer gives a brush, and puts it in one form."""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike
from PIL import ImageColor

from components.core.arrays import Floats, Ints
from components.core.world import Colour

GivenColour: TypeAlias = Sequence[int] | str


def cells_of(cells: ArrayLike, count: int) -> Ints:
    given = np.asarray(cells).ravel()
    if given.size and given.dtype.kind not in "iu":
        raise TypeError("cells must be whole numbers, one or a list; np.flatnonzero makes them from booleans")
    if given.size and not 0 <= given.min() <= given.max() < count:
        raise IndexError(f"cells are numbered from 0 to {count - 1}, not {given.min()} to {given.max()}")
    return given.astype(np.intp)


def table_of(count: int, **columns: ArrayLike) -> Floats:
    """A row for each argument, which is one number or `count` of them."""
    rows = np.empty((len(columns), count))
    for row, (name, values) in zip(rows, columns.items(), strict=True):
        try:
            row[:] = values
        except (TypeError, ValueError):
            raise ValueError(f"{name} must be a number, or a list of {count}") from None
    if not np.isfinite(rows).all():
        raise ValueError(f"{' and '.join(columns)} must be finite numbers")
    return rows


def finite(name: str, value: float) -> float:
    if not math.isfinite(value):
        raise ValueError(f"{name} must be a finite number, not {value!r}")
    return float(value)


def sprite_name(name: str) -> str:
    if not isinstance(name, str):
        raise TypeError(f"a sprite's name comes first, not {name!r}")
    return name


def colour_of(colour: GivenColour) -> Colour:
    with suppress(TypeError, ValueError):
        parts: Sequence[int] = ImageColor.getrgb(colour) if isinstance(colour, str) else colour
        red, green, blue = parts
        if 0 <= red <= 255 and 0 <= green <= 255 and 0 <= blue <= 255:
            return int(red), int(green), int(blue)
    raise ValueError(f"a colour is a name, '#rrggbb', or red, green and blue from 0 to 255; not {colour!r}")
