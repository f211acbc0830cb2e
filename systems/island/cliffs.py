"""Cliffs: a step up of more than 4 feet is blocked. Any drop is allowed."""

from components.core.events import Notice
from components.core.world import Player
from components.island.ground import FOOT, Ground
from components.island.movement import Bumped
from components.island.ways import Climber
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World
from systems.island.ways import surface_of

HIGHEST_STEP = 4
"""Feet. A landslide leaves no greater drop, so it turns a cliff into a ramp."""


def _limit_climbing(world: World) -> None:
    for player, _ in world.query(Player):
        world.add(player, Climber(HIGHEST_STEP))


def _tell_height(world: World, event: Bumped) -> None:
    """One rock face looks like another, but only some are low enough for a step or the next rise."""
    ground, here = world.single(Ground), world.cell_of(event.player)
    there = world.geometry.step(here, event.direction) if event.direction else here
    feet = -((surface_of(world, here) - int(ground.heights[there])) // FOOT)
    climber = world.find(event.player, Climber)
    if climber and feet > climber.feet and not ground.flooded[there]:
        world.emit(Notice(f"This cliff is {feet} ft. You can climb {climber.feet}."))


def setup(mod: Mod) -> None:
    mod.on_start(_limit_climbing)
    mod.on(Bumped, _tell_height)


FEATURE = Feature(
    "wild:cliffs",
    setup,
    order=200,
    on_request=True,
    tip=Tip(
        "cliff", "Cliffs", "Jump down any, but climb only 4 feet. The rising sea lifts a swimmer or a raft."
    ),
)
