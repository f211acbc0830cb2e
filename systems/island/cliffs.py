"""Cliffs: a step up of more than 4 feet is blocked. Any drop is allowed."""

from components.core.world import Player
from components.island.ways import Climber
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World

HIGHEST_STEP = 4
"""Feet. A landslide leaves no greater drop, so it turns a cliff into a ramp."""


def _limit_climbing(world: World) -> None:
    for player, _ in world.query(Player):
        world.add(player, Climber(HIGHEST_STEP))


def setup(mod: Mod) -> None:
    mod.on_start(_limit_climbing)


FEATURE = Feature(
    "wild:cliffs",
    setup,
    order=200,
    on_request=True,
    tip=Tip(
        "cliff", "Cliffs", "Jump down any, but climb only 4 feet. The rising sea lifts a swimmer or a raft."
    ),
)
