"""A full flood wins; using the last move without one loses."""

from components.events import Lost, Won
from components.flood_it import Tiles
from components.start import BoardStart
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World


class Judging(System):
    def process(self, world: World) -> None:
        tiles, start = world.single(Tiles), world.start
        if tiles.region.all():
            world.win()
        elif isinstance(start, BoardStart) and start.limit is not None and tiles.moves >= start.limit:
            world.lose("Out of moves.")


def setup(mod: Mod) -> None:
    mod.add_system(Judging)
    mod.on_start(Judging().process)  # a board of one colour is won before any move
    mod.add_sound(Won, "win")
    mod.add_sound(Lost, "lose")
