"""Strips what surrounds a table's heights: empty margins, numbered columns and labelled rows."""

from collections import Counter

import numpy as np

from game.island.heightmaps.cells import Line, guess_value
from systems.core.errors import InputError

INDEX_NAMES = {"y", "y/x", "y\\x", "row", "index", "id", "no", "lat", "latitude", "northing", "unnamed: 0"}
SHORTEST_BARE_COUNT = 5  # 1, 2, 3 with nothing to mark it as labels is taken for heights
SPACING_TOLERANCE = 0.02  # coordinates are rounded


def cells_of(row: Line) -> list[str]:
    return row.text.split("\t")


def width_of(row: Line) -> int:
    return row.text.count("\t") + 1


def without_labels(headings: list[Line], rows: list[Line]) -> list[Line]:
    """Rows of one width that hold heights alone."""
    if len(rows) < 2:
        return rows
    rows = _squared(_with_corner(rows))
    if width_of(rows[0]) < 2:
        return rows
    top, side = cells_of(rows[0]), _first_column(rows)
    corner_is_free = not top[0] or guess_value(top[0]) is None
    if corner_is_free and _is_scale(top[1:]) and (_is_scale(side[1:]) or _are_words(side[1:])):
        return _without_first_column(rows[1:])
    if _is_bare_count(top, beside=cells_of(rows[1])):
        rows = rows[1:]

    names = [[name.lower() for name in cells_of(heading) if name] for heading in headings]
    last = [row.text.rpartition("\t")[2] for row in rows]
    if _are_words(last) or (any(line[-1] in INDEX_NAMES for line in names) and _is_scale(last)):
        rows = [Line(number, text.rpartition("\t")[0]) for number, text in rows]
    return _without_first_column(rows) if _starts_with_labels(rows, names) else rows


def _starts_with_labels(rows: list[Line], names: list[list[str]]) -> bool:
    side = _first_column(rows)
    return (
        _are_words(side)
        or (any(line[0] in INDEX_NAMES for line in names) and _is_scale(side))
        or (any(len(line) == width_of(rows[0]) - 1 for line in names) and counts(side))
        or _is_bare_count(side, beside=_first_column(_without_first_column(rows)))
    )


def _with_corner(rows: list[Line]) -> list[Line]:
    """R and pandas can leave out the cell above the index."""
    top, *rest = rows
    if width_of(top) == width_of(rest[0]) - 1 and counts(cells_of(top)) and counts(_first_column(rest)):
        return [Line(top.number, "\t" + top.text), *rest]
    return rows


def _squared(rows: list[Line]) -> list[Line]:
    """Drop the columns at either side that are empty throughout, and refuse ragged rows."""
    filled = [row.text for row in rows if row.text.strip()]
    left = min(len(text) - len(text.lstrip("\t")) for text in filled)
    right = max(text.rstrip("\t").count("\t") + 1 for text in filled)
    widths = [min(width_of(row), right) for row in rows]
    usual = Counter(widths).most_common(1)[0][0]
    for row, width in zip(rows, widths, strict=True):
        if width != usual:
            raise InputError(
                f"line {row.number} has {width - left} cells, but other rows have {usual - left}"
            )
    return [Line(row.number, row.text[left : len(row.text) - (width_of(row) - right)]) for row in rows]


def _first_column(rows: list[Line]) -> list[str]:
    return [row.text.partition("\t")[0] for row in rows]


def _without_first_column(rows: list[Line]) -> list[Line]:
    return [Line(number, text.partition("\t")[2]) for number, text in rows]


def _are_words(cells: list[str]) -> bool:
    return all(guess_value(cell) is None for cell in cells)


def counts(cells: list[str]) -> bool:
    return any(
        all(guess_value(cell) == number for number, cell in enumerate(cells, start)) for start in (0, 1)
    )


def _is_bare_count(cells: list[str], beside: list[str]) -> bool:
    """0, 1, 2, … is a run of labels, unless the cells beside it show that it is the edge of a slope."""
    return len(cells) >= SHORTEST_BARE_COUNT and counts(cells) and not _is_scale(beside)


def _is_scale(cells: list[str]) -> bool:
    """Evenly spaced, as indices and coordinates are."""
    if len(cells) < 3:
        return counts(cells)
    with np.errstate(all="ignore"):
        steps = np.diff(np.array([guess_value(cell) for cell in cells], float))
        return bool((np.abs(steps / steps[0] - 1) < SPACING_TOLERANCE).all())
