"""The unflooded regions of a position, numbered and tabled so that numpy can step many states at once."""

from collections import defaultdict

import numpy as np

from game.flood_it.solver.bits import Words, pack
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
        self._table_neighbours(
            {
                row: [row_of.get(other, flooded) for other in graph.adjacent[region]]
                for region, row in row_of.items()
            }
        )

    def inland(self, unflooded: Words) -> Words:
        """Of sliced states, the unflooded regions that do not touch the flood."""
        surrounded = np.empty_like(unflooded)
        for table, rows in self._tables:
            np.bitwise_and.reduce(unflooded.take(table, axis=0), axis=0, out=surrounded[rows])
        return surrounded.take(self._places, axis=0) & unflooded

    def _table_neighbours(self, neighbours: dict[int, list[int]]) -> None:
        """One rectangular table for each range of degrees, so that a huge region does not pad the rest."""
        groups: defaultdict[int, list[int]] = defaultdict(list)
        for row, others in neighbours.items():
            groups[_degree_class(len(others))].append(row)
        self._tables = []
        self._places = np.zeros(self.rows, np.intp)
        filled = 0
        for rows in groups.values():
            degree = max(len(neighbours[row]) for row in rows)
            table = np.array(
                [neighbours[row] + [row] * (degree - len(neighbours[row])) for row in rows], np.intp
            )
            self._tables.append((table.T.copy(), slice(filled, filled + len(rows))))
            self._places[rows] = np.arange(filled, filled + len(rows))
            filled += len(rows)
        self.links = sum(table.size for table, _ in self._tables) + self.rows
        """The rows that one step reads: the measure of its cost."""


def _degree_class(degree: int) -> int:
    """Up to 4, up to 16, up to 64, and so on."""
    return (max(degree - 1, 1).bit_length() + 1) // 2
