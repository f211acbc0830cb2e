"""When each lock is seen to open: its key flies to the nearest, and the rest follow from there."""

from typing import NamedTuple

import numpy as np

from components.core.arrays import Bools, Bytes, Floats
from game.flood_it.views.board_state import BoardState
from game.flood_it.views.lattice import places_of

FLIGHT_SECONDS, RIPPLE_SECONDS, SPRING_SECONDS = 0.38, 0.2, 0.55
"""For a key to reach its lock; from the first lock to the last; and for a padlock to fly off."""


class Flight(NamedTuple):
    metal: int
    key: int
    lock: int
    begins: float


class Unlocking:
    def __init__(self, cells: int) -> None:
        self.flights: list[Flight] = []
        self.opens_at: Floats = np.full(cells, -np.inf)
        self.metals: Bytes = np.zeros(cells, np.uint8)
        """Of the locks that have opened."""
        self.busy_until = -1.0

    def follow(self, before: BoardState, after: BoardState, due: Floats, now: float) -> None:
        """`due` is when the water reaches each tile."""
        self.opens_at[after.locks > 0] = -np.inf
        self.flights = [it for it in self.flights if after.flooded[it.key] and now < self.busy_until]
        xs, ys = places_of(after.geometry)
        found: Bools = after.flooded & ~before.flooded
        for metal in np.unique(before.locks[before.locks > 0]).tolist():
            locks, arrives, first = np.flatnonzero(before.locks == metal), now, None
            for key in np.flatnonzero(found & (after.marks.keys == metal)).tolist():
                first = int(locks[np.hypot(xs[locks] - xs[key], ys[locks] - ys[key]).argmin()])
                self.flights.append(Flight(metal, key, first, float(due[key])))
                arrives = max(arrives, float(due[key]) + FLIGHT_SECONDS)
            opened = locks[after.locks[locks] == 0]
            away = np.hypot(xs[opened] - xs[first or 0], ys[opened] - ys[first or 0])
            self.opens_at[opened] = arrives + away / away.max(initial=4) * RIPPLE_SECONDS
            self.metals[opened] = metal
            if opened.size or first is not None:
                self.busy_until = max(self.busy_until, arrives + RIPPLE_SECONDS + SPRING_SECONDS)

    def finish(self) -> None:
        self.flights, self.busy_until = [], -1.0
        self.opens_at.fill(-np.inf)
