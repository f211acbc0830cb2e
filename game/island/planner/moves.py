"""One step of a whole frontier, with cliffs, links and slow cells."""

from functools import lru_cache

import numpy as np

from components.core.arrays import Ints
from game.island.planner.ways import OPEN, Ways
from systems.core.bitboard import bits_of, cells_of, to_bits
from systems.core.geometry import Geometry

SLOWEST = 32
"""In steps. A route keeps off a cell that takes longer."""
Shifts = list[tuple[int, int]]
"""How far a step moves a cell's bit, and the cells from which it can be taken."""


class Moves:
    """Someone who must stay on a slow cell for `n` more steps is the bit `n` boards above that cell's."""

    def __init__(
        self,
        geometry: Geometry,
        ways: Ways = OPEN,
        pace: int = 1,
        surface: Ints | None = None,
        climb: int = 0,
    ) -> None:
        self._geometry, self._links = geometry, dict(ways.links)
        self._by_direction = _shifts_of(geometry)
        self._is_plain = surface is None and not ways.links and not ways.costs
        if surface is not None:
            allowed = np.packbits(
                surface[geometry.by_direction] - surface <= climb, axis=1, bitorder="little"
            )
            self._by_direction = [
                [(jump, cells & int.from_bytes(row.tobytes(), "little")) for jump, cells in shifts]
                for shifts, row in zip(self._by_direction, allowed, strict=True)
            ]
        merged: dict[int, int] = {}
        for jump, cells in (shift for shifts in self._by_direction for shift in shifts):
            merged[jump] = merged.get(jump, 0) | cells
        self._forward = [(jump, cells) for jump, cells in merged.items() if jump > 0]
        self._backward = [(-jump, cells) for jump, cells in merged.items() if jump < 0]
        delays = _delays_of(ways.costs, pace)
        self._slow = {delay: cells for delay, cells in delays.items() if delay < SLOWEST}
        self._entrances = bits_of(self._links)
        self.unusual = self._entrances | sum(delays.values())
        """The cells on which a step does not simply end."""
        self.shut = bits_of(ways.shut) | delays.get(SLOWEST, 0)

    def onward(self, reach: int, safe: int) -> int:
        """Where those in `reach` can be one step later, having moved or stayed."""
        moved = 0
        for jump, cells in self._forward:
            moved |= (reach & cells) << jump
        for jump, cells in self._backward:
            moved |= (reach & cells) >> jump
        if self._links or self._slow or reach >> self._geometry.cells:
            return reach & safe | self._diverted(reach, moved & safe, safe)
        return (reach | moved) & safe

    def along(self, direction: int, reach: int) -> int:
        """The cells that one step in one direction would enter."""
        return _shifted(self._by_direction[direction], reach)

    def closure(self, reach: int, safe: int) -> int:
        """Everywhere that can be reached, if nothing changes."""
        while (grown := reach | self.onward(reach, safe)) != reach:
            reach = grown
        return reach

    def before(self, here: int, reach: int, safe: int, heading: int) -> tuple[int | None, int]:
        """Where in `reach` someone was a step before, and which way that lies from `here`.

        Waiting costs no step, and a straight line is easier to follow than a staircase.
        """
        board, neighbours = self._geometry.cells, self._geometry.neighbours
        around = neighbours[here % board].tolist()
        by_links = (it for a, b in self._links.items() if b == here % board for it in neighbours[a].tolist())
        for other in (here, here + board, around[heading], *around, *by_links):
            if reach >> other & 1 and (self._is_plain or self.onward(1 << other, safe) >> here & 1):
                return other, around.index(other) if other != here and other in around else heading
        return None, heading

    def direction(self, cell: int, end: int, safe: int) -> str:
        """Of the step from a cell that ends on another: straight there, or else by a link."""
        ways = (
            (entered != end, way)
            for way, entered in enumerate(self._geometry.neighbours[cell].tolist())
            if self._links.get(entered, entered) == end and self.along(way, 1 << cell) & safe
        )
        return self._geometry.directions[min(ways)[1]]

    def _diverted(self, reach: int, moved: int, safe: int) -> int:
        board = self._geometry.cells
        if entered := moved & self._entrances:
            moved = moved ^ entered | bits_of(self._links[it] for it in cells_of(entered)) & safe
        held_up = 0
        for delay, cells in self._slow.items():
            held_up |= (moved & cells) << delay * board
            moved &= ~cells
        for delay in range(reach.bit_length() // board):
            held_up |= (reach >> (delay + 1) * board & safe) << delay * board
        return moved | held_up


@lru_cache(maxsize=4)
def plain_moves(geometry: Geometry) -> Moves:
    return Moves(geometry)


@lru_cache(maxsize=4)
def _delays_of(costs: tuple[tuple[int, int], ...], pace: int) -> dict[int, int]:
    """The cells that hold someone up, by the steps for which they do."""
    delays = {cell: min((frames - 1) // pace, SLOWEST) for cell, frames in costs if frames > pace}
    return {it: bits_of(cell for cell, delay in delays.items() if delay == it) for it in set(delays.values())}


@lru_cache(maxsize=4)
def _shifts_of(geometry: Geometry) -> list[Shifts]:
    """For each direction. On hexagons a slanting one has two, as odd rows differ from even."""
    jumps = geometry.by_direction - np.arange(geometry.cells)
    sample = slice(3 * geometry.width)  # these rows have every jump that there is
    return [[(int(jump), to_bits(row == jump)) for jump in np.unique(row[sample]) if jump] for row in jumps]


def _shifted(shifts: Shifts, bits: int) -> int:
    moved = 0
    for jump, cells in shifts:
        moved |= (bits & cells) << jump if jump > 0 else (bits & cells) >> -jump
    return moved
