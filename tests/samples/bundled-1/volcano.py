# /// mod
# version = "1.0"
#
# [settings]
# seconds = { default = 9, label = "Seconds between eruptions", low = 4, high = 30 }
# ///
"""A volcano erupts again and again. Lava is deadly while it glows, then cools into higher ground."""

from dataclasses import dataclass

from game.api import (
    FOOT,
    FRAMES_PER_SECOND,
    Aboard,
    Burst,
    Card,
    Ground,
    Look,
    Mod,
    Player,
    Position,
    Shake,
    System,
    Tide,
    World,
    free_land,
    helicopter_cell,
    reshape,
)

FLOW_FRAMES = 12
GLOW_FRAMES = 150
FLOW_CELLS = 26
NEW_ROCK = 2 * FOOT


@dataclass
class Vent:
    pass


@dataclass
class Lava:
    """Attached to a cell. The head of a flow is the one cell that has `reach` left."""

    cools_at: int
    reach: int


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
                world.remove(entity, Lava)
                world.remove(entity, Look)
                top = max(ground.heights[cell], world.single(Tide).level * FOOT) + NEW_ROCK
                reshape(world, cell, min(top, ground.heights[helicopter_cell(world)]))


class Burning(System):
    def process(self, world: World) -> None:
        for player, _, place in world.query(Player, Position):
            burning = world.has(world.cell_entity(place.cell), Lava) and not world.has(player, Aboard)
            if burning and world.status == "playing":
                world.emit(Burst(place.cell, "fire"))
                world.lose("The lava was hotter than it looked.")


def melt(world: World, cell: int, reach: int) -> None:
    world.add(world.cell_entity(cell), Lava(world.frame + GLOW_FRAMES, reach))
    world.add(world.cell_entity(cell), Look("lava", 1.25, flat=True))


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


def setup(mod: Mod) -> None:
    mod.add_component(Vent, Lava)
    mod.on_start(open_vent)
    mod.add_system(Eruption, before="water_rise")
    mod.add_system(LavaFlow, before="water_rise")
    mod.add_system(Burning, after="drowning")
    mod.add_card(card)
    mod.add_sound(Erupted, "eruption")
