"""A move: the region takes a colour and absorbs the tiles of that colour beside it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from components.core.events import Action
from components.core.start import PLAYER, Start
from components.core.world import Player
from components.flood_it.painting import Absorbed, Tiles
from components.flood_it.terrain import Unlocked
from systems.core.arguments import cells_in, numbers_in, paired, strays
from systems.core.blame import warn
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World
from systems.flood_it.floods import Flood, GameFlood
from systems.flood_it.terrain import MARKS, Terrain, shut_locks, terrain_of

COLOUR_ACTIONS = tuple(str(colour) for colour in range(10))


class _Kept(NamedTuple):
    """The flood as the last move left it."""

    colours: bytes
    terrain: Terrain
    flood: Flood


class Painting(System):
    def process(self, world: World) -> None:
        for action in world.events(Action):
            if action.name in COLOUR_ACTIONS and int(action.name) != water_colour(world):
                _pour(world, world.single(Tiles), int(action.name))


def colour_count(start: Start) -> int:
    return int(start.origin.options["colours"])


def water_colour(world: World) -> int:
    return int(world.single(Tiles).colours.item(terrain_of(world).spring))


def recolour(world: World, cells: ArrayLike, colour: ArrayLike) -> None:
    """Give tiles a colour, or one each, and work out the flooded region again."""
    tiles, rows, count = world.single(Tiles), cells_in(world, cells), colour_count(world.start)
    wanted = f"this board's colours are the whole numbers from 0 to {count - 1}"
    rows, colours = paired(rows, numbers_in(colour, wanted), "colour")
    if (odd := strays(colours, count)).size:
        # Release 1 cut a fraction off, and once play had begun it took any colour that fits a byte.
        if not ((odd > -1) & (odd < (256 if world.frame else count))).all():
            raise ValueError(f"{wanted}, not {odd[0]}")
        warn(world, f"{wanted}, not {odd[0]}")
    tiles.colours[rows] = colours
    find_region(world)


def find_region(world: World) -> None:
    _flood_of(world, world.single(Tiles))


def follow_terrain(world: World) -> bool:
    """Whether the marks have changed since the last call. If so, it works out the region again."""
    terrain = terrain_of(world)
    if world.caches.setdefault("followed terrain", terrain) is terrain:
        return False
    world.caches["followed terrain"] = terrain
    find_region(world)
    return True


def _begin(world: World) -> None:
    find_region(world)
    follow_terrain(world)


def _pour(world: World, tiles: Tiles, colour: int) -> None:
    flood, terrain = _flood_of(world, tiles), terrain_of(world)
    shut = shut_locks(world)
    absorbed = sorted(flood.flood(colour))
    if absorbed:
        tiles.region[absorbed] = True
    np.putmask(tiles.colours, tiles.region, colour)
    tiles.moves += 1
    world.caches["flood"] = _Kept(tiles.colours.tobytes(), terrain, flood)
    world.emit(Absorbed(colour, absorbed))
    if shut:
        still_shut = shut_locks(world)
        for metal in sorted(shut.keys() - still_shut.keys()):
            world.emit(Unlocked(metal, shut[metal]))


def _flood_of(world: World, tiles: Tiles) -> Flood:
    """The flood kept from the last move, unless something else has changed the board since."""
    kept: _Kept | None = world.caches.get("flood")
    terrain = terrain_of(world)
    if kept and kept.terrain is terrain and kept.colours == tiles.colours.tobytes():
        return kept.flood
    flood = GameFlood(tiles.colours, world.geometry, terrain)
    tiles.region[:] = False
    tiles.region[flood.region()] = True
    np.putmask(tiles.colours, tiles.region, water_colour(world))  # wild tiles that it reaches with no move
    world.caches["flood"] = _Kept(tiles.colours.tobytes(), terrain, flood)
    return flood


def setup(mod: Mod) -> None:
    mod.add_component(Tiles, *MARKS)
    mod.add_thing(PLAYER, lambda world, cell: world.spawn(Player(len(world.query(Player)))))
    mod.add_score(lambda world, team: world.single(Tiles).moves)
    mod.add_system(Painting, name="painting", phase="moves")
    mod.on_start(_begin)


FEATURE = Feature("painting", setup, order=10)
