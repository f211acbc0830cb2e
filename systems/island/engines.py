"""The engine: a piece that one player stands on, and the other comes to help lift."""

from components.core.events import Notice, Shake
from components.core.world import Look, Player, Position
from components.island.engines import Heavy, Lifted
from components.island.movement import Stepped
from components.island.pickup import Collected, Target
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World
from systems.island.pickup import has_help

ENGINE = "engine"


def _put(world: World, cell: int) -> None:
    world.spawn(Target(ENGINE), Heavy(), Position(cell), Look(ENGINE, 1.25))


def _call_for_help(world: World, event: Stepped) -> None:
    is_on_one = any(place.cell == event.cell for _, _, place in world.query(Heavy, Position))
    if is_on_one and world.has(event.player, Player) and not has_help(world, event.player):
        world.emit(Notice("The engine takes two. You must both come to it."))


def _heave(world: World, event: Collected) -> None:
    if event.kind == ENGINE:
        world.emit(Lifted(event.cell))
        world.emit(Shake(0.2, 0.25))


def setup(mod: Mod) -> None:
    mod.add_thing(ENGINE, _put)
    mod.on(Stepped, _call_for_help)
    mod.on(Collected, _heave)
    mod.add_sound(Lifted, "heave")


FEATURE = Feature(
    "duo:engines",
    setup,
    order=271,
    on_request=True,
    needs=("duo:roles",),
    tip=Tip(
        ENGINE, "The engine", "A piece that takes both: one stands on it, and the other comes alongside."
    ),
)
