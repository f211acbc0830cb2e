"""What the rest of a tour costs at best, and when it must begin, if land vanished only under the targets."""

from collections.abc import Sequence

import numpy as np

from components.core.arrays import Ints
from game.island.planner.waves import FAR

MAX_TRACKED = 12
"""The tables have a row for each set of targets, so only this many count. Ignoring the rest is safe."""


class Bounds:
    """Points are numbered: the targets, then each walker's start, then the helicopter.

    Walkers are taken in turn: each collects some targets, goes to the helicopter, and leaves the others
    to the next. `steps[walker][left, point]` and `latest[walker][left, point]` are for that walker at
    that point, with the set `left` still to collect. `distances[a, b]` is to `a` from `b`.
    """

    def __init__(self, distances: Ints, deadlines: Sequence[int], walkers: int) -> None:
        targets = len(deadlines) - walkers - 1
        tracked = min(targets, MAX_TRACKED)
        self.mask = (1 << tracked) - 1
        self.steps: list[Ints] = []
        self.latest: list[Ints] = []
        sets = np.arange(1 << tracked)
        layers = [sets[np.bitwise_count(sets) == size] for size in range(1, tracked + 1)]
        handed_on = np.where(sets == 0, 0, FAR)
        for walker in reversed(range(walkers)):
            steps = handed_on[:, None] + distances[-1]
            latest = np.where(handed_on[:, None] < FAR, min(deadlines[-1], FAR - 1) - distances[-1], -FAR)
            for layer in layers:
                for target in range(tracked):
                    left = layer[layer >> target & 1 == 1]
                    rest = left ^ (1 << target)
                    leave_by = (
                        np.minimum(latest[rest, target], deadlines[target])[:, None] - distances[target]
                    )
                    onward = np.where(leave_by >= 0, steps[rest, target][:, None] + distances[target], FAR)
                    steps[left] = np.minimum(steps[left], onward)
                    latest[left] = np.maximum(latest[left], leave_by)
            start = targets + walker
            handed_on = np.where(latest[:, start] >= 0, steps[:, start], FAR)
            self.steps.insert(0, steps)
            self.latest.insert(0, latest)
