"""The way to a cell that has been clicked, over the ground as it is now."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

import numpy as np

from components.core.world import Player, Position
from components.island.ground import FOOT, Cell, Ground
from components.island.hand_tools import Tool
from components.island.movement import Swimming
from components.island.rafts import Sailing
from components.island.water_rise import Tide
from components.island.ways import Climber, Deck, Vessel
from components.island.winches import Winch
from game.island.planner.moves import Moves, plain_moves
from game.island.planner.ways import Ways, ways_of
from systems.core.bitboard import bits_of, cells_of, to_bits
from systems.core.geometry import Geometry
from systems.core.world import World
from systems.island.ways import deck_at, surface_of

T = TypeVar("T")
Pausing: TypeAlias = Generator[None, None, T]
"""Work that pauses after each pass over the board, so that it can be spread over several frames."""
Pair = tuple[int, int]
"""Sets of cells: on foot, and afloat."""


def way_to(world: World, player: int, clicked: int) -> Pausing[list[str]]:
    """The directions of a shortest way there, or else to the nearest cell that can be reached.

    Where only a drawbridge leads there, the way is over it, in the hope that it will be lowered.
    """
    raised = raised_for(world, player)
    lying = (cell.index for _, cell, _ in world.query(Cell, Deck) if deck_at(world, cell.index))
    decks = {cell: surface_of(world, cell) for cell in lying if cell not in raised}
    way, end = yield from _way_over(decks, world, player, clicked)
    if end != clicked and raised:
        hoped_for, end = yield from _way_over(decks | raised, world, player, clicked)
        return hoped_for if end == clicked else way
    return way


def raised_for(world: World, player: int) -> dict[int, int]:
    """The height of each cell of a drawbridge that nobody else is holding, and the sea has not taken."""
    here, water, winches = (
        world.cell_of(player),
        world.single(Tide).level * FOOT,
        world.query(Winch, Position),
    )
    others = {place.cell for other, _, place in world.query(Player, Position) if other != player}
    held = {cell for _, it, place in winches if it.is_held and place.cell in others for cell in it.span}
    spans = ((cell, it.height) for _, it, _ in winches if it.height >= water for cell in it.span)
    return {cell: height for cell, height in spans if cell not in held and cell != here}


def _way_over(
    decks: dict[int, int], world: World, player: int, clicked: int
) -> Pausing[tuple[list[str], int]]:
    """With the cell at which it ends."""
    geometry, ground, ways = world.geometry, world.single(Ground), ways_of(world)
    here, climber = world.cell_of(player), world.find(player, Climber)
    surface = np.where(ground.flooded, world.single(Tide).level * FOOT, ground.heights) if climber else None
    if surface is not None:
        surface[list(decks)] = list(decks.values())
    moves = Moves(geometry, Ways(ways.shut, ways.links), 1, surface, climber.feet * FOOT if climber else 0)
    # Walking over a tool would swap it for the one in hand.
    tools = bits_of(it.cell for _, _, it in world.query(Tool, Position) if it.cell not in (clicked, here))
    allowed = ~moves.shut & ~(tools if world.has(player, Tool) else 0)
    awash = to_bits(ground.flooded) & ~bits_of(decks)
    dry, wet = (to_bits(~ground.flooded) | bits_of(decks)) & allowed, awash & allowed
    rafts = bits_of(it.cell for _, _, it in world.query(Vessel, Position)) & wet
    is_sailing = world.has(player, Sailing)
    walkable = dry | (wet & ~rafts if world.has(player, Swimming) and not is_sailing else 0)
    reaches = [(0, 1 << here) if is_sailing else (1 << here, 0)]
    entry = ((walkable, dry), (rafts, wet))
    # Or a click on the sea would have the whole island searched.
    enterable = walkable | 1 << here | (wet if rafts or is_sailing else 0)
    goal = yield from _nearest(geometry, enterable, clicked, here)
    while not (reaches[-1][0] | reaches[-1][1]) >> goal & 1:
        walking, sailing = reaches[-1]
        grown = walking | moves.onward(walking, walkable), sailing
        if rafts or sailing:
            afloat = moves.onward(walking, rafts) | moves.onward(sailing, wet)
            grown = grown[0] | moves.onward(sailing, dry), sailing | afloat
        if grown == reaches[-1]:
            goal = yield from _nearest(geometry, walking | sailing, clicked, here)
        else:
            reaches.append(grown)
        yield
    return (yield from _traced(moves, reaches, entry, goal)), goal


def _nearest(geometry: Geometry, cells: int, goal: int, here: int) -> Pausing[int]:
    """Of `cells`, the nearest to the goal; and of several, the nearest to `here`."""
    around, board = 1 << goal, (1 << geometry.cells) - 1
    while not around & cells:
        around = plain_moves(geometry).onward(around, board)
        yield
    return min(cells_of(around & cells), key=lambda cell: (geometry.distance(here, cell), cell))


def _traced(moves: Moves, reaches: list[Pair], entry: tuple[Pair, Pair], goal: int) -> Pausing[list[str]]:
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
        yield
    return directions[::-1]
