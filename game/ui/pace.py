"""How often a screen is drawn. The game itself always goes on at 60 frames a second."""

from enum import IntEnum


class Pace(IntEnum):
    """In drawings a second."""

    STILL = 2
    CALM = 15
    FULL = 60
