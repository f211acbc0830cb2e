"""A tide that pauses, surges and ebbs."""

from dataclasses import dataclass


@dataclass
class TideTable:
    """The water moves evenly from each turn to the next, a whole foot at a time."""

    SAVED_AS = "TideTable"

    turns: list[tuple[int, int]]  # a frame, and the level in feet
    reached: int = 0  # the table's own level, to which a mod may have added


@dataclass(frozen=True)
class WaterFell:
    level: int
