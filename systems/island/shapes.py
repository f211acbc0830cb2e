"""The built-in island shapes. Each makes plain heights in feet."""

import numpy as np

from components.core.arrays import Floats
from systems.core.feature import Feature
from systems.core.geometry import Geometry
from systems.core.mod import Mod
from systems.core.random import Random
from systems.island.subdivision import terrain


def mountain(geometry: Geometry, peak: int, random: Random) -> Floats:
    return (peak - geometry.distances(geometry.centre)).astype(np.float64)


def random_heights(geometry: Geometry, peak: int, random: Random) -> Floats:
    return np.where(mountain(geometry, peak, random) > 0, random.integers(1, peak, geometry.cells), 0.0)


SHAPES = {"mountain": mountain, "random": random_heights, "terrain": terrain}


def setup(mod: Mod) -> None:
    for name, shape in SHAPES.items():
        mod.add_shape(name, shape)


FEATURE = Feature("shapes", setup, order=90)
