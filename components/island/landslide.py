"""Landslides."""

from dataclasses import dataclass

from components.core.arrays import Bools, Ints


@dataclass(eq=False)
class Slide:
    """A landslide in progress."""

    SAVED_AS = "Slide"

    reach: Bools
    loose: Ints  # the cells that may be steep
    rounds: int = 0


@dataclass(frozen=True)
class SlideStarted:
    pass
