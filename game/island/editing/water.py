"""The water at any time, worked out at once. It is for a brush stroke, which cannot wait for a forecast."""

from components.core.arrays import Bools
from components.island.ground import FOOT
from game.island.levels.blueprint import Blueprint
from game.island.planner.moves import plain_moves
from systems.core.bitboard import to_bits, to_mask
from systems.island.tide_table import level_at, read_turns


def water_at(level: Blueprint, frame: int) -> tuple[Bools, int]:
    """Which cells are flooded, and the sea's level. It knows of no quake or lava."""
    turns, heights, moves = read_turns(level.tide), level.ground, plain_moves(level.geometry)
    wet = ocean = to_bits(heights <= 0)
    # Between two turns the tide goes only one way, so the turns are all that leave a trace.
    for feet in (*(feet for when, feet in turns if when <= frame), level_at(turns, frame)):
        below = to_bits(heights < feet * FOOT) | ocean
        wet = moves.closure(wet & below, below)
    return to_mask(wet, len(heights)), level_at(turns, frame)
