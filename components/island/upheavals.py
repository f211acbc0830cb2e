"""Quakes that lift or drop the ground that a level marks."""

from dataclasses import dataclass, field


@dataclass
class Upheaval:
    SAVED_AS = "Upheaval"

    frame: int
    feet: int
    cells: list[int] = field(default_factory=list)
