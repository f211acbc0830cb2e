"""The scuba suit, and its wearer."""

from dataclasses import dataclass


@dataclass
class Suit:
    """A scuba suit that lies on the island."""

    SAVED_AS = "Suit"


@dataclass
class Diver:
    SAVED_AS = "Diver"

    has_suit: bool = False
    air: int = 0  # frames of swimming left


@dataclass(frozen=True)
class SuitTaken:
    player: int


@dataclass(frozen=True)
class Dived:
    player: int


@dataclass(frozen=True)
class AirLow:
    player: int
