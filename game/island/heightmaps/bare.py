"""Squares of numbers with no header: RAW, R16 and R32 from terrain editors, and SRTM's HGT."""

import math
import re
from functools import partial
from pathlib import PurePath

import numpy as np

from components.core.arrays import Floats
from game.island.heightmaps import limits
from game.island.heightmaps.raster import Raster, as_heights, aspect_of
from systems.core.errors import InputError

LAYOUTS = {
    "uint16-le": "<u2",
    "int16-le": "<i2",
    "uint16-be": ">u2",
    "int16-be": ">i2",
    "float32-le": "<f4",
    "float32-be": ">f4",
    "uint8": "u1",
}
"""With the commoner first, which settles ties."""
SUFFIXES = (".raw", ".r8", ".r16", ".r32", ".f32", ".hgt")
SRTM, SRTM_VOID = "int16-be", -32768
SRTM_TILE = re.compile(r"([NS])(\d\d)[EW]\d{3}", re.IGNORECASE)
SNIFFED_BYTES = 4096
SAMPLED_ROWS = 64
SMALLEST_UNNAMED = 16
ROUGHEST_GROUND = 0.5
"""The step between neighbours, over a cell's distance from the mean. In noise it is about 1.4."""


def is_plain_text(data: bytes) -> bool:
    """Whether it is mostly what tables are written with, in any of the encodings of text."""
    head = data[:SNIFFED_BYTES].replace(b"\0", b"")
    is_printable = not re.search(rb"[\x01-\x08\x0e-\x19]", head)
    return not data or (
        bool(head) and is_printable and len(re.findall(rb"[\t\n\r -~]", head)) > 0.7 * len(head)
    )


def is_named_so(name: str, data: bytes) -> bool:
    is_table = is_plain_text(data) and re.search(rb"\d[ \t,;]\d.*\n.*\d[ \t,;]\d", data[: 4 * SNIFFED_BYTES])
    return name.lower().endswith(SUFFIXES) and not is_table


def looks_like_ground(data: bytes) -> bool:
    """For a file whose name does not say that it is a bare square."""
    ranked = _ranked(data)
    return (
        bool(ranked)
        and _side(data, ranked[0]) >= SMALLEST_UNNAMED
        and _steps(data, ranked[0])[1] < ROUGHEST_GROUND
    )


def read(name: str, data: bytes) -> Raster:
    decoders = {it: partial(_heights, data, it) for it in LAYOUTS if _side(data, it)}
    if not decoders:
        raise InputError(f"its {len(data):,} bytes are not a square of 8-bit, 16-bit or 32-bit numbers")
    if name.lower().endswith(".hgt") and SRTM in decoders:
        tile = SRTM_TILE.search(PurePath(name).name)
        latitude = int(tile[2]) * (1 if tile[1] in "Nn" else -1) + 0.5 if tile else None
        return Raster(decoders, (SRTM,), aspect=aspect_of(1, 1, latitude), has_voids=True)
    return Raster(decoders, tuple(_ranked(data) or decoders), is_guess=True, has_voids=True)


def _side(data: bytes, layout: str) -> int:
    """0 if the file is no square of such numbers."""
    size = np.dtype(LAYOUTS[layout]).itemsize
    side = math.isqrt(len(data) // size)
    return side if side > 1 and side * side * size == len(data) else 0


def _heights(data: bytes, layout: str, step: int = 1) -> Floats:
    side = _side(data, layout)
    limits.check_extent(side, side // step, limits.PIXELS)
    return as_heights(np.frombuffer(data, LAYOUTS[layout]).reshape(side, side)[::step], SRTM_VOID)


def _steps(data: bytes, layout: str) -> tuple[float, float]:
    """The mean step between neighbours, outright and as a share of the heights' spread.

    Both are infinite where this cannot be the layout.
    """
    rows = _heights(data, layout, _side(data, layout) // SAMPLED_ROWS + 1)
    known, steps = rows[np.isfinite(rows)], np.abs(np.diff(rows))
    steps, sizes = steps[np.isfinite(steps)], np.abs(known[known != 0])
    # Floats in the wrong order are absurdly large or small.
    if not len(steps) or not (known > 0).any() or np.mean((sizes < 1e-12) | (sizes > 1e7)) > 0.05:
        return math.inf, math.inf
    spread = np.abs(known - known.mean()).mean()
    return float(steps.mean()), float(steps.mean() / spread) if spread else 1


def _ranked(data: bytes) -> list[str]:
    """The layouts that could be the file's, with the smoothest first. Of any that agree, only the first."""
    steps = {it: _steps(data, it) for it in LAYOUTS if _side(data, it)}
    distinct = {its: it for it, its in reversed(steps.items()) if math.isfinite(its[0])}
    # Only numbers of one size can be compared outright, and a square of 16 bits is of no other size.
    measure = 0 if "int16-le" in steps else 1
    return [distinct[its] for its in sorted(distinct, key=lambda its: its[measure])]
