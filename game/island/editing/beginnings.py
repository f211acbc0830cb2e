"""What a new level starts from: nothing, a seed, or a heightmap."""

from dataclasses import replace

import numpy as np

from components.core.arrays import Floats
from components.core.start import PLAYER, Thing
from components.island.ground import FOOT
from components.island.rescue import HELICOPTER
from game.engine.mode import Recipe
from game.engine.progress import Progress
from game.island.classic import ClassicIsland
from game.island.editing.edits import completed, placed
from game.island.editing.pilots import PARTNER
from game.island.game import ISLAND
from game.island.levels.blueprint import Blueprint, blueprint_of
from game.island.scenery.layout import centre_of, centres_of
from game.island.wild.kinds import KINDS
from game.island.wild.mode import WildMode
from game.storage.level_text import LONGEST_NAME
from systems.core.geometry import GRIDS, shared_geometry
from systems.core.seconds import seconds_in
from systems.island.water_rise import TICKS_PER_FOOT

SIZES = {"square": (40, 26), "hex": (40, 30)}
PEAK_FEET = 20
CLASSIC_SHAPES, CLASSIC_SIZE = ("terrain", "mountain", "random"), 40
SOURCES = (*KINDS, *CLASSIC_SHAPES)


def from_nothing(grid: str, players: int = 1) -> Blueprint:
    """Open sea, but for a rock under the pilot and a hill under the helicopter."""
    geometry = shared_geometry(GRIDS[grid], *SIZES[grid])
    xs, ys = centres_of(geometry, np.arange(geometry.cells))
    rock, hill = (geometry.cell(geometry.width * it // 4, geometry.height // 2) for it in (1, 3))
    feet = np.zeros(geometry.cells)
    for cell, top in ((rock, 7), (hill, 13)):
        x, y = centre_of(geometry, cell)
        feet = np.maximum(feet, np.ceil(top - 2.4 * np.hypot(xs - x, ys - y)))
    level = Blueprint(
        name="Untitled",
        grid=grid,
        width=geometry.width,
        height=geometry.height,
        ground=(feet * FOOT).astype(np.int32),
        things=(Thing(HELICOPTER, hill), Thing(PLAYER, rock)),
    )
    return placed(level, PARTNER, rock + 1) if players > 1 else level


def from_seed(
    source: str, grid: str, difficulty: str, seed: str, progress: Progress, players: int = 1
) -> Blueprint:
    """A wild island as it is. A Classic one has its steady tide as a table, one player and no extras."""
    options = {"grid": grid, "difficulty": difficulty}
    if source in KINDS:
        start = (
            Recipe(WildMode(), options | {"kind": source, "players": players}, seed).make(progress).run.start
        )
        return blueprint_of(start, f"{source.title()} {start.origin.seed}")
    classic = {"shape": source, "size": CLASSIC_SIZE, **dict.fromkeys(ISLAND.optional_features, False)}
    start = Recipe(ClassicIsland(), options | classic, seed).make(progress).run.start
    feet = int(start.ground.max()) // FOOT + 1
    frames = feet * TICKS_PER_FOOT * int(start.settings["water_rise"]["frames_per_tick"])
    level = blueprint_of(start, f"{source.title()} {start.origin.seed}")
    return replace(level, tide=f"0:0 {seconds_in(frames)}:{feet}")


def from_heights(name: str, grid: str, feet: Floats) -> Blueprint:
    """It is fitted to `SIZES` and `PEAK_FEET`. Real ground is steep, so it begins with no cliffs."""
    level = from_nothing(grid)
    features = tuple(it for it in level.features if it != "wild:cliffs")
    ground, tide = np.ceil(feet).astype(np.int32).ravel() * FOOT, f"0:0 75:{PEAK_FEET + 1}"
    return completed(
        replace(level, name=name[:LONGEST_NAME], ground=ground, things=(), features=features, tide=tide)
    )
