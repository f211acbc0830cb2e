"""What the rest of a tour costs at best, and when it must begin, if land vanished only under the targets."""

from collections.abc import Sequence
from functools import cache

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
        handed_on = np.where(sets == 0, 0, FAR)
        for walker in reversed(range(walkers)):
            steps = handed_on[:, None] + distances[-1]
            latest = np.where(handed_on[:, None] < FAR, min(deadlines[-1], FAR - 1) - distances[-1], -FAR)
            for left, firsts, rests in _layers(tracked):
                away = distances[firsts]
                leave_by = np.minimum(latest[rests, firsts], np.take(deadlines, firsts))[..., None] - away
                onward = np.where(leave_by >= 0, steps[rests, firsts][..., None] + away, FAR)
                steps[left] = np.minimum(steps[left], onward.min(axis=0))
                latest[left] = np.maximum(latest[left], leave_by.max(axis=0))
            start = targets + walker
            handed_on = np.where(latest[:, start] >= 0, steps[:, start], FAR)
            self.steps.insert(0, steps)
            self.latest.insert(0, latest)


@cache
def _layers(targets: int) -> list[tuple[Ints, Ints, Ints]]:
    """For each size of set: the sets, and by `[member, set]` each member and the set without it."""
    sets, layers = np.arange(1 << targets), list[tuple[Ints, Ints, Ints]]()
    for size in range(1, targets + 1):
        left = sets[np.bitwise_count(sets) == size]
        members = np.nonzero(left[:, None] >> np.arange(targets) & 1)[1].reshape(-1, size).T.copy()
        layers.append((left, members, left ^ 1 << members))
    return layers
