"""Flood It's built-in features, and how its world is made."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from components.core import Draws, Outcome, Player
from components.flood_it import Tile, Tiles
from components.start import BoardStart
from systems.core import frame, snapshot
from systems.core.geometry import Geometry, shared_geometry
from systems.core.mod import Mod
from systems.core.rulebook import Rulebook
from systems.core.world import World
from systems.flood_it import judging, painting

FEATURES: dict[str, Callable[[Mod], None]] = {"painting": painting.setup, "judging": judging.setup}


def board_world(rules: Rulebook, start: BoardStart, state: snapshot.Snapshot | None = None) -> World:
    """The world at its start, or as a snapshot has it."""
    grid = rules.grid[1] if rules.grid else Geometry
    world = World(rules, start, shared_geometry(grid, start.options.width, start.options.height))

    def handles(board: dict[type, Any]) -> Iterable[Tile]:
        return (Tile(index, board[Tiles]) for index in range(world.geometry.cells))

    if state:
        snapshot.fill(world, state, handles)
        return world
    tiles = Tiles(start.tiles.copy(), region=np.zeros(len(start.tiles), np.bool_))
    world.spawn_each(handles({Tiles: tiles}))
    world.spawn(world.clock, Draws(), Outcome(), tiles)
    world.spawn(Player(0))
    frame.begin(world)
    return world
