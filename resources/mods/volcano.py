# /// mod
# version = "2.0"
#
# [settings]
# seconds = { default = 9, label = "Seconds between eruptions", low = 4, high = 30 }
# ///
"""A volcano erupts again and again. Lava is deadly while it glows, then cools into higher ground."""

from dataclasses import dataclass

import numpy as np

from game.api import FOOT, FRAMES_PER_SECOND, Brush, Burst, Card, Deadly, Ground, Look, Mod, Position, Shake
from game.api import System, Tide, World, free_land, helicopter_cell, reshape

FLOW_FRAMES, GLOW_FRAMES, FLOW_CELLS, NEW_ROCK, PUFFS = 12, 150, 26, 2 * FOOT, 9
BURN = Deadly("The lava was hotter than it looked.", "fire")


@dataclass
class Vent:
    pass


@dataclass
class Lava:
    cools_at: int
    reach: int  # only the cell at the head of a flow has any left


@dataclass(frozen=True)
class Erupted:
    cell: int


class Eruption(System):
    def process(self, world: World) -> None:
        if (vent := live_vent(world)) is not None and world.every(period(world)):
            melt(world, vent, FLOW_CELLS)
            world.emit(Erupted(vent))
            world.emit(Burst(vent, "fire"))
            world.emit(Shake(0.5, 0.5))


class LavaFlow(System):
    def process(self, world: World) -> None:
        if not world.every(FLOW_FRAMES):
            return
        ground = world.single(Ground)
        for entity, lava in world.query(Lava):
            cell = world.cell_of(entity)
            ways = [way for way in world.geometry.around(cell) if not world.has(world.cell_entity(way), Lava)]
            if lava.reach and ways:
                # Downhill, but not quite straight.
                onward = min(ways, key=lambda way: ground.heights[way] + world.random.integer(0, 2 * FOOT))
                melt(world, onward, min(lava.reach - 1, 3) if ground.flooded[cell] else lava.reach - 1)
            lava.reach = 0
            if world.frame >= lava.cools_at:
                for kind in (Lava, Look, Deadly):
                    world.remove(entity, kind)
                top = max(ground.heights[cell], world.single(Tide).level * FOOT) + NEW_ROCK
                reshape(world, cell, min(top, ground.heights[helicopter_cell(world)]))


def melt(world: World, cell: int, reach: int) -> None:
    for part in (Lava(world.frame + GLOW_FRAMES, reach), Look("lava", 1.25, flat=True), BURN):
        world.add(world.cell_entity(cell), part)


def period(world: World) -> int:
    return int(world.setting("seconds")) * FRAMES_PER_SECOND


def live_vent(world: World) -> int | None:
    flooded = world.single(Ground).flooded
    return next((place.cell for _, _, place in world.query(Vent, Position) if not flooded[place.cell]), None)


def open_vent(world: World) -> None:
    heights = world.single(Ground).heights
    away = world.geometry.distances(helicopter_cell(world)) > world.geometry.width // 8
    slopes = free_land(world, away & (heights * 2 > heights.max()))
    world.spawn(Vent(), Position(world.random.cell(slopes)), Look("volcano", 1.5))


def card(world: World) -> Card:
    if live_vent(world) is None:
        return Card("Volcano", "drowned")
    left = period(world) - world.frame % period(world)
    return Card("Next eruption", f"{left // FRAMES_PER_SECOND + 1} s", 1 - left / period(world), left < 120)


def smoke(world: World, brush: Brush) -> None:
    """It darkens as the next eruption nears."""
    if (vent := live_vent(world)) is not None and not brush.still:
        (x,), (y,) = brush.places(vent)
        puffs, cell = np.arange(PUFFS), max(brush.cell_width, 24)
        ages = (puffs / PUFFS + brush.time / 4) % 1
        xs, ys = x + cell * ages * (1.6 * ages + 0.4 * np.sin(puffs * 2.4)), y - cell * (1.2 + 3 * ages)
        grey = round(235 - 130 * (world.frame % period(world) / period(world)) ** 2)
        opacity = 0.85 * np.minimum(ages * 8, 1 - ages**2)
        brush.scatter("puff", xs, ys, cell * (0.5 + 1.2 * ages), tint=(grey, grey, grey), opacity=opacity)


def setup(mod: Mod) -> None:
    mod.add_component(Vent, Lava)
    mod.on_start(open_vent)
    mod.add_system(Eruption, before="water_rise")
    mod.add_system(LavaFlow, before="water_rise")
    mod.add_card(card)
    mod.add_layer("smoke", smoke, kind="weather")
    mod.add_sound(Erupted, "eruption")
    mod.add_tip("The volcano", "Lava kills while it glows, and cools into higher ground.", "volcano")
