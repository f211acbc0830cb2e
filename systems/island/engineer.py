"""The engineer: raises the block around a player out of the water."""

from components.core.events import Burst, Refused, Shake
from components.core.world import Player, Position
from components.island.engineer import Builder, Built
from components.island.ground import FOOT, Ground
from components.island.rescue import Aboard
from components.island.water_rise import Tide
from systems.core.declarations import Card, Option, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World
from systems.island.gear_keys import add_build_action
from systems.island.ground import reshape


class Engineer(System):
    def process(self, world: World) -> None:
        for player in world.actions("build"):
            if world.status == "playing" and not world.has(player, Aboard):
                _build(world, player, world.get(player, Builder))


def _build(world: World, player: int, builder: Builder) -> None:
    ground, here = world.single(Ground), world.get(player, Position).cell
    block = world.geometry.block(here, world.setting("radius"))
    top = (world.single(Tide).level + world.setting("feet")) * FOOT
    # Water that a partner built over earlier in this frame no longer counts.
    wet = ground.flooded[block] & (ground.heights[block] < top)
    if not builder.uses:
        world.emit(Refused(player, "No builds left"))
    elif not wet.any():
        world.emit(Refused(player, "Nothing to build on: get within two cells of the water"))
    else:
        builder.uses -= 1
        reshape(world, block[ground.heights[block] < top], top)
        world.emit(Built(player, here))
        world.emit(Shake(0.25, 0.3))
        for cell in block[wet][::3].tolist():
            world.emit(Burst(cell, "dust"))


def _hand_out_tools(world: World) -> None:
    for player, _ in world.query(Player):
        world.add(player, Builder(world.setting("uses")))


def _card(world: World, player: int) -> Card:
    return Card("Build", f"{world.get(player, Builder).uses} left", action="build")


def setup(mod: Mod) -> None:
    mod.add_component(Builder)
    mod.add_system(Engineer, name="engineer", before="water_rise")
    mod.on_start(_hand_out_tools)
    add_build_action(mod)
    mod.add_setting("uses", 2, low=0)
    mod.add_setting("radius", 2, low=1)
    mod.add_setting("feet", 5, low=1, high=1_000_000)
    mod.add_player_card(_card)
    mod.add_lifeline(lambda world: any(builder.uses for _, builder in world.query(Builder)), "building")
    mod.add_sound(Built, "build")


FEATURE = Feature(
    "engineer",
    setup,
    order=110,
    switch=Option(True, "Engineer", help="Twice a run, raise the land around you out of the water."),
    tip=Tip(
        "hammer", "Build", "Twice a run, raise the land around you. There must be water within two cells."
    ),
)
