"""Numbers as people and spreadsheets spell them."""

import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from components.core.arrays import Floats
from systems.core.errors import InputError

MISSING = {"", "-", "--", "–", "—", ".", "*", "?", "na", "n/a", "#n/a", "nan", "null", "none", "nodata"}
LONGEST_NUMBER = 400
QUOTED_CHARACTERS = 24
GROUP_GAP = re.compile(r"(?<=\d)[ \xa0\u202f\u2009'’](?=\d{3}(?!\d))")
ACCOUNTANTS_NEGATIVE = re.compile(r"\(([\d.,]+)\)|([\d.,]+)-")
SPELLINGS = {
    ".": re.compile(r"[-+]?(([1-9]\d{0,2}(,\d{3})+|\d+)(\.\d*)?|\.\d+)([eE][-+]?\d+)?"),
    ",": re.compile(r"[-+]?(([1-9]\d{0,2}(\.\d{3})+|\d+)(,\d+)?|,\d+)([eE][-+]?\d+)?"),
}
# A mark that cannot be separating thousands, as in 1,5 and 0,125 and 1.234,567.
CERTAIN_DECIMALS = {
    ".": re.compile(r"\.(?:(?!\d{3}(?!\d))|(?<=\d{4}\.)|(?<=,\d{3}\.)|(?<=(?<!\d)0\.))\d"),
    ",": re.compile(r",(?:(?!\d{3}(?!\d))|(?<=\d{4},)|(?<=\.\d{3},)|(?<=(?<!\d)0,))\d"),
}
WHOLE_NUMBER = re.compile(r"(?<!\S)[1-9]\d{0,2}(?!\S)")


class Line(NamedTuple):
    number: int
    text: str


def value_of(cell: str, decimal: str) -> float | None:
    """NaN for a missing value, and None for anything that is not a number."""
    cell = GROUP_GAP.sub("", cell.strip().lstrip("'").replace("−", "-"))
    if cell.lower() in MISSING:
        return math.nan
    if accountants := ACCOUNTANTS_NEGATIVE.fullmatch(cell):
        cell = "-" + (accountants[1] or accountants[2])
    if len(cell) > LONGEST_NUMBER or not SPELLINGS[decimal].fullmatch(cell):
        return None
    value = float(cell.replace(",", "") if decimal == "." else cell.replace(".", "").replace(",", "."))
    return value if math.isfinite(value) else None


def guess_value(cell: str) -> float | None:
    """As `value_of`, before the file's decimal mark is known."""
    value = value_of(cell, ".")
    return value_of(cell, ",") if value is None else value


def values_of(cells: Sequence[str], decimal: str, line: int) -> Floats:
    joined = "".join(cells)
    if "_" not in joined and (decimal == "." or "." not in joined):
        with suppress(ValueError):  # the fast way, for plain numbers
            plain = cells if decimal == "." else [cell.replace(",", ".") for cell in cells]
            quick = np.array([float(cell or "nan") for cell in plain])
            if not np.isinf(quick).any():
                return quick
    values = {cell: value_of(cell, decimal) for cell in dict.fromkeys(cells)}
    for cell, value in values.items():
        if value is None:
            raise InputError(f"line {line}: {quoted(cell)} is not a number")
    return np.array([values[cell] for cell in cells])


def decimal_mark(lines: Iterable[Line], points_may_group: bool) -> str:
    """Whether 1,234 and 1.234 are about one or about a thousand, judged by the rest of the file."""
    point, comma = (_first(CERTAIN_DECIMALS[mark], lines) for mark in ".,")
    if point and comma:
        raise InputError(
            f"line {comma.number} has a decimal comma ({quoted(comma.text)}) but line {point.number} "
            f"has a decimal point ({quoted(point.text)}); use one of them throughout"
        )
    if point or comma:
        return "." if point else ","
    unsure = _first(re.compile(r"[.,]\d" if points_may_group else r",\d"), lines)
    if unsure is None:
        return "."
    # Where every height has the mark, both readings give the same island.
    if _first(WHOLE_NUMBER, lines) is None:
        return "," if "," in unsure.text else "."
    raise InputError(
        f"line {unsure.number}: {quoted(unsure.text)} may have decimals or thousands; "
        "save the numbers without thousands separators, or with two decimals"
    )


def quoted(cell: str) -> str:
    return repr(cell if len(cell) <= QUOTED_CHARACTERS else cell[:QUOTED_CHARACTERS] + "…")


def _first(pattern: re.Pattern[str], lines: Iterable[Line]) -> Line | None:
    """The first cell that matches, with the number of its line."""
    for number, text in lines:
        if match := pattern.search(text):
            before, after = text[: match.start()], text[match.start() :]
            return Line(number, re.split(r"\s", before)[-1] + after.split(maxsplit=1)[0])
    return None
