"""A vent erupts again and again. Its lava always takes one channel, and builds it further out to sea.

It takes no notice of the players, or of what they build, so the forecast knows where it will be.
"""

from components.core.events import Burst, Shake
from components.core.world import Look, Position
from components.island.ground import FOOT, Ground
from components.island.hazards import Deadly
from components.island.volcano import Erupted, Vent
from components.island.water_rise import Tide
from systems.core.declarations import Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import World
from systems.island.ground import reshape
from systems.island.hazards import move_hazard
from systems.island.vents import FLOW_FRAMES, is_alight, period_of, reach_of
from systems.island.volcano_layers import eruption_card, scorch, show_channels, show_lava, show_smoke

NEW_ROCK = 3 * FOOT  # above the water
FURTHEST_OUT = 16
BURN = Deadly("The lava was hotter than it looked.", "fire")


class LavaFlow(System):
    def process(self, world: World) -> None:
        if not world.every(FLOW_FRAMES):
            return
        vents = [vent for _, vent in world.query(Vent)]
        before = {cell for vent in vents for cell in vent.hot}
        for vent in vents:
            if world.every(period_of(world)) and is_alight(world, vent):
                _erupt(world, vent)
            _flow(world, vent)
        now = {cell for vent in vents for cell in vent.hot}
        move_hazard(world, BURN, before, now)
        _harden(world, sorted(before - now))


def _erupt(world: World, vent: Vent) -> None:
    vent.eruptions += 1
    vent.flows.append((world.frame, reach_of(world, vent, vent.eruptions)))
    if world.status == "playing":
        world.emit(Erupted(vent.channel[0]))
        world.emit(Burst(vent.channel[0], "fire"))
        world.emit(Shake(0.4, 0.25))


def _flow(world: World, vent: Vent) -> None:
    """A long channel may still hold the flows of earlier eruptions."""
    vent.hot, running = [], []
    for first, reach in vent.flows:
        head = (world.frame - first) // FLOW_FRAMES + 1
        if cells := vent.channel[max(head - world.setting("length"), 0) : min(head, reach)]:
            vent.hot += cells
            running.append((first, reach))
    vent.flows = running


def _harden(world: World, cooled: list[int]) -> None:
    """Never above the island's peak, or the sea could not have the last word."""
    if cooled:
        rock = min(world.single(Tide).level * FOOT + NEW_ROCK, int(world.start.ground.max()))
        reshape(world, [cell for cell in cooled if world.single(Ground).heights[cell] < rock], rock)


def _cut_channels(world: World) -> None:
    for _, vent, place in world.query(Vent, Position):
        vent.channel = _downhill(world, place.cell)
        vent.on_land = len(vent.channel)
        vent.channel += _out_to_sea(world, vent.channel) if world.setting("growth") else []


def _downhill(world: World, cell: int) -> list[int]:
    """The steepest way, to the shore or to the bottom of a hollow. Over level ground it goes straight on."""
    ground, geometry, channel, way = world.single(Ground), world.geometry, [cell], "right"
    while True:
        here = channel[-1]
        ahead = geometry.step(here, way)
        onward = min((ahead, *geometry.around(here)), key=ground.heights.item)
        if ground.heights[onward] >= ground.heights[here]:
            onward = ahead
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


def setup(mod: Mod) -> None:
    mod.add_component(Vent)
    mod.add_thing("vent", lambda world, cell: world.spawn(Vent(), Position(cell), Look("volcano", 1.5)))
    mod.on_start(_cut_channels)
    mod.add_system(LavaFlow, name="peril:lava_flow", before="water_rise")
    mod.add_setting("seconds", 8, label="Seconds between eruptions", low=3, high=120)
    mod.add_setting("growth", 2, label="Lava's new cells each time", low=0, high=FURTHEST_OUT)
    mod.add_setting("length", 12, label="Cells in a flow of lava", low=2, high=60)
    mod.add_card(eruption_card)
    mod.add_layer("lava_banks", scorch, kind="decoration")
    mod.add_layer("lava_channels", show_channels, kind="overlay")
    mod.add_layer("lava", show_lava, kind="overlay")
    mod.add_layer("smoke", show_smoke, kind="weather")
    mod.add_sound(Erupted, "eruption")


FEATURE = Feature(
    "peril:volcano",
    setup,
    order=1010,  # after the plants, so that its stones take their places
    on_request=True,
    needs=("peril:hazards",),
    tip=Tip(
        "volcano",
        "The volcano",
        "Lava runs down the dark channel, and kills. Where it meets the sea it makes land.",
    ),
)
