"""Pieces under water."""

from dataclasses import dataclass


@dataclass
class Sunken:
    """On a target: it lies too deep to be reached from a vessel."""

    SAVED_AS = "Sunken"


@dataclass(frozen=True)
class Sank:
    cell: int
