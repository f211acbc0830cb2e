"""What can be attached to a tile. The rules, the solver and the picture all obey these."""

from dataclasses import dataclass

METALS = ("gold", "silver", "copper")
"""Those that have a picture of their own."""
GAP, ROCK, WILD = "gap", "rock", "wild"
"""Kinds of thing, as levels and saves have them."""


@dataclass(frozen=True)
class Rock:
    """It is never flooded, and need not be."""

    SAVED_AS = "Rock"


@dataclass(frozen=True)
class Gap:
    """Outside the board's outline: there is no tile here."""

    SAVED_AS = "Gap"


@dataclass(frozen=True)
class Wild:
    """It matches every colour, so the water runs through it as soon as they touch."""

    SAVED_AS = "Wild"


@dataclass(frozen=True)
class Key:
    SAVED_AS = "Key"

    metal: str = METALS[0]


@dataclass(frozen=True)
class Lock:
    """The water cannot take this tile until it has every key of the same metal."""

    SAVED_AS = "Lock"

    metal: str = METALS[0]


@dataclass(frozen=True)
class Sealed:
    """The water cannot take this tile until the mark is removed. It keeps its colour, and must be flooded."""

    SAVED_AS = "Sealed"


@dataclass(frozen=True)
class Spring:
    """The water starts here, instead of at the level's own start."""

    SAVED_AS = "Spring"


@dataclass(frozen=True)
class Unlocked:
    """The last key of a metal was flooded, and its locks on `cells` are open."""

    metal: str
    cells: list[int]
