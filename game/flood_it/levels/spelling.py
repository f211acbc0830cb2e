"""How a level's file spells one cell of a board."""

import re
from typing import NamedTuple

from components.core.start import PLAYER
from components.flood_it.terrain import GAP, METALS, ROCK, WILD
from game.flood_it.board_files import MAX_COLOURS
from systems.core.errors import InputError

_SIGNS = {GAP: ".", ROCK: "x", WILD: "*"}
_MARKS = {
    "": "",
    PLAYER: "@",
    **{f"{metal}_key": metal[0] for metal in METALS},
    **{f"{metal}_lock": f"({metal[0]})" for metal in METALS},
}
_BY_SIGN = {sign: kind for kind, sign in _SIGNS.items()} | {"": GAP, "×": ROCK}
_BY_MARK = {mark: kind for kind, mark in _MARKS.items()}
_COLOURED = re.compile(r"([0-9]{1,9})(?:\.0+)?(.*)")
_UNPARTED = re.compile(r"[0-9](?:[@gsc]|\([gsc]\))?|.")


class Cell(NamedTuple):
    colour: int
    kind: str  # of the thing on it, if any


def spelled(cell: Cell) -> str:
    return _SIGNS.get(cell.kind) or f"{cell.colour + 1}{_MARKS[cell.kind]}"


def read_cell(word: str) -> Cell:
    if word in _BY_SIGN:
        return Cell(0, _BY_SIGN[word])
    if not (found := _COLOURED.fullmatch(word)) or found[2] not in _BY_MARK:
        raise InputError(
            "a tile is a colour such as 3, the spring 3@, a key 3g, a lock 3(g), "
            f"* for wild, x for a rock or . for a gap; not {word[:20]!r}"
        )
    return Cell(read_colour(found[1], MAX_COLOURS), _BY_MARK[found[2]])


def read_colour(word: str, colours: int) -> int:
    if not (word.isascii() and word.isdecimal() and len(word) < 10 and 1 <= int(word) <= colours):
        raise InputError(f"the colours are 1 to {colours}, not {word[:20]!r}")
    return int(word) - 1


def words_in(row: str) -> list[str]:
    """Between commas, semicolons or tabs a cell may be empty, as a spreadsheet leaves it."""
    row = row.lower().replace('"', "")
    if mark := next((it for it in ",;" if it in row), "\t" if "\t" in row and " " not in row else ""):
        return [word.strip() for word in row.split(mark)]
    return row.split()


def unparted(row: str) -> list[str]:
    """The cells of a row that has nothing between them."""
    return _UNPARTED.findall(row)
