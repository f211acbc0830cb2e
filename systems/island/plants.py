"""Decoration: groves and clearings, with smaller things between. Each kind of wild island has its own."""

from typing import NamedTuple

import numpy as np

from components.core.arrays import Bools, Floats, Ints
from components.island.ground import FOOT
from systems.core.brushes import DecorBrush
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import World

Mix = dict[str, int]
"""Plants, each with its weight."""


class Flora(NamedTuple):
    """Its trees and its undergrowth each have a mix for the shore, the lowland and the upland."""

    trees: tuple[Mix, Mix, Mix]
    undergrowth: tuple[Mix, Mix, Mix]
    sand: tuple[int, int, int]
    rock: tuple[int, int, int]
    lushness: float = 1  # wild islands need more, as few of their trees stand clear of roads and cliffs
    tree_line: float = 1  # of the way from the water to the peak
    stature: float = 0.92


WIDTHS = {
    "palm": 2.0,
    "palm_short": 1.9,
    "palm_leaning": 2.1,
    "pine": 1.6,
    "fir": 1.5,
    "oak": 1.8,
    "willow": 1.7,
    "poplar": 1.25,
    "windmill": 2.1,
    "cactus": 1.3,
    "juniper": 1.7,
    "bush": 0.95,
    "scrub": 0.8,
    "fern": 0.9,
    "driftwood": 1.0,
    "shells": 0.6,
    "stones": 0.65,
}
"""In cells."""
SMALL = 0.8
PALMS = {"palm": 3, "palm_short": 2, "palm_leaning": 1}
CONIFERS = {"pine": 3, "fir": 2}
CLASSIC = Flora(
    (PALMS, {"oak": 1}, {"pine": 4, "fir": 3, "oak": 1}),
    (
        {"tuft": 3, "fern": 2, "blossoms": 1},
        {"tuft": 5, "bush": 3, "daisies": 2},
        {"tuft": 3, "stones": 2, "bush": 1},
    ),
    sand=(236, 216, 162),
    rock=(140, 112, 96),
    lushness=1.15,
    tree_line=0.8,
    stature=1.2,  # its cells are smaller
)
SPARSE = CLASSIC._replace(lushness=0.15, stature=1)
"""For the random shape, whose cells flood one by one, and so must each be seen."""
FLORAS = {
    "causeways": Flora(
        (PALMS, {"oak": 2, "palm": 1, "pine": 1}, CONIFERS),
        (
            {"fern": 3, "tuft": 3, "blossoms": 1},
            {"fern": 2, "bush": 3, "tuft": 3, "blossoms": 2},
            {"tuft": 3, "bush": 1, "stones": 2, "daisies": 1},
        ),
        sand=(238, 218, 164),
        rock=(136, 108, 94),
        lushness=2.8,
    ),
    "polder": Flora(
        (
            {"willow": 1},
            {"willow": 3, "poplar": 2},
            {"poplar": 15, "oak": 13, "willow": 10, "windmill": 1},
        ),
        (
            {"reeds": 4, "tuft": 1},
            {"tulips_pink": 3, "tulips_cream": 3, "tuft": 3},
            {"tuft": 3, "daisies": 2, "tulips_pink": 1, "bush": 1},
        ),
        sand=(232, 212, 158),
        rock=(122, 114, 110),
        lushness=1.5,
    ),
    "mesa": Flora(
        ({"cactus": 2, "juniper": 1}, {"cactus": 3, "juniper": 1}, {"juniper": 3, "cactus": 2}),
        (
            {"dune_grass": 3, "red_stones": 2},
            {"scrub": 3, "prickly_pear": 2, "red_stones": 2, "dune_grass": 2},
            {"red_stones": 3, "scrub": 3, "prickly_pear": 1},
        ),
        sand=(238, 196, 140),
        rock=(190, 108, 72),
        lushness=2.0,
    ),
    "sandbars": Flora(
        ({"palm_leaning": 3, "palm_short": 1}, PALMS, PALMS),
        (
            {"dune_grass": 4, "shells": 2, "driftwood": 1},
            {"dune_grass": 3, "blossoms": 1, "shells": 1},
            {"dune_grass": 2, "fern": 2, "blossoms": 1},
        ),
        sand=(250, 236, 196),
        rock=(186, 164, 132),
        lushness=5.0,
    ),
}

SHORE = 3  # cells from the water
UPLAND = 0.42  # of the way from the water to the peak
GROVE = 3  # plots from one grove's middle to the next clearing's
IN_A_GROVE, ALONE, ON_THE_SHORE, UNDERGROWTH = 0.7, 0.02, 0.16, 0.42
"""The chance that a plot, which is two cells by two, has a tree; and that it has something smaller."""
IN_A_HOLLOW = 0.4  # of the usual chance, so that its colour shows


def plant(world: World, brush: DecorBrush) -> None:
    usual = SPARSE if world.option("shape") == "random" else CLASSIC
    flora, geometry = FLORAS.get(str(world.option("kind")), usual), world.geometry
    brush.materials(sand=flora.sand, rock=flora.rock)
    water = brush.level * FOOT
    rise = max(int(brush.heights.max()) - water, 1)
    is_shore = _near(brush.flooded.reshape(geometry.height, geometry.width))
    plots = (geometry.height // 2, geometry.width // 2)
    woods = np.clip(_swells(brush, *plots) * 5 - 2.4, 0, 1)
    undergrowth = (0.7 + woods) * UNDERGROWTH * flora.lushness**0.5
    trees = (woods * IN_A_GROVE + ALONE) * flora.lushness
    for mixes, inland, ashore, on_the_peak in (
        (flora.undergrowth, undergrowth, 0, 0.3),
        (flora.trees, trees, ON_THE_SHORE * flora.lushness, 0),
    ):
        cells = _one_in_each_plot(brush, *plots, geometry.width)
        share = (brush.heights.take(cells) - water) / rise
        chance = np.maximum(inland, is_shore.take(cells) * ashore)
        chance *= np.select([share < 0, share < flora.tree_line], [IN_A_HOLLOW, 1], on_the_peak)
        grows = np.flatnonzero((brush.random.fractions(len(cells)) < chance) & ~brush.flooded.take(cells))
        cells, share = cells[grows], share[grows]
        zones = np.where(share > UPLAND, 2, ~is_shore.take(cells))
        for zone, mix in enumerate(mixes):
            _sow(brush, mix, cells[zones == zone], flora.stature)


def _sow(brush: DecorBrush, mix: Mix, cells: Ints, stature: float) -> None:
    bag = np.repeat(np.arange(len(mix)), list(mix.values()))
    drawn = bag[brush.random.integers(0, len(bag) - 1, len(cells))]
    for index, name in enumerate(mix):
        these = cells[drawn == index]
        ages = 0.84 + 0.26 * brush.random.fractions(len(these))
        brush.plant(f"plant_{name}", these, WIDTHS.get(name, SMALL) * stature * ages)


def _one_in_each_plot(brush: DecorBrush, rows: int, columns: int, width: int) -> Ints:
    """So that plants are spread out, yet in no rows."""
    corners = (np.arange(rows)[:, None] * 2 * width + np.arange(columns) * 2).ravel()
    within: Ints = np.array([0, 1, width, width + 1])[brush.random.integers(0, 3, len(corners))]
    return corners + within


def _swells(brush: DecorBrush, rows: int, columns: int) -> Floats:
    """For each plot, a number from 0 to 1 that is like its neighbours'."""
    shape = (rows // GROVE + 2, columns // GROVE + 2)
    field = brush.random.fractions(shape[0] * shape[1]).reshape(shape)
    for count in (rows, columns):
        knots, past = np.divmod(np.arange(count), GROVE)
        field = (field[knots] + (field[knots + 1] - field[knots]) * (past / GROVE)[:, None]).T
    return field.ravel()


def _near(water: Bools) -> Bools:
    near = water.copy()
    for _ in range(SHORE):
        was = near.copy()
        for grown, seeds in ((near, was), (near.T, was.T)):
            grown[1:] |= seeds[:-1]
            grown[:-1] |= seeds[1:]
    return near


def setup(mod: Mod) -> None:
    mod.add_layer("plants", plant, kind="decoration")


FEATURE = Feature("look:plants", setup)
