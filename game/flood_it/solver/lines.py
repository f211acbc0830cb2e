"""A line is a sequence of moves. These helpers fit one to a position."""

from collections.abc import Iterable
from typing import TypeAlias

from systems.flood_it.floods.regions import FloodState

Line: TypeAlias = tuple[int, ...]


def trimmed(position: FloodState, line: Iterable[int]) -> Line | None:
    """The moves of a line that absorb something from here; None if it does not flood the board."""
    replay = position.copy()
    useful = tuple(int(colour) for colour in line if replay.play(colour))
    return None if replay.unflooded else useful
