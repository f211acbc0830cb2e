"""What grows on an island: all that its decoration layers plant, less whatever would hide something."""

from dataclasses import dataclass

import numpy as np

from components.core.arrays import Bools, Floats, Ints
from components.core.world import Colour
from components.island.crossings import Crossing
from components.island.ground import FOOT
from components.island.ways import Climber
from game.engine.run import Run
from game.island.scenery.layout import row_height
from game.modding.assets import tallness_of
from game.modding.display import decoration_of
from systems.core.random import Random
from systems.core.world import World
from systems.island.foundation import water_at_start

SAND: Colour = (236, 216, 162)
ROCK: Colour = (140, 112, 96)
MOST_OFFSET = 0.2  # cells, each way
LOW, TALLEST = 1.0, 4.0
"""Heights in cells. A low plant hides nothing beyond its own cell, and one that is too tall is shrunk."""
ROAD_WIDTH = 3  # cells


@dataclass(frozen=True, eq=False)
class Decor:
    """A row for each plant, by cell. Its sprite stands with the middle of its bottom edge on its foot."""

    sprites: tuple[str, ...]
    cells: Ints
    kinds: Ints  # into `sprites`
    sizes: Floats  # the sprite's width, in cells
    offsets: Floats  # [plant, x or y]: of the foot from the cell's centre, in cells
    flipped: Bools
    sand: Colour = SAND
    rock: Colour = ROCK


def decor_of(run: Run) -> Decor:
    """It depends on the start alone, so a continued or rewound run has the same trees."""
    world = run.world
    plantings, materials = decoration_of(world)
    sprites = tuple(dict.fromkeys(it.sprite for it in plantings))
    kinds, sizes = np.full(world.geometry.cells, -1, np.int16), np.zeros(world.geometry.cells, np.float32)
    for planting in plantings:
        kinds[planting.cells], sizes[planting.cells] = sprites.index(planting.sprite), planting.sizes
    cells = np.flatnonzero(kinds >= 0)
    tallness = np.array([tallness_of(run.rules, name) for name in sprites])[kinds[cells]]
    widths = np.minimum(sizes[cells], TALLEST / tallness)
    stands = ~_hides_something(world, cells, widths, widths * tallness)
    cells, widths = cells[stands], widths[stands]
    chances = Random(run.start.seed, "decor").fractions(3 * len(cells)).reshape(-1, 3)
    offsets = (chances[:, :2] * 2 - 1) * MOST_OFFSET
    return Decor(sprites, cells, kinds[cells], widths, offsets, chances[:, 2] < 0.5, **materials)


def _hides_something(world: World, cells: Ints, widths: Floats, heights: Floats) -> Bools:
    geometry = world.geometry
    things = _marked(world, [thing.cell for thing in world.start.things])
    hides: Bools = _widened(things | _shifted(things, 0, 1), 1).take(cells)
    # A picture covers a cell if it reaches its centre.
    rows = np.where(heights > LOW, (heights + MOST_OFFSET) // row_height(geometry), -1).astype(np.intp)
    asides = (widths / 2 + MOST_OFFSET).astype(np.intp)
    # Figures are larger than their cells, and are hard to pick out against a tree.
    below = _widened(things | _shifted(things, 0, -1), 1) | _ways(world)
    for row in range(rows.max(initial=-1) + 1):
        for aside in range(asides.max() + 1):
            these = np.flatnonzero((rows == row) & (asides == aside))
            hides[these] |= _widened(below, aside).take(cells[these])
        below |= _shifted(below, 0, 1)
    return hides


def _ways(world: World) -> Bools:
    """Cliffs' faces, narrow strips between them or the water, and the crossings that the level marks."""
    geometry = world.geometry
    water = water_at_start(world)[0].reshape(geometry.height, geometry.width)
    faces = _cliff_feet(world).reshape(water.shape) & ~water
    marks = [world.cell_of(entity) for entity, _ in world.query(Crossing)]
    return faces | _between(water | faces) | _marked(world, geometry.within(marks, 1).tolist())


def _cliff_feet(world: World) -> Bools:
    """The cells under a step that is too high to climb."""
    feet = np.zeros(world.geometry.cells, np.bool_)
    if climbers := world.query(Climber):
        heights, limit = world.start.ground, min(climber.feet for _, climber in climbers) * FOOT
        for beside in world.geometry.by_direction:
            feet |= heights.take(beside) - heights > limit
    return feet


def _between(sides: Bools) -> Bools:
    strips = np.zeros_like(sides)
    for dx, dy in ((1, 0), (0, 1)):
        for ahead in range(1, ROAD_WIDTH + 1):
            beside = _shifted(sides, dx * ahead, dy * ahead)
            for behind in range(1, ROAD_WIDTH + 2 - ahead):
                strips |= beside & _shifted(sides, -dx * behind, -dy * behind)
    return strips & ~sides


def _marked(world: World, cells: list[int]) -> Bools:
    marked = np.zeros((world.geometry.height, world.geometry.width), np.bool_)
    marked.flat[cells] = True
    return marked


def _widened(marked: Bools, by: int) -> Bools:
    for _ in range(by):
        marked = marked | _shifted(marked, 1, 0) | _shifted(marked, -1, 0)
    return marked


def _shifted(marked: Bools, right: int, down: int) -> Bools:
    def span(by: int) -> slice:
        return slice(by, None) if by >= 0 else slice(by)

    moved = np.zeros_like(marked)
    moved[span(down), span(right)] = marked[span(-down), span(-right)]
    return moved
