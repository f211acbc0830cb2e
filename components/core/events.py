"""What any game may tell its players. `player` is always an entity."""

from dataclasses import dataclass

BURST_KINDS = ("sparkle", "splash", "dust", "fire")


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
class Notice:
    """Shows a line of text for a few seconds."""

    text: str
    urgent: bool = False


@dataclass(frozen=True)
class Burst:
    """Shows particles on a cell. `kind` is one of `BURST_KINDS`."""

    cell: int
    kind: str = "sparkle"


@dataclass(frozen=True)
class Shake:
    """Shakes the view; a `strength` of 1 is an earthquake."""

    seconds: float
    strength: float = 1.0
