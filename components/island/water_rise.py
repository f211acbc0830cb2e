"""The tide."""

from dataclasses import dataclass


@dataclass
class Tide:
    SAVED_AS = "Tide"

    frames_per_tick: int
    level: int = 0  # feet


@dataclass(frozen=True)
class WaterRose:
    level: int
