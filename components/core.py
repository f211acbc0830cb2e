"""Components that both games use."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Status: TypeAlias = Literal["playing", "won", "lost"]
Colour: TypeAlias = tuple[int, int, int]


@dataclass
class Clock:
    frame: int = 0


@dataclass
class Draws:
    """How many numbers each random stream has given."""

    counts: dict[str, int] = field(default_factory=dict)


@dataclass
class Outcome:
    status: Status = "playing"
    frame: int = 0
    reason: str = ""


@dataclass
class Player:
    index: int
    steps: int = 0


@dataclass
class Position:
    cell: int


@dataclass
class Look:
    """Shows a sprite where its entity is. A `flat` one lies on its cell and is `size` cells wide."""

    sprite: str
    size: float = 1.0
    tint: Colour = (255, 255, 255)
    flat: bool = False


@dataclass
class SpawnedBy:
    """Marks what a mod made, so that a run can go on without that mod."""

    mod: str
