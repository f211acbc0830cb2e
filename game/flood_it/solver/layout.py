"""The unflooded regions of a position, numbered and tabled so that numpy can step many states at once."""

from collections import defaultdict

import numpy as np

from game.flood_it.solver.bits import Words, either, pack
from game.flood_it.solver.locks import Locks
from game.flood_it.solver.row_groups import RowGroups
from systems.flood_it.floods.regions import FloodState


class BitLayout:
    """Each colour has an equal block of rows, one row a region. A state sets the bits of unflooded regions.

    Spare rows pad the blocks, and are never set. The last one stands for everything already flooded.
    """

    def __init__(self, position: FloodState) -> None:
        graph = position.graph
        blocks: defaultdict[int, list[int]] = defaultdict(list)
        for region in sorted(position.unflooded):
            blocks[graph.colours[region]].append(region)
        self.colours = sorted(blocks)
        self.block = max(len(regions) for regions in blocks.values()) + 1
        while self.block * len(blocks) % 8:
            self.block += 1
        self.rows = self.block * len(blocks)
        row_of = {
            region: index * self.block + place
            for index, colour in enumerate(self.colours)
            for place, region in enumerate(blocks[colour])
        }
        used = np.zeros((1, self.rows), np.bool_)
        used[0, list(row_of.values())] = True
        self.start: Words = pack(used)
        self.colour_masks: Words = pack(np.repeat(np.eye(len(blocks), dtype=np.bool_), self.block, axis=1))
        flooded = self.rows - 1
        self._neighbours = RowGroups(
            {
                row: [row_of.get(other, flooded) for other in graph.adjacent[region]]
                for region, row in row_of.items()
            },
            range(self.rows),
        )
        self.links = self._neighbours.links + self.rows
        """The rows that one step reads: the measure of its cost."""
        self._locks = None
        if not position.unflooded.isdisjoint(graph.locks):
            self._locks = Locks(graph, row_of, flooded)
            self.links += self._locks.links

    def by_colour(self, sliced: Words) -> Words:
        """A view, as `[colour, region, word]`."""
        return sliced.reshape(len(self.colours), self.block, -1)

    def colours_in(self, sliced: Words) -> Words:
        """A row for each colour: the states that have a region of it."""
        colours: Words = either(self.by_colour(sliced), axis=1)
        return colours

    def mattering(self, unflooded: Words, inland: Words) -> Words:
        """The unflooded regions, less those within reach that lead nowhere new and hold no key."""
        leading = self._neighbours.some(inland)
        leading |= inland
        if self._locks:
            leading[self._locks.keys] = unflooded[self._locks.keys]
        leading &= unflooded
        return leading

    def inland(self, unflooded: Words) -> Words:
        """Of sliced states, the unflooded regions that a move of their own colour would not absorb."""
        inland = self._neighbours.every(unflooded)
        inland &= unflooded
        if self._locks:
            self._locks.correct(inland, unflooded)
        return inland
