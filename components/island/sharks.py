"""Sharks that a level places."""

from dataclasses import dataclass, field


@dataclass
class Patrol:
    """It swims up and down a straight beat."""

    SAVED_AS = "Patrol"

    beat: list[int] = field(default_factory=list)
    first: int = 0  # where on the beat it began
    jaws: list[int] = field(default_factory=list)  # the cells that it would bite now
