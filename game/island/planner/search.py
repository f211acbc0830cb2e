"""Branch and bound over who collects which target, and in what order."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.engine.progress import Progress, unwatched
from game.island.planner.bounds import Bounds
from game.island.planner.moves import Moves
from game.island.planner.timeline import Timeline
from game.island.planner.waves import FAR, Wave, distances, trace
from game.island.planner.ways import Ways
from systems.core.bitboard import bits_of

MAX_TARGETS = 200


@dataclass(frozen=True)
class Errand:
    starts: Sequence[int]
    targets: Sequence[int]
    helicopter: int


class Visit(NamedTuple):
    walker: int
    point: int
    step: int


class Search:
    """Its effort is a count of frontier steps, so it finds the same route on every machine."""

    def __init__(self, timeline: Timeline, errand: Errand) -> None:
        self.timeline, self._walkers = timeline, len(errand.starts)
        targets = sorted(set(errand.targets), key=lambda cell: (timeline.deadline(cell), cell))
        self._targets = len(targets)
        self._cells = [*targets, *errand.starts, errand.helicopter]
        self._deadlines = [min(timeline.deadline(cell), FAR - 1) for cell in self._cells]
        self._goals = bits_of([*targets, errand.helicopter])
        self._distances = self._measure()
        self._bounds = Bounds(self._distances.T, self._deadlines, self._walkers)
        self._waves: dict[tuple[int, int], Wave] = {}
        self._seen: dict[tuple[int, int, int], tuple[int, int]] = {}
        self._best: list[Visit] | None = None
        self._best_cost = FAR
        self._effort = self._effort_left = 6000 + 40 * timeline.geometry.width
        self._any_will_do = False
        self._progress: Progress = unwatched

    @property
    def exhaustive(self) -> bool:
        """Whether the search ended because nothing was left to try."""
        return self._effort_left > 0

    def run(self, *, any_will_do: bool = False, progress: Progress = unwatched) -> bool:
        self._any_will_do, self._progress = any_will_do, progress
        if self._targets > MAX_TARGETS:
            self._effort_left = 0
        self._extend([Visit(0, self._targets, 0)], (1 << self._targets) - 1, 0)
        return self._best is not None

    def paths(self) -> list[list[int]]:
        """For each walker, their cell at every step from 0."""
        paths = [[self._cells[self._targets + walker]] for walker in range(self._walkers)]
        for here, there in pairwise(self._best or []):
            if here.walker == there.walker:
                origin, goal = self._cells[here.point], self._cells[there.point]
                paths[here.walker] += trace(self.timeline, origin, here.step, goal, there.step)
        return paths

    def _measure(self) -> np.ndarray[tuple[int, int], np.dtype[np.int64]]:
        table = np.zeros((len(self._cells), len(self._cells)), np.int64)
        land = self.timeline.ever_dry | bits_of(self._cells[self._targets : -1])
        links = self.timeline.links
        moves = Moves(self.timeline.geometry, Ways(links=links))
        for point, cell in enumerate(self._cells):
            if links:  # they lead one way
                table[point] = distances(moves, land, cell, self._cells)
            else:
                table[point, point:] = table[point:, point] = distances(
                    moves, land, cell, self._cells[point:]
                )
        return table

    def _extend(self, stops: list[Visit], left: int, cost: int) -> None:
        walker, point, step = stops[-1]
        earlier = self._seen.get((walker, point, left))
        if earlier and earlier[0] <= step and earlier[1] <= cost:
            return
        self._seen[walker, point, left] = (step, cost)
        self._progress(min(1 - self._effort_left / self._effort, 1.0))
        for _, _, goal, onward, latest in self._options(walker, point, left):
            if self._effort_left <= 0 or (self._any_will_do and self._best):
                return
            arrival = self._arrival(
                point, step, goal, min(latest, step + self._best_cost - 1 - cost - onward)
            )
            if arrival is None:
                continue
            reached, spent = [*stops, Visit(walker, goal, arrival)], cost + arrival - step
            if goal < self._targets:
                self._extend(reached, left & ~(1 << goal), spent)
            elif walker + 1 < self._walkers:
                self._extend([*reached, Visit(walker + 1, self._targets + walker + 1, 0)], left, spent)
            elif self._helicopter_waits(reached):
                self._best, self._best_cost = reached, spent

    def _options(self, walker: int, point: int, left: int) -> list[tuple[int, int, int, int, int]]:
        """Each place to go next, most promising first, with the steps after it and the time to be there."""
        bounds, helicopter = self._bounds, len(self._cells) - 1
        places = []
        for target in range(self._targets):
            if left >> target & 1:
                rest = left & ~(1 << target) & bounds.mask
                latest = min(int(bounds.latest[walker][rest, target]), self._deadlines[target])
                places.append((target, int(bounds.steps[walker][rest, target]), latest))
        if walker + 1 < self._walkers:
            following = (left & bounds.mask, self._targets + walker + 1)
            if bounds.latest[walker + 1][following] >= 0:
                places.append((helicopter, int(bounds.steps[walker + 1][following]), self._deadlines[-1]))
        elif not left:
            places.append((helicopter, 0, self._deadlines[-1]))
        away = self._distances[point].tolist()
        return sorted(
            (away[goal] + onward, away[goal], goal, onward, latest) for goal, onward, latest in places
        )

    def _arrival(self, point: int, step: int, goal: int, latest: int) -> int | None:
        if step + self._distances[point, goal] > latest:
            return None
        if (point, step) not in self._waves:
            self._waves[point, step] = Wave(self.timeline, self._cells[point], step, self._goals)
        wave = self._waves[point, step]
        before = wave.step
        arrival = wave.arrival(self._cells[goal], min(latest, before + self._effort_left))
        self._effort_left -= 1 + wave.step - before
        return arrival

    def _helicopter_waits(self, stops: list[Visit]) -> bool:
        """Whoever arrives first must be safe there until the last one does."""
        arrivals = [stop.step for stop in stops if stop.point == len(self._cells) - 1]
        bit = 1 << self._cells[-1]
        return all(self.timeline.at(step)[1] & bit for step in range(min(arrivals) + 1, max(arrivals)))
