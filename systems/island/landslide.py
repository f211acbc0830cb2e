"""Landslides: steep cells shed land onto their lower neighbours, one round a frame."""

import numpy as np

from components.core.arrays import Ints
from components.island.ground import Ground
from components.island.landslide import Slide, SlideStarted
from systems.core.arguments import cells_in
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World
from systems.island.ground import reshape
from systems.island.shedding import shed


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
    if cells is None or isinstance(cells, slice):
        reach[cells or slice(None)] = True
    else:
        reach[cells if np.asarray(cells).dtype == np.bool_ else cells_in(world, cells)] = True
    for entity, earlier in world.query(Slide):
        reach |= earlier.reach
        world.despawn(entity)
    world.spawn(Slide(reach, np.flatnonzero(reach).astype(np.int32)))
    world.emit(SlideStarted())


def _slide(world: World, slide: Slide, suspects: Ints) -> bool:
    """One round. False if none of the suspects is steep."""
    evenly = slide.rounds < world.setting("max_rounds")
    touched, heights = shed(world.geometry, world.single(Ground).heights, suspects, evenly=evenly)
    if not touched.size:
        return False
    reshape(world, touched, heights)
    slide.loose = touched[slide.reach.take(touched)].astype(np.int32)
    slide.rounds += 1
    return True


def setup(mod: Mod) -> None:
    mod.add_component(Slide)
    mod.add_system(Landslide, name="landslide", before="water_rise")
    mod.add_action("landslide")
    mod.add_setting("max_rounds", 600, low=0)
    mod.add_sound(SlideStarted, "slide")


FEATURE = Feature("landslide", setup, order=80)
