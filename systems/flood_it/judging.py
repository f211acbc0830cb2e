"""A full flood wins; using the last move without one loses."""

import numpy as np

from components.core.teams import Lost, Won
from components.flood_it.painting import Tiles
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.teams import objectives_left
from systems.core.world import World
from systems.flood_it.painting import follow_terrain
from systems.flood_it.terrain import terrain_of

OUT_OF_MOVES = "Out of moves."


class Judging(System):
    def process(self, world: World) -> None:
        follow_terrain(world)
        par = world.start.par
        if not any(objectives_left(world, world.board)):
            world.win()
        elif par and par.limit is not None and world.single(Tiles).moves >= par.limit:
            world.lose(OUT_OF_MOVES)


def judge_late_changes(world: World) -> None:
    """A board may be flooded before any move, or by a mod's system that runs after judging."""
    has_changed, rules = follow_terrain(world), world.rules
    if not world.frame:
        if any(slot.name == "judging" for slot in rules.schedule):
            Judging().process(world)
    # Release 1 left a board unwon that was finished by recolouring, and its replays must end as they did.
    elif has_changed or (rules.rule_mods and world.start.origin.generator > 1 and is_flooded(world)):
        for slot in rules.schedule:
            if isinstance(slot.system, Judging):
                slot.system.process(world)


def is_flooded(world: World) -> bool:
    return int(np.count_nonzero(world.single(Tiles).region)) == terrain_of(world).tile_count


def setup(mod: Mod) -> None:
    mod.add_system(Judging, name="judging", phase="results")
    mod.add_objective(Tiles, lambda world, board, team: is_flooded(world))
    mod.add_sound(Won, "win")
    mod.add_sound(Lost, "lose")


FEATURE = Feature("judging", setup, order=20)
