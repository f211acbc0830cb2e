"""Whether a board can be flooded at all. That depends on its terrain, and not on its colours."""

from components.core.arrays import Bytes
from systems.core.errors import InputError
from systems.flood_it.floods.regions import FloodState, RegionGraph
from systems.flood_it.terrain import Terrain


class UnfloodableError(InputError):
    """The board has a tile that is out of reach."""


def unreachable_cells(terrain: Terrain) -> list[int]:
    """The tiles that no moves can flood, in order: walled in, or behind locks whose keys are out of reach."""
    around = terrain.open_neighbours.tolist()
    dry = set(range(len(around))) - terrain.solid - {terrain.spring}
    waiting: dict[frozenset[int], set[int]] = {keys: set() for keys in terrain.locks.values()}
    wet = [terrain.spring]
    while wet:
        for cell in wet:
            for other in around[cell]:
                if other in terrain.locks and terrain.locks[other] in waiting:
                    waiting[terrain.locks[other]].add(other)
                elif other in dry:
                    dry.remove(other)
                    wet.append(other)
        wet = [cell for keys in list(waiting) if dry.isdisjoint(keys) for cell in waiting.pop(keys)]
        dry.difference_update(wet)
    return sorted(dry)


def out_of_reach(cells: list[int]) -> str:
    return f"the water can never reach {'a tile' if len(cells) == 1 else f'{len(cells):,} tiles'}"


def opening_position(tiles: Bytes, terrain: Terrain) -> FloodState:
    """The position before any move, of a board that can be flooded."""
    if lost := unreachable_cells(terrain):
        raise UnfloodableError(
            f"this board cannot be flooded: {out_of_reach(lost)}. "
            "A tile may be walled in, or a key may lie behind its own lock."
        )
    return FloodState(RegionGraph(tiles, terrain))
