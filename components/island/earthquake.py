"""Earthquakes."""

from dataclasses import dataclass


@dataclass
class Fault:
    """An earthquake to come."""

    SAVED_AS = "Fault"

    frame: int
    ridge: list[int]


@dataclass(frozen=True)
class Rumbled:
    cell: int


@dataclass(frozen=True)
class Quaked:
    cell: int
