"""Sets out a generated board's ideas: its outline, start, rocks, locks and wild tiles.

Each has a random stream of its own. Every tile can always be reached, and each key before its locks.
"""

import math

from components.core.start import PLAYER, Options, Thing
from components.flood_it.terrain import GAP, METALS, ROCK, WILD
from game.flood_it.outlines import OUTLINES, inside
from systems.core.geometry import Geometry
from systems.core.patches import patches_of
from systems.core.random import Random

STARTS = ("corner", "centre", "anywhere")
TILES_A_RIDGE, LONGEST_RIDGE = 30, 4
TILES_A_WILD = 28
TILES_FOR_VAULTS = (16, 150, 380)
"""The fewest tiles on a board with one vault, with two, and with three."""
TILES_A_VAULTED = 12


def scattered(geometry: Geometry, options: Options, seed: int) -> list[Thing]:
    board = _Board(geometry, seed)
    if options["outline"]:
        board.cut_outline()
    spring = board.place_spring(options["start"])
    if options["rocks"]:
        board.raise_rocks(spring)
    if options["locks"]:
        board.lock_vaults(spring)
    if options["wild_tiles"]:
        board.scatter_wilds(spring)
    return board.things


class _Board:
    def __init__(self, geometry: Geometry, seed: int) -> None:
        self._geometry, self._seed = geometry, seed
        self._tiles = set(range(geometry.cells))
        self.things: list[Thing] = []

    def cut_outline(self) -> None:
        """On a board too small for the shape, its largest piece."""
        shape = inside(Random(self._seed, "outline").choice(list(OUTLINES)), self._geometry)
        if pieces := list(patches_of(self._geometry, shape.nonzero()[0].tolist())):
            largest = max(pieces, key=len)
            kept = set(largest)
            self.things += [Thing(GAP, cell) for cell in sorted(self._tiles - kept)]
            self._tiles = kept

    def place_spring(self, start: str) -> int:
        tiles = sorted(self._tiles)
        if start == "anywhere":
            spring = Random(self._seed, "spring").choice(tiles)
        else:
            steps = self._geometry.distances(0 if start == "corner" else self._geometry.centre).tolist()
            spring = min(tiles, key=steps.__getitem__)
        self.things.insert(0, Thing(PLAYER, spring))
        return spring

    def raise_rocks(self, spring: int) -> None:
        """In short ridges, which wall nothing in."""
        random, tiles = Random(self._seed, "rocks"), sorted(self._tiles)
        for _ in range(math.ceil(len(tiles) / TILES_A_RIDGE)):
            cell, direction = random.choice(tiles), random.choice(self._geometry.directions)
            for _ in range(random.integer(2, LONGEST_RIDGE)):
                if cell in self._tiles and self._geometry.distance(spring, cell) > 1 and self._is_spare(cell):
                    self._tiles.remove(cell)
                    self.things.append(Thing(ROCK, cell))
                cell = self._geometry.step(cell, direction)

    def lock_vaults(self, spring: int) -> None:
        """A vault is a patch behind a wall of locks. Its key lies far from it, where the water can get."""
        random, free = Random(self._seed, "locks"), set(self._tiles)
        for metal, fewest in zip(METALS, TILES_FOR_VAULTS, strict=True):
            if len(self._tiles) < fewest:
                break
            taken = {thing.cell for thing in self.things}
            outward = self._reached(spring, free)
            heart = random.choice(outward[len(outward) // 2 :])
            patch = self._reached(heart, free - taken | {heart})[
                : max(len(self._tiles) // TILES_A_VAULTED, 1)
            ]
            outside = set(self._reached(spring, free - set(patch) | {spring}))
            wall = [cell for cell in patch if not outside.isdisjoint(self._geometry.around(cell))]
            far = [cell for cell in self._reached(heart, free) if cell in outside and cell not in taken]
            if heart not in taken and far:
                self.things.append(Thing(f"{metal}_key", random.choice(far[len(far) * 2 // 3 :])))
                self.things += [Thing(f"{metal}_lock", cell) for cell in sorted(wall)]
                free = outside

    def scatter_wilds(self, spring: int) -> None:
        taken = {*(thing.cell for thing in self.things), *self._geometry.around(spring)}
        free = sorted(self._tiles - taken)
        random = Random(self._seed, "wild tiles")
        for _ in range(min(math.ceil(len(self._tiles) / TILES_A_WILD), len(free))):
            self.things.append(Thing(WILD, free.pop(random.integer(0, len(free) - 1))))

    def _is_spare(self, cell: int) -> bool:
        """Whether the tiles beside this one stay joined without it, by a short way round."""
        beside = [other for other in self._geometry.around(cell) if other in self._tiles]
        near = self._tiles.intersection(self._geometry.within([cell], LONGEST_RIDGE + 1).tolist()) - {cell}
        return bool(beside) and set(beside) <= set(self._reached(beside[0], near))

    def _reached(self, origin: int, through: set[int]) -> list[int]:
        """Nearest first."""
        reached, seen = [origin], {origin}
        for cell in reached:
            for other in self._geometry.around(cell):
                if other in through and other not in seen:
                    seen.add(other)
                    reached.append(other)
        return reached
