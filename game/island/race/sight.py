"""What a person at the screen could see of a race, as plain data for the worker."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from components.core.world import Player, Position
from components.island.carrying import Carrier
from components.island.ground import Ground
from components.island.hand_tools import Tool
from components.island.pickup import Target
from components.island.rivals import Racer
from components.island.suit import SwimGear
from components.island.tide_table import TideTable
from components.island.washing_ashore import Buoyant
from components.island.water_rise import Tide
from game.island.planner.ways import ways_of
from game.island.race.tide_map import TideMap, Tides
from systems.core.bitboard import bits_of
from systems.core.geometry import GRIDS, shared_geometry
from systems.core.world import World
from systems.island.rescue import helicopter_cell
from systems.island.tide_table import level_at
from systems.island.ways import is_awash

SUIT = "suit"


@dataclass(frozen=True)
class Pilot:
    cell: int
    needs: int  # pieces still to deliver
    is_laden: bool
    is_wet: bool
    tool: str
    air: int  # frames, if they have a suit that is shut, or are in the water
    adrift: int  # frames
    steps: int


@dataclass(frozen=True)
class Land:
    grid: str
    width: int
    height: int
    heights: bytes
    turns: tuple[tuple[int, int], ...]
    extra_feet: int
    shut: tuple[int, ...]


@dataclass(frozen=True)
class Sight:
    frame: int
    land: Land
    level: int
    top_pace: int
    pad: int
    pieces: tuple[int, ...]
    gear: tuple[tuple[str, int, int], ...]  # its kind, its cell, and a suit's air
    own: Pilot
    rival: Pilot


def sight_of(world: World, player: int) -> Sight:
    """`player` is an index."""
    start, level, table, ways = world.start, world.single(Tide).level, world.single(TideTable), ways_of(world)
    heights = world.single(Ground).heights.astype(np.int32).tobytes()
    shut = (*ways.shut, *(entrance for entrance, _ in ways.links))
    tools = ((it, tool.kind, place.cell, 0) for it, tool, place in world.query(Tool, Position))
    suits = ((it, SUIT, place.cell, suit.frames) for it, suit, place in world.query(SwimGear, Position))
    pilots = [_pilot(world, entity, it) for entity, it in world.query(Player)]
    # Where a mod has stopped the table, the sea is taken to stay as it is.
    turns = tuple(table.turns) if table.reached == level_at(table.turns, world.frame) else ()
    extra_feet = level - table.reached if turns else level
    return Sight(
        world.frame,
        Land(start.grid, start.width, start.height, heights, turns, extra_feet, shut),
        level,
        world.setting("frames_per_step", "movement"),
        helicopter_cell(world),
        tuple(place.cell for _, target, place in world.query(Target, Position) if target.required),
        tuple(thing[1:] for thing in (*tools, *suits) if not world.has(thing[0], Player)),
        pilots[player],
        pilots[1 - player],
    )


@lru_cache(maxsize=4)
def tide_map_of(land: Land) -> TideMap:
    """It is kept, with all that it has worked out, for the next thought about the same ground."""
    geometry = shared_geometry(GRIDS[land.grid], land.width, land.height)
    tides = _tides(land.turns, land.extra_feet)
    return TideMap(geometry, np.frombuffer(land.heights, np.int32), tides, bits_of(land.shut))


@lru_cache(maxsize=2)
def _tides(turns: tuple[tuple[int, int], ...], extra_feet: int) -> Tides:
    return Tides(list(turns), extra_feet)


def _pilot(world: World, entity: int, player: Player) -> Pilot:
    hands, tool, suit = world.get(entity, Carrier), world.find(entity, Tool), world.find(entity, SwimGear)
    is_wet = is_awash(world, world.cell_of(entity))
    return Pilot(
        world.cell_of(entity),
        world.get(entity, Racer).needs - len(hands.delivered),
        hands.piece is not None,
        is_wet,
        tool.kind if tool else "",
        suit.frames if suit and (is_wet or not suit.is_open) else 0,
        world.get(entity, Buoyant).frames_adrift,
        player.steps,
    )
