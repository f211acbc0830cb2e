"""What locks change about a move, for many sliced states at once."""

from collections.abc import Mapping

import numpy as np

from game.flood_it.solver.bits import Words
from game.flood_it.solver.row_groups import RowGroups
from systems.flood_it.floods.regions import RegionGraph

ROUNDS = 2
"""About how many rounds `correct` takes."""


class Locks:
    """A move cannot take a shut lock, but may run on: through a key to its lock, or from twin to twin.

    Twins are regions of one colour that touch. Only a lock keeps them from being one region.
    """

    def __init__(self, graph: RegionGraph, row_of: Mapping[int, int], flooded: int) -> None:
        colours = graph.colours
        twins: dict[int, list[int]] = {}
        gates: dict[tuple[int, frozenset[int]], int] = {}
        gate_of = []
        for region, row in row_of.items():
            colour = colours[region]
            alike = [row_of[it] for it in graph.adjacent[region] if colours[it] == colour and it in row_of]
            if alike or region in graph.locks:
                twins[row] = alike or [row]
                # Regions of one colour that need the same keys open together.
                gate_of.append(gates.setdefault((colour, graph.locks.get(region, frozenset())), len(gates)))
        own_keys = {gate: [flooded] for gate in gates.values()}
        other_keys = {gate: [flooded] for gate in gates.values()}
        for (colour, keys), gate in gates.items():
            for key in sorted(keys & row_of.keys()):
                (own_keys if colours[key] == colour else other_keys)[gate].append(row_of[key])
        holders = {key for _, keys in gates for key in keys if key in row_of}
        self.keys = np.array([row_of[key] for key in holders], np.intp)
        self._rows = np.array(list(twins), np.intp)
        self._twins = RowGroups(twins, list(twins))
        self._own_keys = RowGroups(own_keys, gate_of)
        self._other_keys = RowGroups(other_keys, gate_of)
        self.links = ROUNDS * (self._twins.links + self._own_keys.links + len(twins)) + self._other_keys.links

    def correct(self, inland: Words, unflooded: Words) -> None:
        """Turn the regions that do not touch the flood into those that their colour would not absorb."""
        rows = self._rows
        away, staying = inland[rows], unflooded[rows]
        shut = self._other_keys.some(unflooded)
        inland[rows] = staying
        while True:
            cut_off = away & self._twins.every(inland)
            still_staying = staying & (cut_off | shut | self._own_keys.some(inland))
            if np.array_equal(still_staying, staying):
                return
            inland[rows] = staying = still_staying
