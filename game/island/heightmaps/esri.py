"""ESRI ASCII grids: a header of named values, then the heights, wrapped in any way."""

import re
from collections.abc import Iterator

import numpy as np

from game.island.heightmaps import limits
from game.island.heightmaps.cells import Line, decimal_mark, guess_value, quoted, values_of
from game.island.heightmaps.raster import Raster, aspect_of, looks_like_degrees, numbers
from systems.core.errors import InputError

HEADER_CHARACTERS = 8192
HEADER_LINE = re.compile(
    r"^[ \t\"]*(?P<key>ncols|nrows|[xy]ll(?:corner|center)|cellsize|d[xy]|nodata(?:_value)?|byteorder)\b"
    r"\"?(?P<separator>[^\w\n.*+−-]*)(?P<value>.*)$",
    re.IGNORECASE | re.MULTILINE,
)
PIECE = re.compile(r"\S[^\n]{0,65536}\S{0,400}")  # a line, or part of a very long one
NO_DATA_TOLERANCE = 1e-6  # headers often round it differently from the cells


def is_grid(text: str) -> bool:
    return any(entry["key"].lower() in ("ncols", "nrows") for entry in _header(text))


def parse(text: str) -> Raster:
    entries = _header(text)
    header = {
        entry["key"].lower().removesuffix("_value"): entry["value"].strip(' \t\xa0",;') for entry in entries
    }
    width, height = _count(header, "ncols"), _count(header, "nrows")
    limits.check_extent(width, height, limits.TEXT_CELLS)
    # A grid that has been through a spreadsheet has that program's separator throughout.
    for separator in set(entries[0]["separator"]) & set(",;") | {'"'}:
        text = text.replace(separator, " ")
    body = _Body(text, entries[-1].end())
    no_data = header.get("nodata", "nan")
    decimal = decimal_mark(body, points_may_group=False)

    values, filled = np.empty(width * height), 0
    for number, piece in body:
        row = values_of(["" if cell == no_data else cell for cell in piece.split()], decimal, number)
        if filled + len(row) > len(values):
            raise InputError(f"line {number}: more heights than the header's {width} × {height}")
        values[filled : filled + len(row)] = row
        filled += len(row)
    if filled < len(values):
        raise InputError(f"the header promises {width} × {height} heights, but there are only {filled:,}")
    if marker := guess_value(no_data):
        low, high = sorted(marker * (1 + sign * NO_DATA_TOLERANCE) for sign in (-1, 1))
        values[(low <= values) & (values <= high)] = np.nan
    return numbers(values.reshape(height, width), _aspect(header, height))


def _aspect(header: dict[str, str], rows: int) -> float:
    """From `dx` and `dy`, or from `cellsize`, after which some programs write both."""
    sizes = [header[key] for key in ("dx", "dy") if key in header] or header.get("cellsize", "").split()[:2]
    if len(sizes) < 2 and ("dx" in header or "dy" in header):
        raise InputError("the grid's header has only one of dx and dy")
    if not sizes:
        return 1
    width, height = (guess_value(size) or 0 for size in (sizes[0], sizes[-1]))
    x, y = (guess_value(header.get(f"{it}llcorner", header.get(f"{it}llcenter", ""))) or 0 for it in "xy")
    if looks_like_degrees(x, y, height) and height:
        return aspect_of(width, height, y + height * rows / 2)
    return aspect_of(width, height) if len(sizes) == 2 else 1


class _Body:
    """The lines after the header, cut from the text as they are needed."""

    def __init__(self, text: str, start: int) -> None:
        self._text, self._start = text, start

    def __iter__(self) -> Iterator[Line]:
        number, counted = 1, 0
        for piece in PIECE.finditer(self._text, self._start):
            number += self._text.count("\n", counted, piece.start())
            counted = piece.start()
            if not piece[0].startswith("#"):
                yield Line(number, piece[0])


def _header(text: str) -> list[re.Match[str]]:
    return list(HEADER_LINE.finditer(text, 0, HEADER_CHARACTERS))


def _count(header: dict[str, str], key: str) -> int:
    if key not in header:
        raise InputError(f"the grid's header has no {key}")
    count = guess_value(header[key])
    if count is None or not count.is_integer() or not 1 <= count <= limits.SIDE:
        raise InputError(f"{key} must be a whole number from 1 to {limits.SIDE:,}, not {quoted(header[key])}")
    return int(count)
