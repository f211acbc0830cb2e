"""What the computer expects of its rival, from where they are and which way they have been going."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from game.island.race.sight import Sight
from game.island.race.tide_map import FAR, Gait, TideMap
from game.island.race.trips import Trip

SLOWEST = 2
"""Times top pace. Someone who has been slower than that has been standing, and may yet hurry."""
ON_THE_WAY = 0.6
"""The share of their last steps that must have brought them nearer to a piece."""
OFF_THE_MARK = 90
"""Frames. Until then, someone who has not moved is taken to be about to."""
STRANDED_STEPS = 70
"""What it costs to be cut off, swim for it, and fetch another piece."""


@dataclass(frozen=True)
class Cut:
    """A place where a spade would break a road."""

    approach: int
    direction: str
    stand: int
    deadline: int  # the frame in which the rival gets there


class Guess:
    def __init__(self, sight: Sight, tide_map: TideMap, earlier_cell: int) -> None:
        rival, top = sight.rival, sight.top_pace
        pace = (
            min(max(sight.frame // rival.steps, top), SLOWEST * top) if rival.steps > 10 else top * 13 // 10
        )
        self.start = Trip(tide_map, Gait(pace, 0), rival.cell, sight.frame + rival.adrift)
        self._sight, self._tide_map = sight, tide_map
        self.arrivals: dict[int, int] = {}
        """The frame in which they would reach each piece that they may be going for."""
        is_idle = earlier_cell == rival.cell and sight.frame > OFF_THE_MARK
        if not (rival.is_laden or rival.adrift or is_idle):
            self.arrivals = self._arrivals(earlier_cell)
        self.piece = min(self.arrivals, key=self.arrivals.__getitem__, default=None)
        self.home_at = self._home_at(self.start, self.piece)

    def home_despite(self, tide_map: TideMap, frame: int) -> int:
        """When they will deliver, if the ground becomes that in that frame."""
        path = self._path
        place = min(max(frame - self.start.frame, 0) // self.start.gait.pace, len(path) - 1)
        there = Trip(tide_map, self.start.gait, path[place], self.start.frame + place * self.start.gait.pace)
        return self._home_at(there, self.piece if self.piece in path[place:] else None)

    def cuts(self) -> list[Cut]:
        """At both ends of each straight stretch of their way that is one cell wide."""
        tide_map, geometry, path, found = self._tide_map, self._tide_map.geometry, self._path, []
        frames = [self.start.frame + place * self.start.gait.pace for place in range(len(path))]
        is_narrow = [
            sum(tide_map.is_dry(it, self._sight.level) for it in geometry.around(cell)) == 2 for cell in path
        ]
        for first, second in pairwise(range(len(path))):
            if is_narrow[first] != is_narrow[second]:
                stand, neck = (path[second], path[first]) if is_narrow[first] else (path[first], path[second])
                approach = geometry.step(stand, geometry.direction(neck, stand))
                found.append(Cut(approach, geometry.direction(stand, neck), stand, frames[first]))
        return found

    def _arrivals(self, earlier_cell: int) -> dict[int, int]:
        start, tide_map = self.start, self._tide_map
        now, before = (tide_map.steps_from(it, start.frame, start.gait) for it in (start.cell, earlier_cell))
        reached = [piece for piece in self._sight.pieces if now[piece] < FAR]
        nearer = [it for it in reached if before[it] - now[it] >= ON_THE_WAY * before[start.cell]]
        return {piece: start.frame + int(now[piece]) * start.gait.pace for piece in nearer or reached}

    def _home_at(self, start: Trip, piece: int | None) -> int:
        laden = start if piece is None else start.walk_to(piece)
        home = laden and laden.walk_to(self._sight.pad)
        return home.frame if home else start.frame + 2 * STRANDED_STEPS * start.gait.pace

    @cached_property
    def _path(self) -> list[int]:
        tide_map, gait, path = self._tide_map, self.start.gait, [self.start.cell]
        for goal in (self._sight.pad,) if self.piece is None else (self.piece, self._sight.pad):
            frame = self.start.frame + (len(path) - 1) * gait.pace
            path += tide_map.path(tide_map.guide(path[-1], goal, frame, gait), path[-1])[1:]
        return path
