"""Cells that kill."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Deadly:
    """On a cell, or on a thing with a position: whoever is on that cell has lost."""

    SAVED_AS = "Deadly"

    reason: str
    burst: str = "splash"


@dataclass(frozen=True)
class Perished:
    player: int
    hazard: Deadly
