"""Pieces that count only when they are brought to the helicopter."""

from dataclasses import dataclass, field


@dataclass
class Carrier:
    """On a player. The piece in their arms has no position until they let it go."""

    SAVED_AS = "Carrier"

    piece: int | None = None
    delivered: list[str] = field(default_factory=list)  # their sprites


@dataclass(frozen=True)
class Delivered:
    player: int
