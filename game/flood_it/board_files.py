"""Flood It boards from elsewhere: Tatham's game IDs, one board a line, or one typed grid."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import isqrt
from pathlib import Path

import numpy as np

from components.core.arrays import Bytes
from game.flood_it.board_rows import SIZE_PREFIX, BoardLine, content_lines
from game.storage.charts import level_path
from game.storage.text import check_size, decode_text, read_text
from systems.core.errors import InputError
from systems.core.geometry import Geometry, shared_geometry
from systems.flood_it.terrain import Terrain

MAX_SIDE = 100
MAX_COLOURS = 10
MAX_FILE_BYTES = 4_000_000
SMALLEST_LINE_BOARD = 9
"""Nobody lists boards of 2 × 2, so shorter lines are always rows."""

DIGITS = "0123456789"
ID_BODY = re.compile(r" *(\w*)(?: *[,;\t] *([0-9]{1,9}))?")

Row = tuple[BoardLine, Sequence[str]]
FEWEST_COLOURS = 2


@dataclass(frozen=True)
class Board:
    width: int
    height: int
    tiles: bytes
    """Colours from 0, row by row."""
    spelling: tuple[str, ...]
    """How each colour was written in the input."""
    limit: int | None = None
    terrain: Terrain | None = None
    """Only a level has one."""

    @property
    def colours(self) -> int:
        return max(max(self.tiles) + 1, FEWEST_COLOURS)

    def arrays(self) -> tuple[Bytes, Terrain]:
        """As the solver takes them."""
        geometry = shared_geometry(Geometry, self.width, self.height)
        return np.frombuffer(self.tiles, np.uint8), self.terrain or Terrain(geometry.neighbours)


def located(source: str) -> str:
    """For `read_boards`: a bundled board's name becomes its file, and what names nothing is refused."""
    return source if source == "-" or _is_an_id(source) else str(level_path(source))


def _is_an_id(source: str) -> bool:
    return bool(SIZE_PREFIX.match(source.strip())) and "." not in source


def read_boards(source: str, parse: Callable[[str], list[Board]] | None = None) -> list[Board]:
    """The boards in a file, in a game ID, or for "-" on standard input."""
    if source == "-":
        name = "standard input"
        data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b""
        check_size(data, name, MAX_FILE_BYTES)
        text = decode_text(data, name)
    elif _is_an_id(source):
        name, text = "game ID", source
    else:
        name, text = source, read_text(Path(source), MAX_FILE_BYTES)
    try:
        return (parse or parse_boards)(text)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def parse_boards(text: str) -> list[Board]:
    """At least one board, or an `InputError` that names the line."""
    lines = content_lines(text)
    if not lines:
        raise InputError("no board found: it is empty")
    if any(SIZE_PREFIX.match(line.text) for line in lines):
        return [_from_id(line) for line in lines]
    rows = [(line, line.tiles()) for line in lines]
    usual_length = Counter(len(tiles) for _, tiles in rows).most_common(1)[0][0]
    if _is_one_board_a_line(rows, usual_length):
        return [_from_line(row) for row in rows]
    return [_from_grid(rows, usual_length)]


def board_id(width: int, height: int, tiles: Iterable[int], limit: int | None) -> str:
    """The ID of a board in Tatham's Flood. It needs a limit, so None becomes one that cannot run out."""
    digits = "".join(DIGITS[colour] for colour in tiles)
    return f"{width}x{height}:{digits},{width * height if limit is None else limit}"


def _is_one_board_a_line(rows: Sequence[Row], length: int) -> bool:
    side, first = isqrt(length), rows[0][0]
    if side * side != length or length < SMALLEST_LINE_BOARD:
        return False
    prefix = f"start each line with '{side}x{side}:' for a board a line"
    if length > MAX_SIDE:
        if len(rows) == length:
            raise first.error(f"a grid of {length} × {length} is over {MAX_SIDE} a side; {prefix}")
        return True
    if len(rows) == length or not first.bare:
        return False
    if len(rows) > MAX_SIDE:
        return True
    if any(len(tiles) != length for _, tiles in rows):
        return False
    raise first.error(
        f"this could be a grid of {length} × {len(rows)}, or a {side} × {side} board on each line; "
        f"put spaces between the tiles for a grid, or {prefix}"
    )


def _from_id(line: BoardLine) -> Board:
    size = SIZE_PREFIX.match(line.text)
    if size and size[3] == "#":
        raise line.error("this is a random seed; copy the game ID from Flood's Game > Specific instead")
    body = size and ID_BODY.fullmatch(line.text, size.end())
    if not size or not body:
        raise line.error("not a game ID, which is written WxH:digits,limit")
    width, height, limit = int(size[1]), int(size[2]), int(body[2]) if body[2] else None
    _check_sides(line, width, height)
    tiles = BoardLine(line.number, body[1]).tiles()
    if len(tiles) != width * height:
        raise line.error(f"a board of {width} × {height} has {width * height} tiles, not {len(tiles)}")
    if body[1].isdigit():
        colours = bytes(map(int, tiles))
        return Board(width, height, colours, tuple(DIGITS[: max(colours) + 1]), limit)
    return _number_colours([(line, tiles)], width, height, limit)


def _from_line(row: Row) -> Board:
    line, tiles = row
    side = isqrt(len(tiles))
    if side * side != len(tiles) or len(tiles) < SMALLEST_LINE_BOARD:
        raise line.error(f"{len(tiles)} tiles do not make a square board like those on the other lines")
    _check_sides(line, side, side)
    return _number_colours([row], side, side)


def _from_grid(rows: Sequence[Row], width: int) -> Board:
    for line, tiles in rows:
        if len(tiles) > MAX_SIDE:
            raise line.error(f"{len(tiles)} tiles are too many for a row ({MAX_SIDE} at most)")
        if len(tiles) != width:
            raise line.error(f"this row has {len(tiles)} tiles, but others have {width}")
    if len(rows) > MAX_SIDE:
        raise rows[MAX_SIDE][0].error(f"too many rows: a board has {MAX_SIDE} at most")
    # Lines with none left out between them share the gap between line number and row number.
    gaps = (line.number - index for index, (line, _) in enumerate(rows))
    blocks = [len(list(block)) for _, block in groupby(gaps)]
    if len(blocks) > 1 and width > 1 and set(blocks) == {width}:
        raise rows[width][0].error("a second grid seems to start here; keep one to a file, or close the gap")
    return _number_colours(rows, width, len(rows))


def _check_sides(line: BoardLine, width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise line.error(f"a board is 1 to {MAX_SIDE} tiles a side, not {width} × {height}")


def _number_colours(rows: Sequence[Row], width: int, height: int, limit: int | None = None) -> Board:
    """Colours are numbered in the order of their names, whatever their case."""
    names: dict[str, str] = {}
    spelling: dict[str, str] = {}
    in_digits = rows[0][1][0].isdigit()
    for line, tiles in rows:
        for tile in dict.fromkeys(tiles):
            if tile.isdigit() != in_digits:
                raise line.error(f"{tile!r} mixes digits and letters; write every tile the same way")
            names[tile] = tile.zfill(2) if in_digits else tile.casefold()
            spelling.setdefault(names[tile], tile)
            if len(spelling) > MAX_COLOURS:
                raise line.error(f"too many colours at {tile!r}: a board has {MAX_COLOURS} at most")
    order = sorted(spelling)
    colour_of = {tile: order.index(name) for tile, name in names.items()}
    colours = b"".join(bytes(map(colour_of.__getitem__, tiles)) for _, tiles in rows)
    return Board(width, height, colours, tuple(spelling[name] for name in order), limit)
