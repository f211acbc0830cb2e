"""Lists of x, y, z points that lie on a regular grid, in any order."""

import re
from collections.abc import Iterator
from statistics import mode
from typing import NamedTuple

import numpy as np

from components.core.arrays import Floats, Ints
from game.island.heightmaps import limits, table
from game.island.heightmaps.cells import Line, decimal_mark, values_of
from game.island.heightmaps.labels import cells_of, counts, width_of
from game.island.heightmaps.raster import Raster, as_heights, aspect_of, looks_like_degrees, numbers
from systems.core.errors import InputError

NAMES = [
    re.compile(rf"\W*(point.?)?({words})(?![a-z]|[\W_]?\d).*", re.IGNORECASE)
    for words in (
        "x|lon|lng|long|longitude|east|easting|col|column",
        "y|lat|latitude|north|northing|row",
        "z|h|height|elev|elevation|alt|altitude|value|dem",
    )
]
PIECE_CHARACTERS = 1 << 18
LONGEST_TABLE = 30
"""Three columns of more rows than this are points, or else a mistake."""
MOST_COLUMNS = 8
OFF_THE_GRID = 0.2  # of a cell, as coordinates are rounded
LEAST_FILLED = 0.02
SCATTERED = "its x, y, z points do not lie on a regular grid"


class Layout(NamedTuple):
    separator: str
    first_line: int
    width: int
    columns: list[int]
    """Of x, y and z."""
    names: list[str]
    """Of x and y, if they have any."""
    headings: set[str]
    is_certain: bool
    """If not, it is a table unless its points fill a grid exactly."""


def parse(text: str) -> Raster | None:
    """None if it is more likely a table with a height in every cell."""
    layout = _layout(text)
    if layout is None:
        return None
    try:
        return _gridded(_points(text, layout), layout)
    except InputError:
        if layout.is_certain:
            raise
        return None


def _layout(text: str) -> Layout | None:
    """Judged by the start of the file."""
    head = next(_pieces(text)).text
    lines = table.lines_of(head)[: 2 * limits.NOTE_LINES]
    separator = table.separator_of(lines)
    try:
        headings, rows = table.block_of(table.rows_of(lines, separator))
    except InputError:
        return None
    if not (rows := [row for row in rows if row.text.strip()]):
        return None
    # Where the heights are left empty, at sea, their column still counts.
    width = max(mode(width_of(_trimmed(row)) for row in rows), min(mode(map(width_of, rows)), 3))
    if width > MOST_COLUMNS:
        return None
    # A header is often written as a comment.
    above = head.split("\n", rows[0].number)[: rows[0].number - 1]
    titles = table.rows_of([Line(0, line.lstrip("#/ ")) for line in above], separator)
    named = next(filter(None, (_named_columns(_trimmed(title), width) for title in titles)), None)
    is_long = len(rows) > LONGEST_TABLE
    if not named and (width < 3 or (not is_long and (width > 3 or len(rows) < 4))):
        return None
    is_numbered = width > 3 and counts([cells_of(row)[0] for row in rows])
    columns, names = named or ([1, 2, 3] if is_numbered else [0, 1, 2], [])
    is_certain = bool(named) or (is_long and width == 3)
    return Layout(separator, rows[0].number, width, columns, names, {it.text for it in headings}, is_certain)


def _named_columns(title: Line, width: int) -> tuple[list[int], list[str]] | None:
    cells = cells_of(title)
    x, y, z = ([place for place, cell in enumerate(cells) if name.fullmatch(cell)] for name in NAMES)
    if not x or not y:
        return None
    if width == len(cells) == 2:
        raise InputError("its points have an x and a y, but no height")
    z = z or [place for place in range(width) if place not in x + y and width == 3]
    columns = [x[0], y[0], *z[:1]]
    return (columns, [cells[x[0]], cells[y[0]]]) if z and max(columns) < width <= len(cells) else None


def _trimmed(row: Line) -> Line:
    """Less the empty cells that a spreadsheet leaves at its end."""
    return Line(row.number, row.text.rstrip("\t"))


def _pieces(text: str) -> Iterator[Line]:
    """Runs of whole lines, each with the number of its first: a list of them all would take gigabytes."""
    start, number = 0, 1
    while start <= len(text):
        end = text.find("\n", start + PIECE_CHARACTERS)
        piece = text[start : len(text) if end < 0 else end]
        yield Line(number, piece)
        start, number = start + len(piece) + 1, number + piece.count("\n") + 1


def _points(text: str, layout: Layout) -> Floats:
    """As [point, x y z]."""
    if text.count("\n") > limits.POINT_LINES:
        raise InputError(f"too many points: the limit is {limits.POINT_LINES:,}")
    pieces = [_cells(piece, layout) for piece in _pieces(text)]
    pieces = [(lines, cells) for lines, cells in pieces if cells]
    decimal = decimal_mark([Line(lines[0], cells) for lines, cells in pieces], layout.separator == ";")
    return np.concatenate([_values(lines, cells, decimal) for lines, cells in pieces]).reshape(-1, 3)


def _cells(piece: Line, layout: Layout) -> tuple[Ints, str]:
    """The numbers of the lines that hold points, and all their x, y and z with tabs between."""
    lines, cells, (x, y, z) = list[int](), list[str](), layout.columns
    for row in table.rows_of(table.lines_of(piece.text, piece.number), layout.separator):
        if row.number < layout.first_line or row.text in layout.headings:
            continue
        its = cells_of(row)
        if len(its) != layout.width or not (its[x] and its[y] and its[x][-1].isdigit()):
            if not row.text.strip() or table.is_footnote(row):
                continue
            if len(its) < layout.width or any(its[layout.width :]):
                raise InputError(
                    f"line {row.number} has {len(its)} cells, but other points have {layout.width}"
                )
        lines.append(row.number)
        cells += its[x], its[y], its[z]
    return np.array(lines), "\t".join(cells)


def _values(lines: Ints, text: str, decimal: str) -> Floats:
    cells = text.split("\t")
    try:
        values = values_of(cells, decimal, 0)
    except InputError:  # again by lines, to name the one at fault
        values = np.concatenate(
            [values_of(cells[3 * n : 3 * n + 3], decimal, it) for n, it in enumerate(lines)]
        )
    if len(unplaced := lines[np.isnan(values.reshape(-1, 3)[:, :2]).any(axis=1)]):
        raise InputError(f"line {unplaced[0]}: a point has no x or no y")
    return values


def _gridded(points: Floats, layout: Layout) -> Raster:
    xs, ys, zs = points.T
    (columns, width), (rows, height) = _places(xs, "x"), _places(ys, "y")
    across, down = int(columns.max()) + 1, int(rows.max()) + 1
    if len(points) < (LEAST_FILLED if layout.is_certain else 1) * across * down:
        raise InputError(f"{SCATTERED}: they fill too little of one")
    limits.check_extent(across, down, limits.TEXT_CELLS)
    if not (layout.names and "row" in layout.names[1].lower()):
        rows = down - 1 - rows
    grid = np.full((down, across), np.nan)
    grid[rows, columns] = zs
    if len(twice := np.flatnonzero((grid[rows, columns] != zs) & ~np.isnan(zs))):
        raise InputError(
            f"the point at x {xs[twice[0]]:.10g}, y {ys[twice[0]]:.10g} has two different heights"
        )
    latitude = float(ys.min() + ys.max()) / 2
    is_latitude = bool(layout.names) and "lat" in layout.names[1].lower()
    in_degrees = is_latitude or looks_like_degrees(xs[0], latitude, height)
    return numbers(
        as_heights(grid), aspect_of(width, height, latitude if in_degrees else None), has_voids=True
    )


def _places(coordinates: Floats, axis: str) -> tuple[Ints, float]:
    """Each one's column or row, and the spacing."""
    distinct = np.unique(coordinates)
    if len(distinct) < 2:
        raise InputError(f"a list of x, y, z points needs at least two values of {axis}")
    with np.errstate(all="ignore"):
        gaps, span = np.diff(distinct), distinct[-1] - distinct[0]
        gaps = gaps[gaps > span / (10 * limits.SIDE)]  # any less is the same place, rounded another way
        single = gaps[gaps < 1.5 * np.quantile(gaps, 0.25, method="lower")] if len(gaps) else gaps
        steps = np.rint(gaps / single.mean()).sum() if len(single) else np.nan
        places = (coordinates - distinct[0]) / span * steps
        if not np.abs(places - np.rint(places)).max() <= OFF_THE_GRID:
            raise InputError(f"{SCATTERED}: their {axis} values are unevenly spaced")
    return np.rint(places).astype(np.intp), float(span / steps)
