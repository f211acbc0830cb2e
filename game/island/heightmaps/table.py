"""Tables of heights: finds the separator, and the block of numbers among titles and notes."""

import csv
import re
from itertools import islice

import numpy as np

from components.core.arrays import Floats
from game.island.heightmaps import limits
from game.island.heightmaps.cells import Line, decimal_mark, guess_value, values_of
from game.island.heightmaps.labels import cells_of, width_of, without_labels
from systems.core.errors import InputError

SEPARATORS = ("\t", ";", "|", ",", " ")  # in order of preference
SAMPLED_LINES = 40
SAMPLED_CHARACTERS = 2000
SAMPLED_CELLS = 200
# Blank lines, comments (but not a spreadsheet's #N/A or #REF!), and the rule under a Markdown header.
IGNORED_LINE = re.compile(r"\s*+($|//|#(?!N/A|[A-Z/0]+[!?]|#+[,;\t])|[|+: ]*+[-=]{3}[-=|+: ]*+$)")
NO_UNITS = re.compile(r"[-\t]+")  # dashes under a header


def parse(text: str) -> Floats:
    if text.count("\n") > limits.TABLE_LINES:
        raise InputError(f"too many lines: the limit is {limits.TABLE_LINES:,}")
    lines = lines_of(text)
    separator = separator_of(lines)
    if lines:
        limits.check_extent(
            len(_split(lines[len(lines) // 2].text, separator)), len(lines), limits.TEXT_CELLS
        )
    headings, rows = block_of(rows_of(lines, separator))
    rows = without_labels(headings, _without_blank_rows(rows))
    _check_shape(rows)
    decimal = decimal_mark(rows, points_may_group=separator == ";")
    values = np.empty((len(rows), width_of(rows[0])))
    for y, row in enumerate(rows):
        values[y] = values_of(cells_of(row), decimal, row.number)
    return values


def lines_of(text: str, first_number: int = 1) -> list[Line]:
    """Less the blank ones and the comments."""
    lines = [Line(*numbered) for numbered in enumerate(text.split("\n"), first_number)]
    for number, line in lines:
        if len(line) > limits.LINE_CHARACTERS:
            raise InputError(f"line {number} is too long: the limit is {limits.LINE_CHARACTERS:,} characters")
    return [line for line in lines if not IGNORED_LINE.match(line.text)]


def separator_of(lines: list[Line]) -> str:
    return max(SEPARATORS, key=lambda candidate: _fitness(lines, candidate))


def _split(text: str, separator: str) -> list[str]:
    if separator == " ":
        return text.replace('"', "").split()
    if '"' not in text:
        return [cell.strip() for cell in text.split(separator)]
    try:
        return [cell.strip() for cell in next(csv.reader([text], delimiter=separator, skipinitialspace=True))]
    except csv.Error:
        return [text]


def _fitness(lines: list[Line], separator: str) -> tuple[int, int]:
    """How many sampled lines split into numbers alone (after any label), and how many numbers there are."""
    clean_lines = numbers = 0
    for line in lines[:: len(lines) // SAMPLED_LINES + 1]:
        cells = _split(line.text[:SAMPLED_CHARACTERS], separator)
        if len(line.text) > SAMPLED_CHARACTERS:
            cells = cells[:-1]
        # Between commas, "5 200" is more likely the middle of "1,5 200,5" than one number.
        valid = [guess_value(cell) is not None and not (separator == "," and " " in cell) for cell in cells]
        clean_lines += len(cells) > 1 and all(valid[1:]) and (valid[0] or not set(cells[0]) & set(";|\t,"))
        numbers += sum(valid)
    return clean_lines, numbers if not clean_lines else 0


def rows_of(lines: list[Line], separator: str) -> list[Line]:
    """The lines with tabs between their cells: far smaller than lists of cells."""
    return [Line(number, "\t".join(_split(text, separator))) for number, text in lines]


def block_of(rows: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines of words above the numbers, and the rows from the first numbers to the last."""
    first = next((index for index, row in enumerate(rows[: limits.NOTE_LINES + 1]) if _is_numeric(row)), None)
    if first is None:
        raise InputError(
            "no table of numbers found; a heightmap is a picture, a GeoTIFF or a grid of numbers"
        )
    end = len(rows)
    while len(rows) - end < limits.NOTE_LINES and is_footnote(rows[end - 1]):
        end -= 1
    headings = [row for row in rows[:first] if row.text.strip()]
    repeats = {heading.text for heading in headings}
    if headings and NO_UNITS.fullmatch(rows[first].text):
        first += 1
    return headings, [row for row in rows[first:end] if row.text not in repeats]


def is_footnote(row: Line) -> bool:
    return not _is_numeric(row) and not row.text[:1].isdigit()


def _is_numeric(row: Line) -> bool:
    """Mostly numbers, so that a row with a typing error is reported and not taken for a title."""
    valid = [guess_value(cell) is not None for cell in islice(filter(None, cells_of(row)), SAMPLED_CELLS)]
    return 2 * sum(valid) > len(valid)


def _without_blank_rows(rows: list[Line]) -> list[Line]:
    """A row of empty cells is only spacing, unless the table writes its sea as empty cells."""
    filled = [row for row in rows if row.text.strip()]
    counts = {sum(map(bool, cells_of(row))) for row in filled} if len(filled) < len(rows) else set()
    if len(counts) <= 1:
        return filled
    return [row for row in rows if row.text.strip() or width_of(row) == width_of(filled[0])]


def _check_shape(rows: list[Line]) -> None:
    width = width_of(rows[0]) if rows else 0
    if width < 2 or len(rows) < 2:
        raise InputError("a table of heights needs at least two rows and two columns")
    limits.check_extent(width, len(rows), limits.TEXT_CELLS)
