"""A shark swims up and down a straight beat, and bites whatever is beside it, in the water or just above.

It takes no notice of the players, so the forecast knows where it will be. Nor does anything hold it up:
it passes under a dry cell of its beat, harmless, so a bridge never spoils a plan.
"""

from components.core.world import Look, Position
from components.island.ground import Ground
from components.island.hazards import Deadly, Perished
from components.island.sharks import Bitten, Patrol
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World
from systems.island.hazards import move_hazard
from systems.island.shark_beats import cell_after, cells_beside, within_reach
from systems.island.shark_layers import show_lanes

BITE, FIN = Deadly("A shark got there first."), Look("shark")


class Patrolling(System):
    def process(self, world: World) -> None:
        if world.every(world.setting("frames")):
            _swim(world)


def _swim(world: World) -> None:
    sharks, flooded = world.query(Patrol, Position), world.single(Ground).flooded
    before = {cell for _, patrol, _ in sharks for cell in patrol.jaws}
    for shark, patrol, place in sharks:
        place.cell = cell_after(world, patrol, 0)
        is_up = bool(flooded[place.cell])
        patrol.jaws = within_reach(world, cells_beside(world, place.cell)) if is_up else []
        if is_up and not world.has(shark, Look):
            world.add(shark, FIN)
        elif not is_up and world.has(shark, Look):
            world.remove(shark, Look)
    move_hazard(world, BITE, before, {cell for _, patrol, _ in sharks for cell in patrol.jaws})


def _lay_beats(world: World) -> None:
    """Each takes the longest straight stretch of water through its cell."""
    directions = world.geometry.directions
    half = len(directions) // 2
    for _, patrol, place in world.query(Patrol, Position):
        rays = [_water_ahead(world, place.cell, direction) for direction in directions]
        back, on = max(zip(rays[:half], rays[half:], strict=True), key=lambda it: len(it[0]) + len(it[1]))
        patrol.beat, patrol.first = [*reversed(back), place.cell, *on], len(back)
    _swim(world)


def _water_ahead(world: World, cell: int, direction: str) -> list[int]:
    """For a shark put on dry land, that is the water that there will be once the sea has come for it."""
    ground, ray = world.single(Ground), [cell]
    while len(ray) <= world.setting("range"):
        onward = world.geometry.step(ray[-1], direction)
        floods_with_it = not ground.flooded[cell] and ground.heights[onward] <= ground.heights[cell]
        if onward == ray[-1] or not (ground.flooded[onward] or floods_with_it):
            break
        ray.append(onward)
    return ray[1:]


def _snap(world: World, event: Perished) -> None:
    if event.hazard == BITE:
        world.emit(Bitten(event.player))


def setup(mod: Mod) -> None:
    mod.add_component(Patrol)
    mod.add_thing("shark", lambda world, cell: world.spawn(Patrol(), Position(cell), FIN))
    mod.on_start(_lay_beats)
    mod.on(Perished, _snap)
    mod.add_system(Patrolling, name="peril:patrolling", phase="water")
    mod.add_setting("range", 4, label="Shark's range", low=0, high=40)
    mod.add_setting("frames", 20, label="Shark's frames a cell", low=8, high=120)
    mod.add_layer("shark_beats", show_lanes, kind="overlay")
    mod.add_sound(Bitten, "bite")


FEATURE = Feature(
    "peril:sharks",
    setup,
    order=310,
    on_request=True,
    needs=("peril:hazards",),
    tip=Tip(
        "shark",
        "Sharks",
        "Each keeps to its beat, and bites all round it. Ground 3 feet above the water is safe.",
    ),
)
