"""The built-in island shapes. Each makes plain heights in feet."""

import numpy as np

from components.arrays import Floats
from game.generation.subdivision import terrain
from systems.core.geometry import Geometry
from systems.core.mod import Mod
from systems.core.random import Random


def mountain(geometry: Geometry, peak: int, random: Random) -> Floats:
    return (peak - geometry.distances(geometry.centre)).astype(np.float64)


def random_heights(geometry: Geometry, peak: int, random: Random) -> Floats:
    return np.where(mountain(geometry, peak, random) > 0, random.integers(1, peak, geometry.cells), 0.0)


SHAPES = {"mountain": mountain, "random": random_heights, "terrain": terrain}


def setup(mod: Mod) -> None:
    for name, shape in SHAPES.items():
        mod.add_shape(name, shape)
