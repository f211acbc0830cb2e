"""Boards as neighbour tables. A cell is a number: `y * width + x`, from the top-left corner."""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import ClassVar, NamedTuple

import numpy as np

from components.core.arrays import Ints
from systems.core.bitboard import Spreader

Offset = tuple[int, int]
HEX_ROW = math.sqrt(3) / 2
"""From one row of hexagons to the next, in widths of a cell."""


class Coordinate(NamedTuple):
    x: int
    y: int

    def neighbours(self, board: "Geometry") -> list["Coordinate"]:
        """The coordinates next to this one that lie inside the board."""
        return [board.xy(cell) for cell in board.around(board.cell(self.x, self.y))]


class Geometry:
    """A square grid. A subclass with other `STEPS` is another grid."""

    STEPS: ClassVar[Mapping[str, Offset]] = {"left": (-1, 0), "up": (0, -1), "right": (1, 0), "down": (0, 1)}

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cells = width * height
        self.directions = tuple(self.STEPS)
        self.ys, self.xs = np.divmod(np.arange(self.cells), width)
        self.neighbours: Ints = np.stack([self._step_all(step) for step in self.STEPS.values()], axis=1)
        """`[cell, direction]`. Past the edge of the board a cell is its own neighbour."""
        self.neighbours.flags.writeable = False

    def cell(self, x: int, y: int) -> int:
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError(f"({x}, {y}) is outside the {self.width} × {self.height} board")
        return y * self.width + x

    def xy(self, cell: int) -> Coordinate:
        y, x = divmod(int(cell), self.width)
        return Coordinate(x, y)

    @property
    def centre(self) -> int:
        return self.cell((self.width - 1) // 2, (self.height - 1) // 2)

    def step(self, cell: int, direction: str) -> int:
        return int(self.neighbours.item(cell, self.directions.index(direction)))

    def around(self, cell: int) -> list[int]:
        """The neighbours of a cell that lie inside the board."""
        return [other for other in self.neighbours[cell].tolist() if other != cell]

    def direction(self, cell: int, neighbour: int) -> str:
        return self.directions[int(np.argmax(self.neighbours[cell] == neighbour))]

    def heading(self, action: str, facing: str) -> str | None:
        """The direction that an action means for someone facing left or right; None if it is no move."""
        for direction in (action, f"{action}_{facing}"):
            if direction in self.STEPS:
                return direction
        return None

    def distance(self, cell: int, other: int) -> int:
        """The steps from one cell to another, with nothing in the way."""
        return int(self._steps(self.xy(cell), *self.xy(other)))

    def distances(self, cell: int) -> Ints:
        """The steps from one cell to every cell."""
        return self._steps(self.xy(cell), self.xs, self.ys)

    def within(self, cells: Iterable[int], steps: int) -> Ints:
        """The cells at most `steps` from any of `cells`, in order."""
        found = np.unique(np.fromiter(cells, np.intp))
        for _ in range(min(steps, self.width + self.height)):
            found = np.union1d(found, self.neighbours[found])
        return found

    def block(self, cell: int, radius: int) -> Ints:
        """The grid's own compact patch around a cell: a square on squares, a hexagon on hexagons."""
        x, y = self.xy(cell)
        return np.flatnonzero((np.abs(self.xs - x) <= radius) & (np.abs(self.ys - y) <= radius))

    @cached_property
    def by_direction(self) -> Ints:
        """The table as `[direction, cell]`, which numpy reduces several times faster."""
        return np.ascontiguousarray(self.neighbours.T)

    @cached_property
    def spread(self) -> Spreader:
        return Spreader(self.neighbours)

    def _steps(self, origin: Coordinate, xs: Ints | int, ys: Ints | int) -> Ints:
        return np.asarray(np.abs(xs - origin.x) + np.abs(ys - origin.y))

    def _shift_of_rows(self, dy: int) -> Ints | int:
        return 0

    def _step_all(self, step: Offset) -> Ints:
        xs, ys = self.xs + step[0] + self._shift_of_rows(step[1]), self.ys + step[1]
        inside = (xs >= 0) & (xs < self.width) & (ys >= 0) & (ys < self.height)
        return np.where(inside, ys * self.width + xs, np.arange(self.cells))


class HexGeometry(Geometry):
    """Hexagons, with odd rows shifted right by half a cell. `STEPS` are those of an even row."""

    STEPS: ClassVar[Mapping[str, Offset]] = {
        "left": (-1, 0),
        "up_left": (-1, -1),
        "up_right": (0, -1),
        "right": (1, 0),
        "down_right": (0, 1),
        "down_left": (-1, 1),
    }

    @staticmethod
    def axial(origin: Coordinate, xs: Ints | int, ys: Ints | int) -> tuple[Ints | int, Ints | int]:
        """Places on two straight axes, right and down-right, through `origin`."""
        return (xs - ys // 2) - (origin.x - origin.y // 2), ys - origin.y

    def block(self, cell: int, radius: int) -> Ints:
        return self.within([cell], radius)

    def _steps(self, origin: Coordinate, xs: Ints | int, ys: Ints | int) -> Ints:
        across, down = self.axial(origin, xs, ys)
        return np.asarray((np.abs(across) + np.abs(down) + np.abs(across + down)) // 2)

    def _shift_of_rows(self, dy: int) -> Ints | int:
        return self.ys & 1 if dy else 0


GRIDS: Mapping[str, type[Geometry]] = {"square": Geometry, "hex": HexGeometry}


def shared_geometry(kind: Callable[[int, int], Geometry], width: int, height: int) -> Geometry:
    """Geometries never change, so worlds of one size share one table."""
    return _made(kind, width, height)


@lru_cache(maxsize=4)
def _made(kind: Callable[[int, int], Geometry], width: int, height: int) -> Geometry:
    return kind(width, height)
