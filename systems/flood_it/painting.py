"""A move: the region takes a colour and absorbs the tiles of that colour beside it."""

import numpy as np
from numpy.typing import ArrayLike

from components.core.events import Action
from components.core.start import PLAYER
from components.core.world import Player
from components.flood_it.painting import Absorbed, Tiles
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World
from systems.flood_it.floods import Flood, GameFlood

COLOUR_ACTIONS = tuple(str(colour) for colour in range(10))


class Painting(System):
    def process(self, world: World) -> None:
        tiles = world.single(Tiles)
        for action in world.events(Action):
            if action.name in COLOUR_ACTIONS and int(action.name) != tiles.colours.item(0):
                colour, flood = int(action.name), _flood_of(world, tiles)
                absorbed = sorted(flood.flood(colour))
                if absorbed:
                    tiles.region[absorbed] = True
                np.putmask(tiles.colours, tiles.region, colour)
                tiles.moves += 1
                world.caches["flood"] = (tiles.colours.tobytes(), flood)
                world.emit(Absorbed(colour, absorbed))


def recolour(world: World, cells: ArrayLike, colour: int) -> None:
    """Give tiles a colour, and work out the flooded region again."""
    tiles = world.single(Tiles)
    tiles.colours[np.asarray(cells, np.intp)] = colour
    find_region(world)


def find_region(world: World) -> None:
    _flood_of(world, world.single(Tiles))


def _flood_of(world: World, tiles: Tiles) -> Flood:
    """The flood kept from the last move, unless something else has changed the tiles since."""
    known: tuple[bytes, Flood] | None = world.caches.get("flood")
    if known is None or known[0] != tiles.colours.tobytes():
        known = world.caches["flood"] = (tiles.colours.tobytes(), GameFlood(tiles.colours, world.geometry))
        tiles.region[:] = False
        tiles.region[known[1].region()] = True
    return known[1]


def setup(mod: Mod) -> None:
    mod.add_component(Tiles)
    mod.add_thing(PLAYER, lambda world, cell: world.spawn(Player(len(world.query(Player)))))
    mod.add_score(lambda world, team: world.single(Tiles).moves)
    mod.add_system(Painting, name="painting", phase="moves")
    mod.on_start(find_region)


FEATURE = Feature("painting", setup, order=10)
