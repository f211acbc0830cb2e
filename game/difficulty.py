"""What relaxed, normal and hard mean in each game."""

from dataclasses import dataclass


@dataclass(frozen=True)
class IslandDifficulty:
    frames_per_tick: int
    pieces: tuple[int, int]  # for one player, and for two
    speed_percent: int  # a win must be possible at this share of top speed
    quake_reach: str
    urgent: int  # how many of each player's pieces flood soon after a good route passes them
    slack: tuple[float, float]  # how soon, as shares of the time that the tide needs to reach the peak

    def pace(self, top: int) -> int:
        """Frames a step, rounded to the slower side so that the promise holds."""
        return -(-top * 100 // self.speed_percent)


ISLAND_DIFFICULTIES = {
    "relaxed": IslandDifficulty(30, (4, 6), 50, "local", urgent=1, slack=(0.16, 0.28)),
    "normal": IslandDifficulty(18, (5, 8), 70, "local", urgent=2, slack=(0.07, 0.16)),
    "hard": IslandDifficulty(14, (7, 10), 85, "island", urgent=3, slack=(0.03, 0.09)),
}

SPARE_MOVES: dict[str, int | None] = {"zen": None, "relaxed": 5, "normal": 2, "hard": 0}
"""Flood It's move limit is par plus this."""
