"""Breadth-first search through time, a whole frontier at a step."""

from collections.abc import Sequence

from game.island.planner.moves import Moves
from game.island.planner.timeline import Timeline
from systems.core.bitboard import bits_of, cells_of

FAR = 1 << 20


class Wave:
    """Everywhere that someone who is on a cell at a step could be later. It spreads only when asked."""

    def __init__(self, timeline: Timeline, cell: int, step: int, goals: int) -> None:
        self._timeline = timeline
        self._reach, self._unfound = 1 << cell, goals & ~(1 << cell)
        self._arrivals = {cell: step}
        self.step = step

    def arrival(self, goal: int, latest: int) -> int | None:
        """The earliest step at which the goal can be reached, if that is no later than `latest`."""
        while goal not in self._arrivals and self._reach and self.step < latest:
            self.step += 1
            moves, safe = self._timeline.at(self.step)
            self._reach = moves.onward(self._reach, safe)
            if found := self._reach & self._unfound:
                self._unfound ^= found
                self._arrivals.update(dict.fromkeys(cells_of(found), self.step))
        arrival = self._arrivals.get(goal)
        return arrival if arrival is not None and arrival <= latest else None


def distances(moves: Moves, land: int, cell: int, goals: Sequence[int]) -> list[int]:
    """Steps from a cell to each goal over land that never floods; FAR where there is no way."""
    found = {cell: 0}
    reach, unfound, steps = 1 << cell, bits_of(goals) & ~(1 << cell), 0
    while unfound and (grown := moves.onward(reach, land) | reach) != reach:
        reach, steps = grown, steps + 1
        if hits := reach & unfound:
            unfound ^= hits
            found.update(dict.fromkeys(cells_of(hits), steps))
    return [found.get(goal, FAR) for goal in goals]


def trace(timeline: Timeline, cell: int, step: int, goal: int, arrival: int) -> list[int]:
    """The cell at each step after `step`, up to the goal at `arrival`. A repeat is a wait."""
    geometry, reaches = timeline.geometry, [1 << cell]
    for later in range(step + 1, arrival):
        moves, safe = timeline.at(later)
        reaches.append(moves.onward(reaches[-1], safe))
    path, heading = [goal], 0
    for later, reach in zip(range(arrival, step, -1), reversed(reaches[1:]), strict=False):
        moves, safe = timeline.at(later)
        before, heading = moves.before(path[-1], reach, safe, heading)
        assert before is not None
        path.append(before)
    return [it % geometry.cells for it in reversed(path)] if arrival > step else []
