"""Building."""

from dataclasses import dataclass


@dataclass
class Builder:
    SAVED_AS = "Builder"

    uses: int


@dataclass(frozen=True)
class Built:
    player: int
    cell: int
