"""Where a step leads, and how long it takes."""

from components.core.world import Position
from components.island.ground import FOOT, Ground
from components.island.movement import Swimming
from components.island.water_rise import Tide
from components.island.ways import Blocked, Climber, Deck, Link, StepCost, Vessel
from systems.core.world import World


def end_of_step(world: World, walker: int, here: int, direction: str) -> int | None:
    """Where a step from any cell would end, as things are now; None if it is blocked."""
    swims = world.has(walker, Swimming)
    there = world.geometry.step(here, direction)
    if there == here or not _can_enter(world, there, swims):
        return None
    climber = world.find(walker, Climber)
    if climber and surface_of(world, there) - surface_of(world, here) > climber.feet * FOOT:
        return None
    beyond = links_of(world).get(there, there)
    return beyond if beyond == there or _can_enter(world, beyond, swims) else None


def links_of(world: World) -> dict[int, int]:
    """Of two from one cell, the older counts. One that leads off the board does not."""
    cells = range(world.geometry.cells)
    return {int(it.a): int(it.b) for _, it in reversed(world.query(Link)) if it.a in cells and it.b in cells}


def frames_onto(world: World, cell: int, usual: int) -> int:
    cost = world.find(world.cell_entity(cell), StepCost)
    return max(cost.frames, 1) if cost else usual


def vessel_at(world: World, cell: int) -> int | None:
    return next((entity for entity, _, place in world.query(Vessel, Position) if place.cell == cell), None)


def deck_at(world: World, cell: int) -> Deck | None:
    """Unless the water has covered it."""
    deck = world.find(world.cell_entity(cell), Deck)
    if deck and deck.height < world.single(Tide).level * FOOT and world.single(Ground).flooded.item(cell):
        return None
    return deck


def is_awash(world: World, cell: int) -> bool:
    """Whether someone who stood here would be in the water."""
    return bool(world.single(Ground).flooded.item(cell)) and not deck_at(world, cell)


def surface_of(world: World, cell: int) -> int:
    """The height at which someone on a cell is: on its deck, its water or its ground."""
    ground, deck = world.single(Ground), deck_at(world, cell)
    own = world.single(Tide).level * FOOT if ground.flooded[cell] else int(ground.heights[cell])
    return max(own, deck.height) if deck else own


def _can_enter(world: World, cell: int, swims: bool) -> bool:
    if world.has(world.cell_entity(cell), Blocked):
        return False
    return swims or not is_awash(world, cell) or vessel_at(world, cell) is not None
