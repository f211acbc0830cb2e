"""Quakes that a level places."""

from dataclasses import dataclass


@dataclass
class Rockfall:
    SAVED_AS = "Rockfall"

    frame: int
