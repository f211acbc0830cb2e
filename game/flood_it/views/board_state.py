"""A board at one moment, as the arrays that its picture is made from."""

from collections.abc import Sequence

import numpy as np

from components.core.arrays import Bools, Bytes
from components.flood_it.painting import Tiles
from components.flood_it.terrain import METALS, Gap, Key, Lock
from game.flood_it.views.palettes import COLOURS
from game.flood_it.views.waters import Water
from systems.core.world import World
from systems.flood_it.terrain import marked, marks_of, shut_locks, terrain_of

WILD, ROCKS = COLOURS, (COLOURS + 1, COLOURS + 2, COLOURS + 3)
"""The faces that a block can have besides the colours."""
METAL_NAMES = ("", *METALS, "plain")
"""By a metal's number. A mod's own metals are all plain."""


class Marks:
    """By cell, all that stays the same until a mark is attached or detached."""

    def __init__(self, world: World) -> None:
        self.terrain = terrain = terrain_of(world)
        cells = world.geometry.cells
        self.gaps = _mask(cells, marked(world, Gap) & terrain.solid)
        self.wild = _mask(cells, terrain.wild)
        self.rocks = np.flatnonzero(~terrain.is_tile & ~self.gaps)
        self.keys, self.locks = (_metals(world, kind) * terrain.is_tile for kind in (Key, Lock))
        self.has_metal = bool(self.keys.any() or self.locks.any())


class BoardState:
    def __init__(self, world: World, waters: Sequence[Water], before: "BoardState | None" = None) -> None:
        self.geometry = world.geometry
        self.marks: Marks = before.marks if before and before.has_marks_of(world) else Marks(world)
        self.colours = world.single(Tiles).colours.copy()
        self.waters = [water._replace(region=water.region.copy()) for water in waters]
        self.flooded: Bools = np.logical_or.reduce([water.region for water in waters])
        self.locks = self.marks.locks
        """By cell, the metal of a lock that is shut. With no water all are, even one that has no key yet."""
        if self.locks.any() and self.flooded.any():
            shut = frozenset(cell for cells in shut_locks(world).values() for cell in cells)
            self.locks = self.locks * _mask(len(self.locks), shut)

    def has_marks_of(self, world: World) -> bool:
        return self.marks.terrain is terrain_of(world)

    def is_still(self, world: World, waters: Sequence[Water]) -> bool:
        pairs = zip(waters, self.waters, strict=True)
        return (
            self.has_marks_of(world)
            and np.array_equal(world.single(Tiles).colours, self.colours)
            and all(np.array_equal(water.region, known.region) for water, known in pairs)
        )

    def colour_of(self, water: Water) -> int:
        return int(self.colours[water.spring]) % COLOURS

    def faces(self) -> Bytes:
        """What each tile is as a block."""
        faces, rocks = np.where(self.marks.wild, WILD, self.colours % COLOURS), self.marks.rocks
        faces[rocks] = np.take(ROCKS, rocks * 7 + rocks // self.geometry.width * 5 + rocks // 3, mode="wrap")
        return faces.astype(np.uint8)

    def taken_by(self, colour: int | None, water: Water) -> Bools:
        """The tiles that a colour would take. Setting up the rules' own flood costs a large board a frame."""
        taken, terrain = np.zeros_like(self.flooded), self.marks.terrain
        if colour is None:
            return taken
        matching = ((self.colours == colour) | self.marks.wild) & terrain.is_tile & ~self.flooded
        shut = {cell: keys for cell, keys in terrain.locks.items() if self.locks[cell] or cell in keys}
        while True:
            candidates = matching & ~taken
            candidates[list(shut)] = False
            taken |= self._spread(water.region | taken, candidates)
            found = {keys for keys in set(shut.values()) if (self.flooded | taken)[list(keys)].all()}
            if not found:
                return taken
            shut = {cell: keys for cell, keys in shut.items() if keys not in found}

    def _spread(self, region: Bools, candidates: Bools) -> Bools:
        neighbours, left, edge = self.geometry.neighbours, candidates.copy(), np.flatnonzero(candidates)
        edge = edge[region[neighbours[edge]].any(axis=1)]
        while edge.size:
            left[edge] = False
            around = neighbours[edge]
            edge = np.unique(around[left[around]])
        return candidates & ~left


def _mask(cells: int, chosen: frozenset[int]) -> Bools:
    mask = np.zeros(cells, np.bool_)
    mask[list(chosen)] = True
    return mask


def _metals(world: World, kind: type[Key] | type[Lock]) -> Bytes:
    metals = np.zeros(world.geometry.cells, np.uint8)
    for cell, mark in marks_of(world, kind):
        metals[cell] = METAL_NAMES.index(mark.metal if mark.metal in METALS else "plain")
    return metals
