"""A vent erupts again and again. Its lava always takes one channel, and builds it further out to sea."""

from components.core.events import Burst, Shake
from components.core.world import Look, Position
from components.island.ground import FOOT, Ground
from components.island.hazards import Deadly
from components.island.volcano import Erupted, Vent
from components.island.water_rise import Tide
from components.island.ways import Unsafe
from systems.core.brushes import Brush
from systems.core.declarations import Card, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.ground import reshape

FLOW_FRAMES, GLOW_CELLS = 10, 12
"""Lava runs a cell in so many frames, and a flow is so many cells from its head to where it has cooled."""
NEW_ROCK = 3 * FOOT  # above the water
FURTHEST_OUT = 16
WARNING_FRAMES = 2 * FRAMES_PER_SECOND
BURN = Deadly("The lava was hotter than it looked.", "fire")
SCORCH, EMBER = (52, 30, 30), (255, 110, 40)


class LavaFlow(System):
    def process(self, world: World) -> None:
        if not world.every(FLOW_FRAMES):
            return
        period = _period(world)
        for _, vent in world.query(Vent):
            # A long channel may still hold the flows of earlier eruptions.
            oldest = world.frame - (len(vent.channel) + GLOW_CELLS) * FLOW_FRAMES
            for eruption in range(max(oldest // period, 1), world.frame // period + 1):
                _flow(world, vent, eruption, (world.frame - eruption * period) // FLOW_FRAMES)


def _flow(world: World, vent: Vent, eruption: int, head: int) -> None:
    length, tail = _length(world, vent, eruption), head - GLOW_CELLS
    if head == 0:
        world.emit(Erupted(vent.channel[0]))
        world.emit(Burst(vent.channel[0], "fire"))
        world.emit(Shake(0.5, 0.4))
    if head < length:
        for component in (BURN, Unsafe(), Look("lava", 1.25, flat=True)):
            world.add(world.cell_entity(vent.channel[head]), component)
    if 0 <= tail < length:
        cell = vent.channel[tail]
        for kind in (Deadly, Unsafe, Look):
            world.remove(world.cell_entity(cell), kind)
        rock = world.single(Tide).level * FOOT + NEW_ROCK
        if tail >= vent.on_land and world.single(Ground).heights[cell] < rock <= world.start.ground.max():
            reshape(world, cell, rock)


def _period(world: World) -> int:
    return int(world.setting("seconds")) * FRAMES_PER_SECOND


def _length(world: World, vent: Vent, eruption: int) -> int:
    return min(vent.on_land + eruption * int(world.setting("growth")), len(vent.channel))


def _cut_channels(world: World) -> None:
    for _, vent, place in world.query(Vent, Position):
        vent.channel = _downhill(world, place.cell)
        vent.on_land = len(vent.channel)
        vent.channel += _out_to_sea(world, vent.channel)


def _downhill(world: World, cell: int) -> list[int]:
    """The steepest way, to the shore or to the bottom of a hollow. Over level ground it goes straight on."""
    ground, geometry, channel, way = world.single(Ground), world.geometry, [cell], "right"
    while True:
        here = channel[-1]
        ways = [it for it in (geometry.step(here, way), *geometry.around(here)) if it not in channel]
        onward = min(ways, key=ground.heights.item, default=here)
        if onward == here or ground.flooded[onward] or ground.heights[onward] > ground.heights[here]:
            return channel
        channel.append(onward)
        way = geometry.direction(here, onward)


def _out_to_sea(world: World, channel: list[int]) -> list[int]:
    flooded, geometry, shore = world.single(Ground).flooded, world.geometry, channel[-1]
    straight_on = [geometry.direction(channel[-2], shore)] if len(channel) > 1 else []
    way = next((it for it in (*straight_on, *geometry.directions) if flooded[geometry.step(shore, it)]), None)
    ray = [shore]
    while way and len(ray) <= FURTHEST_OUT:
        onward = geometry.step(ray[-1], way)
        if onward == ray[-1] or not flooded[onward]:
            break
        ray.append(onward)
    return ray[1:]


def _frames_left(world: World) -> int:
    return _period(world) - world.frame % _period(world)


def _card(world: World) -> Card | None:
    left = _frames_left(world)
    seconds = f"{-(-left // FRAMES_PER_SECOND)} s"
    card = Card("Next eruption", seconds, 1 - left / _period(world), left <= WARNING_FRAMES)
    return card if world.query(Vent) else None


def _show_channels(world: World, brush: Brush) -> None:
    """What the next flow will cover glows before it comes."""
    paint = EMBER if _frames_left(world) <= WARNING_FRAMES else SCORCH
    for _, vent in world.query(Vent):
        length = _length(world, vent, world.frame // _period(world) + 1)
        brush.sprite("disc", vent.channel[:length], 0.8, tint=paint, opacity=0.62)
        brush.sprite("disc", vent.channel[length:], 0.26, tint=SCORCH, opacity=0.6)


def setup(mod: Mod) -> None:
    mod.add_component(Vent)
    mod.add_thing("vent", lambda world, cell: world.spawn(Vent(), Position(cell), Look("volcano", 1.5)))
    mod.on_start(_cut_channels)
    mod.add_system(LavaFlow, name="peril:lava_flow", before="water_rise")
    mod.add_setting("seconds", 8, label="Seconds between eruptions", low=3, high=120)
    mod.add_setting("growth", 2, label="Lava's new cells each time", low=0, high=FURTHEST_OUT)
    mod.add_card(_card)
    mod.add_layer("lava_channels", _show_channels, kind="overlay")
    mod.add_sound(Erupted, "eruption")


FEATURE = Feature(
    "peril:volcano",
    setup,
    order=320,
    on_request=True,
    needs=("peril:hazards",),
    tip=Tip(
        "volcano",
        "The volcano",
        "Lava runs down the dark channel, and kills. Where it meets the sea it makes land.",
    ),
)
