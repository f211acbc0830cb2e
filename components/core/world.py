"""The components of every world."""

from dataclasses import dataclass, field
from typing import Generic, TypeAlias, TypeVar

from components.core.arrays import Ints

T = TypeVar("T")
Colour: TypeAlias = tuple[int, int, int]


@dataclass
class Clock:
    SAVED_AS = "Clock"

    frame: int = 0


@dataclass
class Draws:
    """How many numbers each random stream has given."""

    SAVED_AS = "Draws"

    counts: dict[str, int] = field(default_factory=dict)


@dataclass
class Player:
    SAVED_AS = "Player"

    index: int
    steps: int = 0


@dataclass
class Position:
    SAVED_AS = "Position"

    cell: int


@dataclass
class Look:
    """Shows a sprite where its entity is. A `flat` one lies on its cell and is `size` cells wide."""

    SAVED_AS = "Look"

    sprite: str
    size: float = 1.0
    tint: Colour = (255, 255, 255)
    flat: bool = False


@dataclass
class SpawnedBy:
    """Marks what a mod made, so that a run can go on without that mod."""

    SAVED_AS = "SpawnedBy"

    mod: str


@dataclass(slots=True, eq=False)
class SharedRows(Generic[T]):
    """What every cell's handle reads through, so that a rewind can swap the arrays and keep the cells."""

    current: T
    neighbours: Ints
    width: int
