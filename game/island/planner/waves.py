"""Breadth-first search through time, a whole frontier at a step."""

from collections.abc import Sequence

from game.island.planner.timeline import Timeline
from systems.core.geometry import Geometry

FAR = 1 << 20


class Wave:
    """Everywhere that someone who is on a cell at a step could be later. It spreads only when asked."""

    def __init__(self, geometry: Geometry, timeline: Timeline, cell: int, step: int, goals: int) -> None:
        self._spread, self._timeline = geometry.spread, timeline
        self._reach, self._unfound = 1 << cell, goals & ~(1 << cell)
        self._arrivals = {cell: step}
        self.step = step

    def arrival(self, goal: int, latest: int) -> int | None:
        """The earliest step at which the goal can be reached, if that is no later than `latest`."""
        while goal not in self._arrivals and self._reach and self.step < latest:
            self.step += 1
            self._reach = self._spread(self._reach) & self._timeline.safe(self.step)
            if found := self._reach & self._unfound:
                self._unfound ^= found
                self._arrivals.update(dict.fromkeys(_cells(found), self.step))
        arrival = self._arrivals.get(goal)
        return arrival if arrival is not None and arrival <= latest else None


def distances(geometry: Geometry, land: int, cell: int, goals: Sequence[int]) -> list[int]:
    """Steps from a cell to each goal over land that never floods; FAR where there is no way."""
    found = {cell: 0}
    reach, unfound, steps = 1 << cell, bits_of(goals) & ~(1 << cell), 0
    while unfound and (grown := geometry.spread(reach) & land | reach) != reach:
        reach, steps = grown, steps + 1
        if hits := reach & unfound:
            unfound ^= hits
            found.update(dict.fromkeys(_cells(hits), steps))
    return [found.get(goal, FAR) for goal in goals]


def connected(geometry: Geometry, land: int, cell: int) -> int:
    reach = 1 << cell
    while (grown := geometry.spread(reach) & land | reach) != reach:
        reach = grown
    return reach


def trace(geometry: Geometry, timeline: Timeline, cell: int, step: int, goal: int, arrival: int) -> list[int]:
    """The cell at each step after `step`, up to the goal at `arrival`. A repeat is a wait."""
    reaches = [1 << cell]
    for later in range(step + 1, arrival):
        reaches.append(geometry.spread(reaches[-1]) & timeline.safe(later))
    path, heading = [goal], 0
    for reach in reversed(reaches[1:]):
        here = path[-1]
        ways = geometry.neighbours[here].tolist()
        # Waiting costs no step, and a straight line is easier to follow than a staircase.
        before = next(other for other in (here, ways[heading], *ways) if reach >> other & 1)
        heading = ways.index(before) if before != here else heading
        path.append(before)
    return path[::-1] if arrival > step else []


def bits_of(cells: Sequence[int]) -> int:
    return sum(1 << cell for cell in set(cells))


def _cells(bits: int) -> list[int]:
    cells = []
    while bits:
        cells.append(bits.bit_length() - 1)
        bits ^= 1 << cells[-1]
    return cells
