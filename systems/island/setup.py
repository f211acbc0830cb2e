"""The island's built-in features, and how its world is made."""

from collections.abc import Callable, Iterable
from typing import Any

from components.core import Draws, Look, Outcome, Player, Position
from components.events import Refused
from components.island import Aboard, Cell, Ground, Helicopter, Swimming, Target, Tide, Walker
from components.start import IslandStart
from systems.core import frame, snapshot
from systems.core.geometry import GRIDS, shared_geometry
from systems.core.mod import Mod
from systems.core.rulebook import Rulebook
from systems.core.world import World
from systems.island import (
    drowning,
    earthquake,
    engineer,
    flooding,
    landslide,
    movement,
    pickup,
    rescue,
    scuba,
    water_rise,
)
from systems.island.ground import ground_from

PIECE_SPRITES = 5


def _basics(mod: Mod) -> None:
    mod.add_component(Ground, Tide, Walker, Swimming, Aboard, Target, Helicopter)
    mod.add_sound(Refused, "refuse")


FEATURES: dict[str, Callable[[Mod], None]] = {
    "island": _basics,
    "water_rise": water_rise.setup,
    "flooding": flooding.setup,
    "movement": movement.setup,
    "pickup": pickup.setup,
    "rescue": rescue.setup,
    "drowning": drowning.setup,
    "landslide": landslide.setup,
}
EXTRAS: dict[str, Callable[[Mod], None]] = {
    "scuba": scuba.setup,
    "engineer": engineer.setup,
    "earthquakes": earthquake.setup,
}


def island_world(rules: Rulebook, start: IslandStart, state: snapshot.Snapshot | None = None) -> World:
    """The world at its start, or as a snapshot has it."""
    side = start.options.size + 1
    geometry = shared_geometry(GRIDS[start.options.grid], side, side)
    world = World(rules, start, geometry)

    def cells(board: dict[type, Any]) -> Iterable[Cell]:
        ground = board[Ground]
        return (Cell(index, ground, geometry.neighbours, side) for index in range(geometry.cells))

    if state:
        snapshot.fill(world, state, cells)
        return world
    ground = ground_from(start.heights)
    world.spawn_each(cells({Ground: ground}))
    world.spawn(world.clock, Draws(), Outcome(), ground, Tide(world.setting("frames_per_tick", "water_rise")))
    world.spawn(Helicopter(), Position(start.helicopter))
    for index, cell in enumerate(start.players):
        world.spawn(Player(index), Position(cell), Walker())
    for number, cell in enumerate(start.pieces):
        world.spawn(Target(), Position(cell), Look(f"piece{number % PIECE_SPRITES}"))
    frame.begin(world)
    return world
