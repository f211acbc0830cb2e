"""A floundering player lasts longer with a partner, who pulls them out from a neighbouring cell."""

from components.core.events import Burst
from components.core.world import Player, Position
from components.island.floundering import Caught, Floundering
from components.island.movement import Swimming
from components.island.pulling_out import PulledOut
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World
from systems.island.ways import is_awash


class PullingOut(System):
    """To the partner's own cell: up any cliff, onto a raft, or in tow behind a swimmer."""

    def process(self, world: World) -> None:
        if world.status != "playing":
            return
        for player, _, place in world.query(Floundering, Position):
            for helper, _, beside in world.query(Player, Position):
                there = beside.cell
                has_footing = not is_awash(world, there) or world.has(helper, Swimming)
                if has_footing and there in world.geometry.around(place.cell):
                    world.emit(PulledOut(player, helper, place.cell))
                    world.emit(Burst(place.cell, "splash"))
                    place.cell = there
                    break


def _hold_on(world: World, event: Caught) -> None:
    if len(world.query(Player)) > 1:
        world.get(event.player, Floundering).frames_left = world.setting("frames")


def setup(mod: Mod) -> None:
    mod.add_system(PullingOut, name="duo:pulling_out", before="drowning")
    mod.on(Caught, _hold_on)
    mod.add_setting("frames", 300, low=1, high=3600)
    mod.add_sound(PulledOut, "pull")


FEATURE = Feature(
    "duo:pulling_out",
    setup,
    order=272,
    on_request=True,
    needs=("duo:roles", "wild:floundering"),
    tip=Tip(
        "engineer_cheer",
        "Pull each other out",
        "With two, you flounder for 5 seconds. A partner on the next cell pulls you out, even up a cliff.",
    ),
)
