"""Flood It written the slow, obvious way, sharing no code with the game: the answer key for its tests."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count
from random import Random

import numpy as np
from hypothesis import settings
from hypothesis import strategies as st

from components.core.arrays import Bytes
from systems.core.geometry import Geometry, HexGeometry
from systems.flood_it.terrain import Terrain

quick = settings(max_examples=80, derandomize=True, deadline=None, database=None)

SIDES = ((-1, 0), (0, -1), (1, 0), (0, 1))
CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


class KingGeometry(Geometry):
    STEPS = {str(step): step for step in SIDES + CORNERS}  # noqa: RUF012


GEOMETRIES = {"square": Geometry, "king": KingGeometry, "hex": HexGeometry}


@dataclass(frozen=True)
class Plain:
    width: int
    height: int
    colours: tuple[int, ...]
    grid: str = "square"
    spring: int = 0
    solid: frozenset[int] = frozenset()
    wild: frozenset[int] = frozenset()
    keys: frozenset[tuple[int, str]] = frozenset()
    locks: frozenset[tuple[int, str]] = frozenset()
    """Like the keys, pairs of a cell and a metal."""

    def beside(self, cell: int) -> list[int]:
        y, x = divmod(cell, self.width)
        lean = 1 if y % 2 else -1
        extra = {"square": (), "king": CORNERS, "hex": ((lean, -1), (lean, 1))}[self.grid]
        return [
            (y + dy) * self.width + x + dx
            for dx, dy in SIDES + extra
            if 0 <= x + dx < self.width and 0 <= y + dy < self.height
        ]

    def region(self) -> set[int]:
        """Pour from the spring again and again, each time with the keys that the last pouring reached."""
        found: set[int] = set()
        while True:
            missing = {metal for cell, metal in self.keys if cell not in found}
            barred = self.solid | {cell for cell, metal in self.locks if metal in missing}
            wet, waiting = {self.spring}, [self.spring]
            for cell in waiting:
                for other in self.beside(cell):
                    matches = other in self.wild or self.colours[other] == self.colours[self.spring]
                    if matches and other not in wet and other not in barred:
                        wet.add(other)
                        waiting.append(other)
            if wet == found or not missing:
                return wet
            found = wet

    def after(self, moves: Iterable[int]) -> "Plain":
        board = self
        for move in moves:
            board = board._painted(board.region(), move)
        return board

    def _painted(self, cells: set[int], paint: int) -> "Plain":
        colours = tuple(paint if cell in cells else colour for cell, colour in enumerate(self.colours))
        return replace(self, colours=colours)

    @property
    def won(self) -> bool:
        return len(self.region()) + len(self.solid) == len(self.colours)

    def out_of_reach(self) -> list[int]:
        """The tiles that would stay dry even if all had one colour."""
        everywhere = set(range(len(self.colours)))
        return sorted(everywhere - self.solid - self._painted(everywhere, 0).region())

    def fewest_moves(self) -> int:
        """By trying every sequence, shortest first."""
        regions, seen = {frozenset(self.region())}, set()
        for moves in count():
            assert regions, "this board cannot be flooded"
            if any(len(region) + len(self.solid) == len(self.colours) for region in regions):
                return moves
            seen |= regions
            regions = {
                frozenset(self._painted(set(region), colour).region())
                for region in regions
                for colour in set(self.colours)
            } - seen
        raise AssertionError

    @property
    def tiles(self) -> Bytes:
        return np.frombuffer(bytes(self.colours), np.uint8)

    @property
    def geometry(self) -> Geometry:
        return GEOMETRIES[self.grid](self.width, self.height)

    @property
    def arrays(self) -> tuple[Bytes, Terrain]:
        locks = {cell: frozenset(at for at, its in self.keys if its == metal) for cell, metal in self.locks}
        return self.tiles, Terrain(self.geometry.neighbours, self.spring, self.solid, self.wild, locks)


def random_board(width: int, height: int, colours: int, seed: int, grid: str = "square") -> Plain:
    drawn = np.random.PCG64(seed).random_raw(width * height) % colours
    return Plain(width, height, tuple(drawn.tolist()), grid)


def with_terrain(board: Plain, seed: int) -> Plain:
    """Marks strewn with no care: keys on locks or the spring, wild tiles beside locks, tiles walled in."""
    random, cells = Random(seed), range(len(board.colours))
    spring = random.choice(cells)
    weights = [6, *(random.choice([0, 1, 1, 2]) for _ in range(4))]
    marks = {cell: random.choices(["none", "solid", "wild", "gold", "silver"], weights)[0] for cell in cells}
    marks[spring] = "none"
    solid, wild = (frozenset(cell for cell in cells if marks[cell] == mark) for mark in ("solid", "wild"))
    locks = frozenset((cell, marks[cell]) for cell in cells if marks[cell] in ("gold", "silver"))
    keys = frozenset(
        (random.choice([cell for cell in cells if marks[cell] not in ("solid", "wild", metal)]), metal)
        for metal in ("gold", "silver")
        for _ in range(random.choice([1, 1, 2]))
    )
    return replace(board, spring=spring, solid=solid, wild=wild, keys=keys, locks=locks)


def floodable(board: Plain, seed: int) -> Plain:
    """With the first terrain, from this seed on, that leaves every tile in reach."""
    return next(it for tried in count(seed) if not (it := with_terrain(board, tried)).out_of_reach())


SEEDS = st.integers(0, 10**6)


def boards(side: int, colours: int) -> st.SearchStrategy[Plain]:
    sides = st.integers(1, side) | st.just(side)
    grids = st.sampled_from(list(GEOMETRIES))
    return st.builds(random_board, sides, sides, st.integers(2, colours), SEEDS, grids)


def terrain_boards(side: int, colours: int) -> st.SearchStrategy[Plain]:
    """All come from one seed each, as hypothesis would otherwise spend most examples on trivial boards."""

    def made(seed: int) -> Plain:
        random = Random(seed)
        size = random.randint(side - 2, side), random.randint(side - 1, side)
        grid = random.choice(list(GEOMETRIES))
        return floodable(random_board(*size, random.randint(2, colours), seed, grid), seed + 1)

    return SEEDS.map(made)


EDGE_CASES = (
    Plain(1, 1, (3,)),
    Plain(3, 2, (9,) * 6),
    Plain(7, 1, (0, 1, 1, 2, 0, 9, 1)),
    Plain(1, 5, (4, 4, 0, 4, 0)),
)
