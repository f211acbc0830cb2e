"""Volcanoes that a level places."""

from dataclasses import dataclass, field


@dataclass
class Vent:
    SAVED_AS = "Vent"

    channel: list[int] = field(default_factory=list)  # down to the shore, and straight on over the sea
    on_land: int = 0  # how many of those cells come before the shore


@dataclass(frozen=True)
class Erupted:
    cell: int
