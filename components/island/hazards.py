"""Cells that kill."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Deadly:
    """On a cell: whoever is on it has lost. Add `Unsafe` too, and the planner keeps off."""

    SAVED_AS = "Deadly"

    reason: str
    burst: str = "splash"
