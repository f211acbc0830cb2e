"""How the water catches up with a board. The rules are already there; this decides when each tile shows it.

It looks only at the tiles, so a move, an undo, a seek and a mod's doing all flow alike.
"""

from typing import NamedTuple

import numpy as np

from components.core.arrays import Bools, Floats
from components.flood_it.painting import Tiles
from game.flood_it.views.palettes import COLOURS, water_colour
from systems.core.geometry import Geometry

MOST_WAVES = 3  # the shader has the same number
SPREAD_SECONDS = 0.34
"""For a new colour to cross the whole board."""
STEP_SECONDS, POUR_SECONDS = 0.07, 0.4
"""For the water to pass from one tile to the next, at most; and through all that it takes."""
SINK_SECONDS = 0.24
VICTORY_SECONDS, VICTORY_GAP = 1.0, 0.2


class Wave(NamedTuple):
    """A colour on its way out from the corner."""

    colour: int
    begins: float
    seconds: float
    reach: float
    is_golden: bool = False

    @property
    def ends(self) -> float:
        return self.begins + self.seconds

    @property
    def crest(self) -> float:
        """The width of the foam behind its front, in tiles."""
        return max(self.reach / 14, 1.1)

    def front(self, now: float) -> float:
        """How many tiles it has come. It starts and ends out of sight."""
        share = min(max((now - self.begins) / self.seconds, 0), 1)
        return share * (self.reach + self.crest * 2 + 1) - self.crest / 2 - 1


class Flow:
    def __init__(self, geometry: Geometry, tiles: Tiles) -> None:
        self.geometry = geometry
        self.blocks = tiles.colours % COLOURS
        """Each tile's colour as a block, which it keeps while it sinks."""
        self.settled = Wave(water_colour(tiles), 0, 1, 0)
        """The last wave to have crossed all the water."""
        self.waves: list[Wave] = []
        self.busy_until = -1.0
        self._colours, self._region = tiles.colours.copy(), tiles.region.copy()
        self.radius = np.hypot(geometry.xs, geometry.ys)
        """From the corner to each tile."""
        self._level_was = self._region.astype(float)
        self._due = np.full(geometry.cells, -SINK_SECONDS)

    @property
    def _last_wave(self) -> Wave:
        return self.waves[-1] if self.waves else self.settled

    def follow(self, tiles: Tiles, now: float) -> None:
        if not np.array_equal(tiles.colours, self._colours):
            self._set_out_for(tiles, now)
        # A wave that has ended takes with it any that it overtook.
        while len(self.waves) > MOST_WAVES or any(wave.ends <= now for wave in self.waves):
            self.settled = self.waves.pop(0)

    def finish(self) -> None:
        """Be there at once."""
        self.settled, self.waves = self._last_wave, []
        self._level_was, self.busy_until = self._region.astype(float), -1.0

    def celebrate(self, now: float) -> None:
        """A band of gold crosses the board, behind the last move's colour."""
        begins = max([now, *(wave.ends for wave in self.waves)])
        gold = Wave(
            self._last_wave.colour, begins, VICTORY_SECONDS, float(self.radius[-1]) + 1, is_golden=True
        )
        self.waves += [gold, gold._replace(begins=begins + VICTORY_GAP, is_golden=False)]
        self.busy_until = max(self.busy_until, self.waves[-1].ends)

    def due(self, cell: int) -> float:
        """When the water reaches a tile."""
        return float(self._due[cell])

    def levels(self, now: float) -> Floats:
        """From 0 where a block stands to 1 where it has sunk."""
        share = np.clip((now - self._due) / SINK_SECONDS, 0, 1)
        return np.asarray(self._level_was + (self._region - self._level_was) * share)

    def _set_out_for(self, tiles: Tiles, now: float) -> None:
        reach = float(self.radius[tiles.region | self._region].max()) + 1
        seconds = SPREAD_SECONDS * min(reach / (self.radius[-1] + 1) + 0.4, 1)
        if tiles.colours[0] != self._colours[0]:
            self.waves = [wave for wave in self.waves if wave.begins <= now]  # a victory is called off
            self.waves.append(Wave(water_colour(tiles), now, seconds, reach))
        gained, lost = tiles.region & ~self._region, self._region & ~tiles.region
        coloured_at = now + np.minimum(self.radius / reach, 1) * seconds * 0.8
        self._level_was = np.where(gained | lost, self.levels(now), self._level_was)
        self._due[gained] = self._poured(gained, coloured_at)[gained]
        self._due[lost] = now
        self._colours, self._region = tiles.colours.copy(), tiles.region.copy()
        np.copyto(self.blocks, tiles.colours % COLOURS, where=~tiles.region)
        self.busy_until = max(self.busy_until, now + seconds, self._due.max() + SINK_SECONDS)

    def _poured(self, gained: Bools, coloured_at: Floats) -> Floats:
        """When each tile is reached, going from neighbour to neighbour out of the old region."""
        neighbours, latest = self.geometry.neighbours, coloured_at + POUR_SECONDS
        step = min(STEP_SECONDS, 1.5 / max(self.geometry.width, self.geometry.height))
        due = np.where(self._region, np.maximum(coloured_at - step, self._due), np.inf)
        waiting = np.flatnonzero(gained)
        for _ in range(int(POUR_SECONDS / step) + 1):
            due[waiting] = due[neighbours[waiting]].min(axis=1) + step
            waiting = waiting[np.isinf(due[waiting])]
            if not waiting.size:
                break
        return np.asarray(np.minimum(due, latest))


def taken_by(colour: int | None, geometry: Geometry, tiles: Tiles) -> Bools:
    """The tiles that a colour would take. Setting up the rules' own flood costs a large board a frame."""
    taken, candidates = np.zeros_like(tiles.region), ~tiles.region & (tiles.colours == colour)
    edge = np.flatnonzero(candidates)
    edge = edge[tiles.region[geometry.neighbours[edge]].any(axis=1)]
    while edge.size:
        taken[edge], candidates[edge] = True, False
        around = geometry.neighbours[edge]
        edge = np.unique(around[candidates[around]])
    return taken
