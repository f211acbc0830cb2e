"""How the water catches up with a board. The rules are already there; this decides when each tile shows it.

It looks only at the board's state, so a move, an undo, a seek and a mod's doing all flow alike.
"""

import numpy as np

from components.core.arrays import Bools, Bytes, Floats
from game.flood_it.views.board_state import BoardState
from game.flood_it.views.lattice import places_of
from game.flood_it.views.unlocking import Unlocking
from game.flood_it.views.waves import Waves

STEP_SECONDS, POUR_SECONDS = 0.07, 0.4
"""For the water to pass from one tile to the next, at most; and through all that it takes."""
SINK_SECONDS = 0.24


class Flow:
    def __init__(self, state: BoardState) -> None:
        self.state, (xs, ys) = state, places_of(state.geometry)
        self.blocks = state.faces()
        """Each tile's face as a block, which it keeps while it sinks."""
        self.waves = [
            Waves(np.hypot(xs - xs[water.spring], ys - ys[water.spring]), state.colour_of(water))
            for water in state.waters
        ]
        self.owners: Bytes = np.zeros(state.geometry.cells, np.uint8)
        """The number of the water that is on each tile, or was last."""
        self.unlocking = Unlocking(state.geometry.cells)
        self.busy_until = -1.0
        self._level_was = state.flooded.astype(float)
        self._due = np.full(state.geometry.cells, -SINK_SECONDS)
        self._note_owners()

    def follow(self, state: BoardState, now: float) -> None:
        if state is not self.state:
            self._set_out_for(state, now)
        for waves in self.waves:
            waves.pass_time(now)

    def finish(self) -> None:
        """Be there at once."""
        for waves in self.waves:
            waves.finish()
        self.unlocking.finish()
        self._level_was, self.busy_until = self.state.flooded.astype(float), -1.0

    def celebrate(self, player: int, now: float) -> None:
        for water, waves in zip(self.state.waters, self.waves, strict=True):
            if water.player in (None, player):
                waves.celebrate(now)
                self.busy_until = max(self.busy_until, waves.last.ends)

    def due(self, cell: int) -> float:
        """When the water reaches a tile."""
        return float(self._due[cell])

    def levels(self, now: float) -> Floats:
        """From 0 where a block stands to 1 where it has sunk."""
        share = np.clip((now - self._due) / SINK_SECONDS, 0, 1)
        return np.asarray(self._level_was + (self.state.flooded - self._level_was) * share)

    def locks(self, now: float) -> Bytes:
        """By cell, the metal of a lock that is still seen to be shut."""
        return np.where(now < self.unlocking.opens_at, self.unlocking.metals, self.state.locks)

    def _set_out_for(self, state: BoardState, now: float) -> None:
        before, pours = self.state, []
        self._level_was = np.where(state.flooded != before.flooded, self.levels(now), self._level_was)
        self._due[before.flooded & ~state.flooded] = now
        for was, water, waves in zip(before.waters, state.waters, self.waves, strict=True):
            coloured_at = waves.pour(state.colour_of(water), was.region | water.region, now)
            pours.append((was.region, water.region & ~before.flooded, coloured_at))
        for pour in pours:
            self._pour(*pour)
        if before.locks.any() or state.locks.any():
            self.unlocking.follow(before, state, self._due, now)
            for pour in pours:  # again, now that it is known how long the locks hold the water up
                self._pour(*pour)
        self.state = state
        np.copyto(self.blocks, state.faces(), where=~state.flooded)
        self._note_owners()
        ends = (wave.ends for waves in self.waves for wave in waves.moving)
        self.busy_until = max(
            self.busy_until, self.unlocking.busy_until, self._due.max() + SINK_SECONDS, *ends
        )

    def _note_owners(self) -> None:
        for number, water in enumerate(self.state.waters):
            self.owners[water.region] = number

    def _pour(self, region: Bools, gained: Bools, coloured_at: Floats) -> None:
        """Works out when each gained tile is reached, going from neighbour to neighbour out of the region."""
        geometry, opens_at, waiting = self.state.geometry, self.unlocking.opens_at, np.flatnonzero(gained)
        if not waiting.size:
            return
        latest = np.maximum(coloured_at, opens_at[waiting].max()) + POUR_SECONDS
        step = min(STEP_SECONDS, 1.5 / max(geometry.width, geometry.height))
        due = np.where(region, np.maximum(coloured_at - step, self._due), np.inf)
        for _ in range(int(POUR_SECONDS / step) + 1):
            due[waiting] = np.maximum(due[geometry.neighbours[waiting]].min(axis=1), opens_at[waiting]) + step
            waiting = waiting[np.isinf(due[waiting])]
            if not waiting.size:
                break
        self._due[gained] = np.minimum(due, latest)[gained]
