"""Coming back from a drowning."""

from dataclasses import dataclass


@dataclass
class Buoyant:
    """On a player whose drowning loses nothing but time."""

    SAVED_AS = "Buoyant"

    frames_adrift: int = 0  # while they are in the sea: until they are washed ashore


@dataclass(frozen=True)
class WashedAshore:
    player: int
