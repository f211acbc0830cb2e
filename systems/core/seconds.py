"""Frames as the seconds that a countdown shows."""

import math

from systems.core.world import FRAMES_PER_SECOND


def seconds_in(frames: int) -> int:
    return math.ceil(frames / FRAMES_PER_SECOND)
