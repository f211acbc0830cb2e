"""The colours that cross a water, each as a ring that spreads from its spring."""

from typing import NamedTuple

import numpy as np

from components.core.arrays import Bools, Floats

MOST_WAVES = 3  # the shader has the same number
SPREAD_SECONDS = 0.34
"""For a new colour to cross the whole board."""
VICTORY_SECONDS, VICTORY_GAP = 1.0, 0.2


class Wave(NamedTuple):
    """A colour on its way out from a spring."""

    colour: int
    begins: float
    seconds: float
    reach: float
    is_golden: bool = False

    @property
    def ends(self) -> float:
        return self.begins + self.seconds

    @property
    def crest(self) -> float:
        """The width of the foam behind its front, in tiles."""
        return max(self.reach / 14, 1.1)

    def front(self, now: float) -> float:
        """How many tiles it has come. It starts and ends out of sight."""
        share = min(max((now - self.begins) / self.seconds, 0), 1)
        return share * (self.reach + self.crest * 2 + 1) - self.crest / 2 - 1


class Waves:
    def __init__(self, radius: Floats, colour: int) -> None:
        self.radius = radius
        """From the spring to each tile."""
        self.settled = Wave(colour, 0, 1, 0)
        """The last wave to have crossed all the water."""
        self.moving: list[Wave] = []

    @property
    def last(self) -> Wave:
        return self.moving[-1] if self.moving else self.settled

    def pour(self, colour: int, over: Bools, now: float) -> Floats:
        """Returns when the colour reaches each tile."""
        reach = float(self.radius.max(where=over, initial=0)) + 1
        seconds = SPREAD_SECONDS * min(reach / (float(self.radius.max()) + 1) + 0.4, 1)
        if colour != self.last.colour:
            begun = [wave for wave in self.moving if wave.begins <= now]  # a victory is called off
            self.moving = [*begun, Wave(colour, now, seconds, reach)]
        return np.asarray(now + np.minimum(self.radius / reach, 1) * seconds * 0.8)

    def celebrate(self, now: float) -> None:
        """A band of gold crosses the board, behind the last move's colour."""
        begins = max([now, *(wave.ends for wave in self.moving)])
        gold = Wave(self.last.colour, begins, VICTORY_SECONDS, float(self.radius.max()) + 1, is_golden=True)
        self.moving += [gold, gold._replace(begins=begins + VICTORY_GAP, is_golden=False)]

    def pass_time(self, now: float) -> None:
        """A wave that has ended takes with it any that it overtook."""
        while len(self.moving) > MOST_WAVES or any(wave.ends <= now for wave in self.moving):
            self.settled = self.moving.pop(0)

    def finish(self) -> None:
        self.settled, self.moving = self.last, []
