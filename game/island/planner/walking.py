"""The way to a cell that has been clicked, over the ground as it is now."""

import numpy as np

from components.core.world import Position
from components.island.ground import FOOT, Ground
from components.island.hand_tools import Tool
from components.island.movement import Swimming
from components.island.rafts import Sailing
from components.island.water_rise import Tide
from components.island.ways import Climber, Vessel
from game.island.planner.moves import Moves, Ways, bits_of, ways_of
from systems.core.bitboard import to_bits, to_mask
from systems.core.world import World

Pair = tuple[int, int]
"""Sets of cells: on foot, and afloat."""


def way_to(world: World, player: int, goal: int) -> list[str]:
    """The directions of a shortest way there, or else to the nearest cell that can be reached."""
    geometry, ground, ways = world.geometry, world.single(Ground), ways_of(world)
    here, climber = world.cell_of(player), world.find(player, Climber)
    surface = np.where(ground.flooded, world.single(Tide).level * FOOT, ground.heights) if climber else None
    moves = Moves(geometry, Ways(ways.shut, ways.links), 1, surface, climber.feet * FOOT if climber else 0)
    # Walking over a tool would swap it for the one in hand.
    tools = bits_of(it.cell for _, _, it in world.query(Tool, Position) if it.cell not in (goal, here))
    allowed = ~moves.shut & ~(tools if world.has(player, Tool) else 0)
    dry, wet = to_bits(~ground.flooded) & allowed, to_bits(ground.flooded) & allowed
    rafts = bits_of(it.cell for _, _, it in world.query(Vessel, Position)) & wet
    is_sailing = world.has(player, Sailing)
    walkable = dry | (wet & ~rafts if world.has(player, Swimming) and not is_sailing else 0)
    reaches = [(0, 1 << here) if is_sailing else (1 << here, 0)]
    entry = ((walkable, dry), (rafts, wet))
    while not (reaches[-1][0] | reaches[-1][1]) >> goal & 1:
        walking, sailing = reaches[-1]
        grown = (
            walking | moves.onward(walking, walkable) | moves.onward(sailing, dry),
            sailing | moves.onward(walking, rafts) | moves.onward(sailing, wet),
        )
        if grown == reaches[-1]:
            reached = np.flatnonzero(to_mask(walking | sailing, geometry.cells))
            away = geometry.distances(goal)[reached] * 2 * geometry.cells + geometry.distances(here)[reached]
            goal = int(reached[np.argmin(away)])
        else:
            reaches.append(grown)
    return _traced(moves, reaches, entry, goal)


def _traced(moves: Moves, reaches: list[Pair], entry: tuple[Pair, Pair], goal: int) -> list[str]:
    """`entry[after][before]` is the cells that can be entered, by whether one is afloat then."""
    directions, here, heading = list[str](), goal, 0
    is_afloat = not reaches[-1][0] >> goal & 1
    for reach in reversed(reaches[:-1]):
        for was_afloat in (is_afloat, not is_afloat):
            safe = entry[is_afloat][was_afloat]
            if reach[was_afloat] >> here & 1:
                before: int | None = here
            else:
                before, heading = moves.before(here, reach[was_afloat], safe, heading)
            if before is not None:
                break
        assert before is not None
        directions += [moves.direction(before, here, safe)] if before != here else []
        here, is_afloat = before, was_afloat
    return directions[::-1]
