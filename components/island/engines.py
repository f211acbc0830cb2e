"""A piece that takes two to lift."""

from dataclasses import dataclass


@dataclass
class Heavy:
    """On a target: it is collected only while a second player stands on it or next to it."""

    SAVED_AS = "Heavy"


@dataclass(frozen=True)
class Lifted:
    cell: int
