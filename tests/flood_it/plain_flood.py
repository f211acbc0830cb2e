"""Flood It written the slow, obvious way, sharing no code with the game: the answer key for its tests."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count

import numpy as np
from hypothesis import settings
from hypothesis import strategies as st

from components.core.arrays import Bytes
from systems.core.geometry import Geometry
from systems.flood_it.terrain import Terrain

quick = settings(max_examples=80, derandomize=True, deadline=None, database=None)

SIDES = ((-1, 0), (0, -1), (1, 0), (0, 1))
CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


class KingGeometry(Geometry):
    STEPS = {str(step): step for step in SIDES + CORNERS}  # noqa: RUF012


@dataclass(frozen=True)
class Plain:
    width: int
    height: int
    colours: tuple[int, ...]
    diagonal: bool = False

    def region(self) -> set[int]:
        found, waiting = {0}, [(0, 0)]
        for x, y in waiting:
            for dx, dy in SIDES + CORNERS if self.diagonal else SIDES:
                cell = (y + dy) * self.width + x + dx
                inside = 0 <= x + dx < self.width and 0 <= y + dy < self.height
                if inside and cell not in found and self.colours[cell] == self.colours[0]:
                    found.add(cell)
                    waiting.append((x + dx, y + dy))
        return found

    def after(self, moves: Iterable[int]) -> "Plain":
        board = self
        for move in moves:
            region = board.region()
            colours = tuple(move if cell in region else colour for cell, colour in enumerate(board.colours))
            board = replace(board, colours=colours)
        return board

    @property
    def won(self) -> bool:
        return len(set(self.colours)) == 1

    def fewest_moves(self) -> int:
        """By trying every sequence, shortest first."""
        boards, seen = {self}, {self}
        for moves in count():
            if any(board.won for board in boards):
                return moves
            boards = {board.after([colour]) for board in boards for colour in set(board.colours)} - seen
            seen |= boards
        raise AssertionError

    @property
    def tiles(self) -> Bytes:
        return np.frombuffer(bytes(self.colours), np.uint8)

    @property
    def geometry(self) -> Geometry:
        return (KingGeometry if self.diagonal else Geometry)(self.width, self.height)

    @property
    def arrays(self) -> tuple[Bytes, Terrain]:
        return self.tiles, Terrain(self.geometry.neighbours)


def random_board(width: int, height: int, colours: int, seed: int, diagonal: bool = False) -> Plain:
    drawn = np.random.PCG64(seed).random_raw(width * height) % colours
    return Plain(width, height, tuple(drawn.tolist()), diagonal)


def boards(side: int, colours: int) -> st.SearchStrategy[Plain]:
    sides = st.integers(1, side) | st.just(side)
    return st.builds(
        random_board, sides, sides, st.integers(2, colours), st.integers(0, 10**6), st.booleans()
    )


EDGE_CASES = (
    Plain(1, 1, (3,)),
    Plain(3, 2, (9,) * 6),
    Plain(7, 1, (0, 1, 1, 2, 0, 9, 1)),
    Plain(1, 5, (4, 4, 0, 4, 0)),
)
