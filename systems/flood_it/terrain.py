"""All that decides where the water can go, other than the colours: as plain data, read from a world."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np

from components.core.arrays import Bools, Ints
from components.core.start import PLAYER
from components.core.world import Position
from components.flood_it.painting import Tiles
from components.flood_it.terrain import Gap, Key, Lock, Rock, Sealed, Spring, Wild
from systems.core.world import World

M = TypeVar("M")

MARKS = (Rock, Gap, Wild, Key, Lock, Spring, Sealed)
TERRAIN_CACHE = "terrain"


@dataclass(frozen=True, eq=False)
class Terrain:
    """A cell is at most one of the spring, solid, wild and locked. A key is neither solid nor wild."""

    neighbours: Ints
    spring: int = 0
    solid: frozenset[int] = frozenset()
    wild: frozenset[int] = frozenset()
    locks: Mapping[int, frozenset[int]] = field(default_factory=dict)
    """For each locked cell, the cells of the keys that it needs."""

    @cached_property
    def is_tile(self) -> Bools:
        """By cell: whether it has to be flooded."""
        is_tile = np.ones(len(self.neighbours), np.bool_)
        is_tile[list(self.solid)] = False
        return is_tile

    @property
    def tile_count(self) -> int:
        return len(self.neighbours) - len(self.solid)

    @cached_property
    def open_neighbours(self) -> Ints:
        """The table with no way into or out of a solid cell, as if the board had an edge there."""
        if not self.solid:
            return self.neighbours
        is_open = self.is_tile[self.neighbours] & self.is_tile[:, None]
        return np.where(is_open, self.neighbours, np.arange(len(self.neighbours))[:, None])


class _Known(NamedTuple):
    revision: int
    marks: list[object]
    terrain: Terrain


def terrain_of(world: World) -> Terrain:
    """The same object until a mark is attached, detached or carried to another cell."""
    known: _Known | None = world.caches.get(TERRAIN_CACHE)
    can_move = bool(world.query(Position))
    if known and known.revision == world.revision and not can_move:
        return known.terrain  # as it is asked for ten times in a move
    marks: list[object] = [world.query(kind) for kind in MARKS]
    if can_move:
        marks += [place.cell for kind in MARKS for _, _, place in world.query(kind, Position)]
    terrain = known.terrain if known and known.marks == marks else _read(world)
    world.caches[TERRAIN_CACHE] = _Known(world.revision, marks, terrain)
    return terrain


def shut_locks(world: World) -> dict[str, list[int]]:
    """By metal, the cells of the locks that still wait for a key."""
    locks, region = terrain_of(world).locks, world.single(Tiles).region
    is_shut = {keys: not region[list(keys)].all() for keys in set(locks.values())}
    shut: dict[str, list[int]] = {}
    for cell, lock in marks_of(world, Lock):
        if cell in locks and is_shut[locks[cell]]:
            shut.setdefault(lock.metal, []).append(cell)
    return shut


def marked(world: World, kind: type) -> frozenset[int]:
    return frozenset(cell for cell, _ in marks_of(world, kind))


def marks_of(world: World, kind: type[M]) -> list[tuple[int, M]]:
    """Each with its cell. One on an entity that is nowhere, such as the player, marks nothing."""
    return [
        (world.cell_of(entity), mark)
        for entity, mark in world.query(kind)
        if entity <= world.geometry.cells or world.has(entity, Position)
    ]


def _read(world: World) -> Terrain:
    """Where marks clash, the spring comes first, then a solid cell, then a seal, then a key or a lock."""
    spring = min(marked(world, Spring), default=world.start.cells_of(PLAYER)[0])
    solid = (marked(world, Rock) | marked(world, Gap)) - {spring}
    keys: dict[str, frozenset[int]] = {}
    for cell, key in marks_of(world, Key):
        keys[key.metal] = keys.get(key.metal, frozenset()) | ({cell} - solid)
    locks = {
        cell: keys[lock.metal]
        for cell, lock in marks_of(world, Lock)
        if cell != spring and cell not in solid and keys.get(lock.metal)
    }
    sealed = marked(world, Sealed) - {spring} - solid
    locks |= dict.fromkeys(sealed, sealed)  # a lock that is its own key never opens
    wild = marked(world, Wild) - {spring} - solid - marked(world, Key) - locks.keys()
    return Terrain(world.geometry.neighbours, spring, solid, wild, locks)
