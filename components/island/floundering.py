"""The moment between being caught by the water and drowning."""

from dataclasses import dataclass


@dataclass
class Floundering:
    SAVED_AS = "Floundering"

    frames_left: int


@dataclass(frozen=True)
class Caught:
    player: int
