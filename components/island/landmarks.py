"""Things whose flooding is counted down."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Landmark:
    """On a thing with a position: the map and the sidebar tell when the sea takes it."""

    SAVED_AS = "Landmark"

    name: str
