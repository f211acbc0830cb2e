"""How hard each island of an expedition is. Changing any of it needs a new `generator` version."""

from typing import NamedTuple

from systems.island.surge import FASTEST


class Rung(NamedTuple):
    difficulty: str  # of the wild island that it is made from
    tide: int  # percent of that island's own speed, unless it could not then be won
    speed: int  # it can be won at this percent of top speed


RUNGS = (
    Rung("relaxed", 100, 50),
    Rung("relaxed", 120, 60),
    Rung("relaxed", 135, 67),
    Rung("normal", 105, 70),
    Rung("normal", 115, 77),
    Rung("normal", 120, 77),
    Rung("normal", 132, 85),
    Rung("hard", 120, 85),
    Rung("hard", 132, 85),
)
GROWTH, GROWTH_IF_ROUGH = 113, 110
"""In percent of the last calm island's tide, past the table. A little more than a boon is worth."""
FULL_SPEED = 91
"""Each step may still take one frame longer than it must."""


def rung_of(number: int, is_rough: bool) -> Rung:
    """The first island has one rung, and each later one two: so either is harder than all before it."""
    place = max(2 * number - 3 + is_rough, 0)
    if place < len(RUNGS):
        return RUNGS[place]
    tide = RUNGS[-2].tide
    for growth in [GROWTH] * (number - (len(RUNGS) + 1) // 2) + [GROWTH_IF_ROUGH] * is_rough:
        tide = min(tide * growth // 100, FASTEST)
    return Rung("hard", tide, FULL_SPEED)
