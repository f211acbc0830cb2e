"""Where cells lie on the plane, in cell widths from the top-left corner."""

import numpy as np

from components.core.arrays import Floats, Ints
from systems.core.geometry import HEX_ROW, Geometry, HexGeometry

Point = tuple[float, float]


def row_height(geometry: Geometry) -> float:
    return HEX_ROW if isinstance(geometry, HexGeometry) else 1.0


def centre_of(geometry: Geometry, cell: int) -> Point:
    y, x = divmod(int(cell), geometry.width)
    return (
        (x + 0.5 + y % 2 / 2, (y + 0.5) * HEX_ROW)
        if isinstance(geometry, HexGeometry)
        else (x + 0.5, y + 0.5)
    )


def centres_of(geometry: Geometry, cells: Ints) -> tuple[Floats, Floats]:
    xs, ys = geometry.xs[cells] + 0.5, geometry.ys[cells]
    return xs + (ys % 2 / 2 if isinstance(geometry, HexGeometry) else 0), (ys + 0.5) * row_height(geometry)


def cells_at(geometry: Geometry, xs: Floats, ys: Floats) -> tuple[Ints, Ints]:
    """The column and row under each point, which may be off the board."""
    if not isinstance(geometry, HexGeometry):
        return np.floor(xs).astype(np.intp), np.floor(ys).astype(np.intp)
    upper = np.floor(ys / HEX_ROW - 0.5)
    rows = np.stack([upper, upper + 1])
    columns = np.floor(xs - rows % 2 / 2)
    gaps = (columns + 0.5 + rows % 2 / 2 - xs) ** 2 + ((rows + 0.5) * HEX_ROW - ys) ** 2
    nearer = gaps[1] < gaps[0]
    return np.where(nearer, columns[1], columns[0]).astype(np.intp), (upper + nearer).astype(np.intp)
