"""What relaxed, normal and hard mean for the pieces. The tide's and quakes' presets are with their rules."""

import math
from dataclasses import dataclass

TOP_PACE = 10
"""Frames a step at top speed, under the wild rules."""


@dataclass(frozen=True)
class Spread:
    pieces: int
    urgent: int  # how many of each player's pieces flood soon after a good route passes them
    slack: tuple[float, float]  # how soon, as shares of the time that the tide needs to reach the peak


@dataclass(frozen=True)
class Difficulty:
    speed_percent: int  # a win must be possible at this share of top speed
    spreads: tuple[Spread, Spread]  # for one player, and for two

    def pace(self, top: int) -> int:
        """Frames a step, rounded to the slower side so that the promise holds."""
        return math.ceil(top * 100 / self.speed_percent)


DIFFICULTIES = {
    "relaxed": Difficulty(50, (Spread(4, 1, (0.36, 0.46)), Spread(6, 3, (0.07, 0.13)))),
    "normal": Difficulty(70, (Spread(5, 2, (0.12, 0.21)), Spread(8, 3, (0.05, 0.11)))),
    "hard": Difficulty(85, (Spread(7, 3, (0.03, 0.09)), Spread(10, 4, (0.03, 0.09)))),
}
