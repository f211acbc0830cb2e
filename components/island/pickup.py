"""What is picked up."""

from dataclasses import dataclass

PIECE = "piece"


@dataclass
class Target:
    """Picked up by walking over it. A required one is an objective."""

    SAVED_AS = "Target"

    kind: str = PIECE
    required: bool = True


@dataclass(frozen=True)
class Collected:
    player: int
    cell: int
    kind: str


@dataclass(frozen=True)
class Repaired:
    pass
