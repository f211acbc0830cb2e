# /// mod
# version = "1"
# [mode]
# score = "seconds"
# best = "highest"
# endless = true
# options = { size = 24, difficulty = "normal", scuba = false, engineer = false, earthquakes = false }
# [settings]
# pearls = { default = 3, label = "Pearls at a time", low = 1, high = 6 }
# ///
"""No helicopter is coming. Snatch pearls from the shore to turn the tide, and stay dry as long as you can."""

from dataclasses import dataclass

from game import api
from game.api import FOOT, Card, Collected, Ground, Look, Mod, Position, System, Target, Tide, World

EBB_FEET, SHORE_FEET = 2, 3


@dataclass
class Haul:
    pearls: int = 0


def feet_by(frame: int) -> int:
    """A foot in three seconds at first, and ever faster."""
    return frame // 180 + frame * frame // 600_000


class Surge(System):
    def process(self, world: World) -> None:
        if feet := feet_by(world.frame) - feet_by(world.frame - 1):
            world.single(Tide).level += feet
            world.emit(api.WaterRose(world.single(Tide).level))


class Pearls(System):
    def process(self, world: World) -> None:
        ground = world.single(Ground)
        for pearl, target, place in world.query(Target, Position):
            if target.kind == "pearl" and ground.flooded[place.cell]:
                world.despawn(pearl)
        lying = sum(target.kind == "pearl" for _, target in world.query(Target))
        if world.status == "playing" and lying < world.setting("pearls") and world.frame % 60 == 1:
            above = ground.heights // FOOT - world.single(Tide).level
            if len(shore := api.free_land(world, (above >= 1) & (above <= SHORE_FEET))):
                world.spawn(
                    Target("pearl", required=False), Position(world.random.cell(shore)), Look("pearl")
                )


def ebb(world: World, event: Collected) -> None:
    if event.kind == "pearl":
        world.single(Tide).level = max(world.single(Tide).level - EBB_FEET, 0)
        world.single(Haul).pearls += 1


def seconds(world: World, team: int = 0) -> int:
    return world.tenths // 10


def setup(mod: Mod) -> None:
    mod.remove_thing("helicopter")
    mod.remove_thing("piece")
    mod.add_component(Haul)
    mod.on_start(lambda world: world.add(world.board, Haul()))
    mod.replace_system("water_rise", Surge)
    mod.add_system(Pearls)
    mod.on(Collected, ebb)
    mod.add_score(seconds)
    mod.add_card(lambda world: Card("Pearls", str(world.single(Haul).pearls)))
    mod.set_ending(lambda world: Card("Swept away", f"You held out for {seconds(world)} seconds."))
    mod.add_tip(
        "Nobody is coming", "The sea rises ever faster. Your score is the seconds that you last.", "tide"
    )
    mod.add_tip(
        "Pearls turn the tide", f"Each sends the sea {EBB_FEET} ft back. They lie low, so be quick.", "pearl"
    )
