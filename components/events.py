"""What happened in a frame. `player` is always an entity."""

from dataclasses import dataclass

from components.arrays import Ints


@dataclass(frozen=True)
class Action:
    player: int
    name: str


@dataclass(frozen=True)
class Refused:
    """An action was not carried out. The player is shown the reason."""

    player: int
    reason: str


@dataclass(frozen=True)
class Won:
    pass


@dataclass(frozen=True)
class Lost:
    reason: str


@dataclass(frozen=True)
class Notice:
    """Shows a line of text for a few seconds."""

    text: str
    urgent: bool = False


@dataclass(frozen=True)
class Burst:
    """Shows particles on a cell: "sparkle", "splash", "dust" or "fire"."""

    cell: int
    kind: str = "sparkle"


@dataclass(frozen=True)
class Shake:
    """Shakes the view; a `strength` of 1 is an earthquake."""

    seconds: float
    strength: float = 1.0


@dataclass(frozen=True)
class WaterRose:
    level: int


@dataclass(frozen=True, eq=False)
class Flooded:
    cells: Ints


@dataclass(frozen=True, eq=False)
class GroundChanged:
    cells: Ints


@dataclass(frozen=True)
class SlideStarted:
    pass


@dataclass(frozen=True)
class Stepped:
    player: int
    origin: int
    cell: int


@dataclass(frozen=True)
class Bumped:
    player: int


@dataclass(frozen=True)
class Collected:
    player: int
    cell: int
    kind: str


@dataclass(frozen=True)
class Repaired:
    pass


@dataclass(frozen=True)
class Boarded:
    player: int


@dataclass(frozen=True)
class Drowned:
    player: int
