"""Those who can be taken along."""

from dataclasses import dataclass


@dataclass
class Castaway:
    SAVED_AS = "Castaway"


@dataclass
class Rescued:
    """On a player: how many castaways are with them."""

    SAVED_AS = "Rescued"

    count: int = 0


@dataclass(frozen=True)
class Joined:
    player: int
