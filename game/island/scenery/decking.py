"""Where a drawbridge's deck lies: one smooth line from bank to bank, whatever cells it was given."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import numpy as np

from components.core.arrays import Floats, Ints
from components.core.start import Start
from components.island.ground import FOOT
from game.island.bridges import Bridge
from game.island.scenery.layout import centre_of, centres_of
from systems.core.geometry import Geometry
from systems.island.cliffs import HIGHEST_STEP

OVERLAP = 0.15
"""Of a cell: how far a deck lies on each bank."""


@dataclass(frozen=True, eq=False)
class Decking:
    line: Floats  # as [axis, point], in cell widths
    reached: Floats  # the length of the line at each of its points
    rests: tuple[int, int]  # for each end, the cell that it is level with
    shares: dict[int, float]  # how far along the line each of the bridge's cells is
    wings: tuple[int, ...]  # those of a wide bridge that the line does not cover

    @property
    def length(self) -> float:
        return float(self.reached[-1])

    def points_at(self, along: Floats) -> Floats:
        return np.stack([np.interp(along, self.reached, axis) for axis in self.line])

    def lifts_at(self, shares: Floats, lifts: Floats) -> Floats:
        """`lifts` are the ground's."""
        return np.interp(shares, (0, 1), lifts[list(self.rests)])

    def cell_lifts(self, lifts: Floats) -> dict[int, float]:
        found = self.lifts_at(np.array(list(self.shares.values())), lifts)
        return dict(zip(self.shares, found.tolist(), strict=True))


@lru_cache(maxsize=32)
def decking_of(geometry: Geometry, start: Start, bridge: Bridge) -> Decking:
    cells = set(bridge.cells)
    spine = _longest_way(geometry, cells, _longest_way(geometry, cells, bridge.cells[0])[-1])
    banks = _banks(geometry, start.ground, bridge, spine)
    line = _line_through(geometry, [banks[0], *spine, banks[1]])
    line[:, [0, -1]] += (line[:, [0, -1]] - line[:, [1, -2]]) * OVERLAP
    reached = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(line)) + 1e-6)])
    nearest = {cell: min(spine, key=lambda it: geometry.distance(cell, it)) for cell in bridge.cells}
    shares = {cell: (spine.index(it) + 0.5) / len(spine) for cell, it in nearest.items()}
    level = [bank for bank in banks if _can_step_up(start.ground, bridge, bank)]
    level = level or [max(geometry.within(list(cells), 1).tolist(), key=start.ground.item)]
    return Decking(line, reached, (level[0], level[-1]), shares, tuple(sorted(cells - set(spine))))


def _line_through(geometry: Geometry, cells: list[int]) -> Floats:
    """By the middles of the edges between them, so that a zigzag of hexagons gives a straight deck."""
    centres: Floats = np.stack(centres_of(geometry, np.array(cells)))
    return (centres[:, 1:] + centres[:, :-1]) / 2


def _longest_way(geometry: Geometry, cells: set[int], first: int) -> list[int]:
    """The shortest way to whichever of the cells is furthest."""
    ways = {first: [first]}
    for here in (queue := [first]):
        for there in geometry.around(here):
            if there in cells and there not in ways:
                ways[there] = [*ways[here], there]
                queue.append(there)
    return ways[queue[-1]]


def _banks(geometry: Geometry, heights: Ints, bridge: Bridge, spine: list[int]) -> tuple[int, int]:
    """Of the cells beyond its two ends, those that lead onto it; and of several, the straightest way."""

    def beyond(end: int) -> list[int]:
        return [cell for cell in geometry.around(end) if cell not in bridge.cells] or [end]

    def merit(pair: tuple[int, int]) -> tuple[bool, int, float, float, int]:
        apart = round(math.dist(*(centre_of(geometry, cell) for cell in pair)), 3)
        leading = sum(_can_step_up(heights, bridge, cell) for cell in pair)
        bend = float(np.hypot(*np.diff(_line_through(geometry, [pair[0], *spine, pair[1]]), 2)).sum())
        return apart > 1, leading, -round(bend, 3), apart, int(heights[list(pair)].sum())

    return max(product(beyond(spine[0]), beyond(spine[-1])), key=merit)


def _can_step_up(heights: Ints, bridge: Bridge, cell: int) -> bool:
    return int(heights[cell]) >= max(bridge.height - HIGHEST_STEP * FOOT, 1)
