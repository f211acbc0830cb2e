"""The board as a graph of same-coloured regions, which a move absorbs whole. The solver shares it."""

from collections import defaultdict
from copy import copy
from typing import Self

from components.core.arrays import Bytes
from systems.core.geometry import Geometry
from systems.flood_it.floods.base import ORIGIN, Flood
from systems.flood_it.terrain import Terrain

UNLABELLED = -1


class RegionGraph:
    """Regions are numbered by their first cell, so the origin's is region 0."""

    def __init__(self, tiles: Bytes, terrain: Terrain) -> None:
        self.colours: list[int] = []
        self.cells: list[list[int]] = []
        self.adjacent: list[list[int]] = []
        colours, around = tiles.tolist(), terrain.neighbours.tolist()
        labels = [UNLABELLED] * len(colours)
        for cell, label in enumerate(labels):
            if label == UNLABELLED:
                self._add_region(cell, colours, around, labels)

    def _add_region(self, first: int, colours: list[int], around: list[list[int]], labels: list[int]) -> None:
        region, colour = len(self.cells), colours[first]
        labels[first] = region
        cells, touched = [first], set()
        for cell in cells:
            for other in around[cell]:
                if labels[other] != UNLABELLED:
                    touched.add(labels[other])
                elif colours[other] == colour:
                    labels[other] = region
                    cells.append(other)
        earlier = sorted(touched - {region})
        for other in earlier:
            self.adjacent[other].append(region)
        self.colours.append(colour)
        self.cells.append(cells)
        self.adjacent.append(earlier)


class FloodState:
    """A game in progress on a region graph."""

    def __init__(self, graph: RegionGraph) -> None:
        self.graph = graph
        self.unflooded = set(range(len(graph.colours)))
        self._border: defaultdict[int, set[int]] = defaultdict(set, {graph.colours[ORIGIN]: {ORIGIN}})
        self.play(graph.colours[ORIGIN])

    def play(self, colour: int) -> set[int]:
        """Absorb the bordering regions of a colour, and return them."""
        graph, unflooded, border = self.graph, self.unflooded, self._border
        absorbed = border.pop(colour, set())
        unflooded -= absorbed
        for region in absorbed:
            for other in graph.adjacent[region]:
                if other in unflooded:
                    border[graph.colours[other]].add(other)
        return absorbed

    def copy(self) -> Self:
        twin = copy(self)
        twin.unflooded = set(self.unflooded)
        twin._border = defaultdict(set, {colour: set(regions) for colour, regions in self._border.items()})
        return twin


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
