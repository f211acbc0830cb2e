"""Being caught by the water."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Drowned:
    player: int
