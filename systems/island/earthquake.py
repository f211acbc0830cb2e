"""Earthquakes: after a rumble, a ridge is thrown up and a landslide starts."""

import numpy as np

from components.core.events import Burst, Notice, Shake
from components.core.world import Look, Position
from components.island.earthquake import Fault, Quaked, Rumbled
from components.island.ground import FOOT, Ground
from components.island.water_rise import Tide
from systems.core.declarations import Option, Tip
from systems.core.feature import BY_DIFFICULTY, Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.ground import reshape
from systems.island.landslide import start_slide
from systems.island.rescue import helicopter_cell
from systems.island.water_rise import TICKS_PER_FOOT

RUMBLE_FRAMES = 2 * FRAMES_PER_SECOND
WINDOWS = ((0.10, 0.18), (0.28, 0.38))
"""When each quake may strike, as shares of the time that the tide needs to reach the peak."""
RIDGE_FEET = 16
RIDGE_STEPS = 5


class Earthquake(System):
    def process(self, world: World) -> None:
        now = world.frame
        for entity, fault in world.query(Fault):
            frames_left = fault.frame - now
            if frames_left == RUMBLE_FRAMES:
                _rumble(world, entity, fault.ridge[len(fault.ridge) // 2])
            elif frames_left == 0:
                world.despawn(entity)
                _strike(world, fault.ridge)


def _rumble(world: World, fault: int, middle: int) -> None:
    world.add(fault, Position(middle))
    world.add(fault, Look("warning", tint=(255, 120, 90)))
    world.emit(Rumbled(middle))
    world.emit(Notice("The ground is rumbling…", urgent=True))
    world.emit(Shake(RUMBLE_FRAMES / FRAMES_PER_SECOND, 0.2))


def _strike(world: World, ridge: list[int]) -> None:
    heights = world.single(Ground).heights
    cells = world.geometry.within(ridge, 1)
    base = np.maximum(heights[cells], world.single(Tide).level * FOOT)
    rise = np.where(np.isin(cells, ridge), RIDGE_FEET, RIDGE_FEET // 2) * FOOT
    top = np.minimum(base + rise, heights[helicopter_cell(world)] - FOOT)
    reshape(world, cells, np.maximum(heights[cells], top))
    local = world.setting("reach") == "local"
    start_slide(world, world.geometry.within(ridge, world.setting("local_steps")) if local else None)
    world.emit(Quaked(ridge[len(ridge) // 2]))
    world.emit(Shake(1.0))
    for cell in ridge:
        world.emit(Burst(cell, "dust"))


def _lay_faults(world: World) -> None:
    """Reads only the seed and the bare island, so that nothing the players do moves a quake."""
    geometry, heights, pad = world.geometry, world.single(Ground).heights, helicopter_cell(world)
    peak = int(heights[pad])
    lie_of_land = heights.astype(np.int64)
    for _ in range(3):
        lie_of_land = (lie_of_land + lie_of_land[geometry.by_direction].sum(axis=0)) // (
            len(geometry.directions) + 1
        )
    away = geometry.distances(pad)
    far = away >= geometry.width // 5
    sites = np.flatnonzero(far & (heights > 0) if (far & (heights > 0)).any() else far)
    frames_to_peak = peak // FOOT * TICKS_PER_FOOT * world.single(Tide).frames_per_tick
    for earliest, latest in WINDOWS:
        share = earliest + (latest - earliest) * world.random.fraction()
        # On the shore as it will be then: low enough for a ridge to stand out, and it makes new land.
        off_shore = np.abs(lie_of_land[sites] - int(share * peak))
        ridge = [world.random.cell(sites[off_shore <= off_shore.min() + FOOT])]
        direction = world.random.choice(geometry.directions)
        for _ in range(RIDGE_STEPS):
            onward = geometry.step(ridge[-1], direction)
            if onward not in ridge and away[onward] > 2:
                ridge.append(onward)
        world.spawn(Fault(max(int(share * frames_to_peak), RUMBLE_FRAMES + 1), ridge))


def setup(mod: Mod) -> None:
    mod.add_component(Fault)
    mod.add_system(Earthquake, name="earthquake", before="landslide")
    mod.on_start(_lay_faults)
    mod.add_setting("reach", "local", choices=("local", "island"))
    mod.add_setting("local_steps", 8, low=1)
    mod.add_sound(Rumbled, "rumble")
    mod.add_sound(Quaked, "quake")


FEATURE = Feature(
    "earthquakes",
    setup,
    order=120,
    switch=Option(
        True,
        "Earthquakes",
        help="Quakes throw up a ridge and set off a landslide. The island can still be won.",
    ),
    tip=Tip(
        "warning", "Earthquakes", "After a rumble, a ridge rises and slides. The countdown allows for it."
    ),
    options={
        "quake_reach": Option(
            BY_DIFFICULTY,
            "Quake reach",
            choices=(BY_DIFFICULTY, "local", "island"),
            help="A landslide runs near its ridge or, as on hard, over the whole island.",
            sets="reach",
        )
    },
    presets={"reach": {"relaxed": "local", "normal": "local", "hard": "island"}},
)
