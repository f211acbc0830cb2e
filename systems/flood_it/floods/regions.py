"""The board as a graph of same-coloured regions, which a move absorbs whole. The solver shares it."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from copy import copy
from typing import Self

from components.core.arrays import Bytes
from systems.core.geometry import Geometry
from systems.flood_it.floods.base import Flood
from systems.flood_it.terrain import Terrain

UNLABELLED, NO_REGION = -1, -2


class RegionGraph:
    """Regions are numbered by their first cell. Solid and wild cells are in none.

    A region's tiles need the same keys, so two regions of one colour can touch, if one is locked.
    """

    def __init__(self, tiles: Bytes, terrain: Terrain) -> None:
        self.cells: list[list[int]] = []
        self.adjacent: list[list[int]] = []
        colours, around = tiles.tolist(), terrain.open_neighbours.tolist()
        kinds: list[Hashable] = colours.copy()
        for cell, keys in terrain.locks.items():
            kinds[cell] = (colours[cell], keys)
        _bridge_wilds(terrain.wild, kinds, around)
        labels = [UNLABELLED] * len(colours)
        for cell in terrain.solid | terrain.wild:
            labels[cell] = NO_REGION
        for cell, label in enumerate(labels):
            if label == UNLABELLED:
                self._add_region(cell, kinds, around, labels)
        self.colours: list[int] = [colours[cells[0]] for cells in self.cells]
        self.spring = labels[terrain.spring]
        holders = {keys: frozenset(labels[key] for key in keys) for keys in set(terrain.locks.values())}
        self.locks = {labels[cell]: holders[keys] for cell, keys in terrain.locks.items()}
        """For each locked region, the regions that hold its keys."""

    def _add_region(
        self, first: int, kinds: Sequence[Hashable], around: list[list[int]], labels: list[int]
    ) -> None:
        region, kind = len(self.cells), kinds[first]
        labels[first] = region
        cells, touched = [first], set()
        for cell in cells:
            for other in around[cell]:
                if labels[other] != UNLABELLED:
                    touched.add(labels[other])
                elif kinds[other] == kind:
                    labels[other] = region
                    cells.append(other)
        earlier = sorted(touched - {region, NO_REGION})
        for other in earlier:
            self.adjacent[other].append(region)
        self.cells.append(cells)
        self.adjacent.append(earlier)


def _bridge_wilds(wild: frozenset[int], kinds: Sequence[Hashable], around: list[list[int]]) -> None:
    """Water that reaches one side of a patch of wild tiles reaches all, so the tiles round it touch."""
    for shore in _shores(wild, around):
        # Tiles of one kind become one region, so one of each can stand for the rest.
        one_of_kind = {kinds[cell]: cell for cell in shore}
        for cell in shore:
            around[cell] += one_of_kind.values()
            around[one_of_kind[kinds[cell]]].append(cell)


def _shores(wild: frozenset[int], around: list[list[int]]) -> Iterator[list[int]]:
    """For each patch of wild tiles, the other tiles that touch it."""
    unvisited = set(wild)
    while unvisited:
        patch = [unvisited.pop()]
        for cell in patch:
            joined = unvisited.intersection(around[cell])
            unvisited -= joined
            patch += joined
        yield sorted({other for cell in patch for other in around[cell]} - wild)


class FloodState:
    """A game in progress on a region graph."""

    def __init__(self, graph: RegionGraph) -> None:
        self.graph = graph
        self.unflooded = set(range(len(graph.colours)))
        colour = graph.colours[graph.spring]
        self._border: defaultdict[int, set[int]] = defaultdict(set, {colour: {graph.spring}})
        self.play(colour)

    def play(self, colour: int) -> set[int]:
        """Absorb the bordering regions of a colour, and return them."""
        locks, waiting = self.graph.locks, self._border[colour]
        absorbed: set[int] = set()
        # A second round takes what a key has just opened, and what lay behind a lock of this colour.
        while taken := waiting - {
            region for region in locks.keys() & waiting if not self.unflooded.isdisjoint(locks[region])
        }:
            waiting -= taken
            self._absorb(taken)
            absorbed |= taken
        return absorbed

    def gain(self, colour: int) -> int:
        """How many regions playing a colour would absorb."""
        return len(self.copy().play(colour) if self.graph.locks else self._border[colour])

    def copy(self) -> Self:
        twin = copy(self)
        twin.unflooded = set(self.unflooded)
        twin._border = defaultdict(set, {colour: set(regions) for colour, regions in self._border.items()})
        return twin

    def _absorb(self, regions: set[int]) -> None:
        graph, unflooded, border = self.graph, self.unflooded, self._border
        unflooded -= regions
        for region in regions:
            for other in graph.adjacent[region]:
                if other in unflooded:
                    border[graph.colours[other]].add(other)


class RegionFlood(Flood):
    def __init__(self, tiles: Bytes, geometry: Geometry) -> None:
        self._graph = RegionGraph(tiles, Terrain(geometry.neighbours))
        self._position = FloodState(self._graph)

    def flood(self, colour: int) -> list[int]:
        return [cell for region in self._position.play(colour) for cell in self._graph.cells[region]]

    def region(self) -> list[int]:
        flooded = set(range(len(self._graph.cells))) - self._position.unflooded
        return sorted(cell for region in flooded for cell in self._graph.cells[region])

    @property
    def fully_flooded(self) -> bool:
        return not self._position.unflooded
