"""The places whose closing matters."""

from dataclasses import dataclass


@dataclass
class Crossing:
    """The lowest point of a way from one part of the island to another. It is labelled with its times."""

    SAVED_AS = "Crossing"

    name: str = "road"
