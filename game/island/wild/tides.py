"""A tide to suit a timetable."""

import math
from itertools import pairwise

from game.island.wild.timetable import Timetable
from systems.core.random import Random, shuffled
from systems.core.world import FRAMES_PER_SECOND
from systems.island.tide_table import level_at

FIRST_LEVEL, RISE = 3, 15
RANGE, TURNING = 6, 1
"""Feet, and seconds, from an ebb to high water."""


class TidePlan:
    def __init__(self, turns: list[tuple[int, int]]) -> None:
        self.turns = turns
        """Each is a second, and a level in feet."""

    def level(self, second: float) -> int:
        frames = [(when * FRAMES_PER_SECOND, level) for when, level in self.turns]
        return level_at(frames, max(int(second * FRAMES_PER_SECOND), 0))

    def dry_until(self, second: float) -> float:
        """The least height that the water does not cover before then."""
        return max([self.level(second), *(level for when, level in self.turns if when <= second)]) + 0.5

    def surge(self, since: float, *onward: tuple[float, float]) -> None:
        """From that moment, reach each level that many seconds after the one before."""
        second = math.ceil(since)
        self.turns = [*(turn for turn in self.turns if turn[0] < second), (second, self.level(second))]
        for seconds, level in onward:
            second += math.ceil(seconds)
            self.turns.append((second, max(math.ceil(level), self.turns[-1][1])))

    def __str__(self) -> str:
        return " ".join(f"{second}:{level}" for second, level in self.turns)


def tide_for(table: Timetable, slack: float, random: Random) -> TidePlan:
    return _ebbing(table, slack) if table.ebbs else _rising(table.end + slack, random)


def _rising(seconds: float, random: Random) -> TidePlan:
    """Steady for the most part, with a surge, and a pause or a small ebb."""
    lull = -random.integer(0, 2) if random.chance(0.4) else 0
    middle = shuffled([(0.12, 4), (0.1, lull), (0.28, 4 - lull)], random)
    turns, share = [(0, FIRST_LEVEL)], 0.0
    for length, rise in ((0.25, 3), *middle, (0.25, RISE - 11)):
        share += length
        turns.append((max(round(share * seconds), turns[-1][0] + 1), turns[-1][1] + rise))
    return TidePlan(turns)


def _ebbing(table: Timetable, slack: float) -> TidePlan:
    """Each ebb stops a foot higher, so a bar opens for less each time, and then not at all."""
    turns = [(0, FIRST_LEVEL)]
    for low, ((_, end), (start, _)) in enumerate(pairwise(table.ebbs), FIRST_LEVEL):
        rises, high = max(round(end + slack / 4 - 0.5), turns[-1][0] + 1), low + RANGE
        fallen = max(round(start), rises + 2 * TURNING + 1)
        turns += [(rises, low), (rises + TURNING, high), (fallen - TURNING, high), (fallen, low + 1)]
    rises, low = max(round(table.ebbs[-1][1] + slack / 4), turns[-1][0] + 1), turns[-1][1]
    last = max(math.ceil(table.end + slack), rises + TURNING + 1)
    return TidePlan(
        [*turns, (rises, low), (rises + TURNING, low + RANGE), (last, low + RANGE + (last - rises) // 4)]
    )
