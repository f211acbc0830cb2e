# /// mod
# version = "1.0"
#
# [settings]
# slowness = { default = 2, label = "Times as slow", low = 2, high = 6 }
# percent = { default = 15, label = "Muddy land, percent", low = 5, high = 40, step = 5 }
# ///
"""Bogs slow you down. Wade through to save steps, or go round to save time."""

from game.api import Brush, Burst, Cell, Flooded, Ground, Mod, StepCost, Stepped, World, free_land

BOG_RADIUS, BOG_CELLS, MOST_BOGS = 2, 17, 45


def put(world: World, cell: int) -> None:
    usual = world.setting("frames_per_step", "movement")
    world.add(world.cell_entity(cell), StepCost(frames=usual * world.setting("slowness")))


def scatter(world: World) -> None:
    land, flooded = free_land(world), world.single(Ground).flooded
    bogs = min(len(land) * world.setting("percent") // 100 // BOG_CELLS, MOST_BOGS)
    for _ in range(0 if world.is_drawn else bogs):  # a level places its own
        middle = world.random.cell(land)
        for cell in world.geometry.block(middle, BOG_RADIUS):
            is_ragged_edge = world.geometry.distance(middle, cell) > world.random.integer(2, 3)
            if not flooded[cell] and not is_ragged_edge:
                put(world, cell)


def wash_away(world: World, event: Flooded) -> None:
    for entity, cell, _ in world.query(Cell, StepCost):
        if cell.flooded:
            world.remove(entity, StepCost)


def squelch(world: World, event: Stepped) -> None:
    if world.has(world.cell_entity(event.cell), StepCost):
        world.emit(Burst(event.cell, "dust"))


def paint(world: World, brush: Brush) -> None:
    brush.sprite("bog", [cell.index for _, cell, _ in world.query(Cell, StepCost)], 1.6)


def setup(mod: Mod) -> None:
    mod.add_thing("mud", put)
    mod.on_start(scatter)
    mod.on(Flooded, wash_away)
    mod.on(Stepped, squelch)
    mod.add_layer("mud", paint, kind="overlay")
    mod.add_tip("Mud", "It costs time, but no extra steps. The sea washes it away.", "bog")
