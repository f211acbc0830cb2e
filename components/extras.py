"""The state and events of scuba, the engineer and earthquakes."""

from dataclasses import dataclass


@dataclass
class Suit:
    """A scuba suit that lies on the island."""


@dataclass
class Diver:
    has_suit: bool = False
    air: int = 0  # frames of swimming left


@dataclass
class Builder:
    uses: int


@dataclass
class Fault:
    """An earthquake to come."""

    frame: int
    ridge: list[int]


@dataclass(frozen=True)
class SuitTaken:
    player: int


@dataclass(frozen=True)
class Dived:
    player: int


@dataclass(frozen=True)
class AirLow:
    player: int


@dataclass(frozen=True)
class Built:
    player: int
    cell: int


@dataclass(frozen=True)
class Rumbled:
    cell: int


@dataclass(frozen=True)
class Quaked:
    cell: int
