"""Landslides: steep cells shed land onto their lower neighbours, one round a frame."""

import numpy as np

from components.core.arrays import Ints
from components.island.ground import FOOT, Ground
from components.island.landslide import Slide, SlideStarted
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World
from systems.island.ground import reshape

STEEPEST = 4 * FOOT
"""The greatest drop that holds, and also what a steeper cell loses in a round."""


class Landslide(System):
    def process(self, world: World) -> None:
        if world.emitted and world.actions("landslide"):
            start_slide(world)
        for entity, slide in world.query(Slide):
            # Something else may have moved the ground meanwhile, so the whole reach has the last word.
            if not _slide(world, slide, slide.loose) and not _slide(
                world, slide, np.flatnonzero(slide.reach)
            ):
                world.despawn(entity)


def start_slide(world: World, cells: Ints | None = None) -> None:
    """Let these cells slide until none is steep; by default, the whole board."""
    reach = np.zeros(world.geometry.cells, np.bool_)
    reach[slice(None) if cells is None else cells] = True
    for entity, earlier in world.query(Slide):
        reach |= earlier.reach
        world.despawn(entity)
    world.spawn(Slide(reach, np.flatnonzero(reach).astype(np.int32)))
    world.emit(SlideStarted())


def _slide(world: World, slide: Slide, suspects: Ints) -> bool:
    """One round. False if none of the suspects is steep."""
    heights = world.single(Ground).heights
    neighbours = world.geometry.by_direction.take(suspects, axis=1)
    drops = heights.take(suspects) - heights.take(neighbours)
    (steep,) = (drops.max(axis=0, initial=0) > STEEPEST).nonzero()
    if not steep.size:
        return False
    sources, neighbours, drops = (
        suspects.take(steep),
        neighbours.take(steep, axis=1),
        drops.take(steep, axis=1),
    )
    shares = _even_shares(drops) if slide.rounds < world.setting("max_rounds") else _settling_shares(drops)
    after = heights.copy()
    after[sources] -= shares.sum(axis=0, dtype=after.dtype)
    np.add.at(after, neighbours.ravel(), shares.ravel())
    nearby = np.zeros(len(heights), np.bool_)
    nearby[sources] = nearby[neighbours] = True
    (touched,) = nearby.nonzero()
    reshape(world, touched, after.take(touched))
    slide.loose = touched[slide.reach.take(touched)].astype(np.int32)
    slide.rounds += 1
    return True


def _even_shares(drops: Ints) -> Ints:
    lower = drops > 0
    return np.asarray(lower * (STEEPEST // lower.sum(axis=0, dtype=drops.dtype)))


def _settling_shares(drops: Ints) -> Ints:
    """Nothing proves that even shares ever settle. These do: each round lowers the sum of squared heights."""
    return np.maximum(drops, 0) // (len(drops) + 1)


def setup(mod: Mod) -> None:
    mod.add_component(Slide)
    mod.add_system(Landslide, name="landslide", before="water_rise")
    mod.add_action("landslide")
    mod.add_setting("max_rounds", 600, low=0)
    mod.add_sound(SlideStarted, "slide")


FEATURE = Feature("landslide", setup, order=80)
