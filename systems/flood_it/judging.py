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


def judge_late_marks(world: World) -> None:
    """A mod's system runs after judging unless it asks not to, and its marks may finish the board."""
    if follow_terrain(world):
        for slot in world.rules.schedule:
            if isinstance(slot.system, Judging):
                slot.system.process(world)


def is_flooded(world: World) -> bool:
    return int(np.count_nonzero(world.single(Tiles).region)) == terrain_of(world).tile_count


def setup(mod: Mod) -> None:
    mod.add_system(Judging, name="judging", phase="results")
    mod.add_objective(Tiles, lambda world, board, team: is_flooded(world))
    mod.on_start(Judging().process, last=True)  # a board of one colour is won before any move
    mod.add_sound(Won, "win")
    mod.add_sound(Lost, "lose")


FEATURE = Feature("judging", setup, order=20)
