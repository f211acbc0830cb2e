"""A vent erupts again and again. Its lava always takes one channel, and builds it further out to sea.

It takes no notice of the players, or of what they build, so the forecast knows where it will be.
"""

import math
from itertools import accumulate

import numpy as np

from components.core.events import Burst, Shake
from components.core.world import Look, Position
from components.island.ground import FOOT, Ground
from components.island.hazards import Deadly
from components.island.volcano import Erupted, Vent
from components.island.water_rise import Tide
from systems.core.brushes import Brush, DecorBrush
from systems.core.declarations import Card, Tip
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.ground import reshape
from systems.island.hazards import move_hazard

FLOW_FRAMES = 10
"""Lava runs a cell in so many frames: no faster than a player can."""
NEW_ROCK = 3 * FOOT  # above the water
FURTHEST_OUT = 16
WARNING_FRAMES = 3 * FRAMES_PER_SECOND // 2
BURN = Deadly("The lava was hotter than it looked.", "fire")
BANK, BASALT, CINDER, EMBER, SMOKE = (44, 28, 34), (78, 60, 64), (150, 76, 58), (255, 120, 40), (92, 86, 96)
GOLD = (255, 168, 36)
LAVA = ((1.14, (168, 30, 24)), (0.92, (246, 84, 22)), (0.56, GOLD), (0.22, (255, 236, 140)))
"""Widths and colours, from its edge to its core."""
DISCS_A_CELL, PUFFS = 4, 6
Colour = tuple[int, int, int]


class LavaFlow(System):
    def process(self, world: World) -> None:
        if not world.every(FLOW_FRAMES):
            return
        vents = [vent for _, vent in world.query(Vent)]
        before = {cell for vent in vents for cell in vent.hot}
        for vent in vents:
            if world.every(_period(world)) and _is_alight(world, vent):
                _erupt(world, vent)
            _flow(world, vent)
        now = {cell for vent in vents for cell in vent.hot}
        move_hazard(world, BURN, before, now)
        _harden(world, sorted(before - now))


def _erupt(world: World, vent: Vent) -> None:
    vent.eruptions += 1
    vent.flows.append((world.frame, _reach(world, vent, vent.eruptions)))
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


def _is_alight(world: World, vent: Vent) -> bool:
    return not world.single(Ground).flooded[vent.channel[0]]


def _period(world: World) -> int:
    return int(world.setting("seconds")) * FRAMES_PER_SECOND


def _reach(world: World, vent: Vent, eruption: int) -> int:
    return min(vent.on_land + eruption * int(world.setting("growth")), len(vent.channel))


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


def _frames_left(world: World) -> int:
    return _period(world) - world.frame % _period(world)


def _seconds(frames: int) -> str:
    return f"{math.ceil(frames / FRAMES_PER_SECOND)} s"


def _card(world: World) -> Card | None:
    left = _frames_left(world)
    card = Card("Next eruption", _seconds(left), 1 - left / _period(world), left <= WARNING_FRAMES)
    return card if any(_is_alight(world, vent) for _, vent in world.query(Vent)) else None


class _Course:
    """Every channel, end to end, so that one stroke of the brush serves them all."""

    def __init__(self, world: World, brush: Brush) -> None:
        vents = [vent for _, vent in world.query(Vent)]
        self.vents = list(zip(accumulate((len(it.channel) for it in vents), initial=0), vents, strict=False))
        """Each with the distance at which its channel begins."""
        self._brush, self._places = brush, brush.places([cell for it in vents for cell in it.channel])

    def stroke(self, sprite: str, along: list[float], size: float, tint: Colour, opacity: float = 1) -> None:
        """At these distances, in cells. It wanders and swells a little, or it would look like a pipe."""
        if along:
            at, cell = np.array(along), self._brush.cell_width
            xs, ys = (np.interp(at, np.arange(len(it)), it) for it in self._places)
            xs, ys = xs + 0.07 * cell * np.cos(at * 2.1), ys + 0.07 * cell * np.sin(at * 2.1)
            swell = 1 + 0.09 * np.sin(at * 3.6) + 0.06 * np.sin(at * 1.3)
            self._brush.scatter(sprite, xs, ys, size * cell * swell, tint=tint, opacity=opacity)


def _stretch(first: float, last: float, each_cell: float = DISCS_A_CELL) -> list[float]:
    """Distances from `last` back to `first`, which move as `last` does."""
    return [last - it / each_cell for it in range(math.floor((last - first) * each_cell) + 1)]


def _show_channels(world: World, brush: Brush) -> None:
    """A dark bed where the lava has been or soon will be, and rings where it has yet to make land."""
    flooded, course = world.single(Ground).flooded, _Course(world, brush)
    bed, dry, wet = list[float](), list[int](), list[int]()
    for start, vent in course.vents:
        made = vent.channel[: _reach(world, vent, vent.eruptions)]
        bed += [start + it for it in _stretch(0, len(made) - 1) if not flooded[made[round(it)]]]
        dry += [cell for cell in made if not flooded[cell]]
        wet += [cell for cell in vent.channel if flooded[cell]] if _is_alight(world, vent) else []
    cones = [vent.channel[0] for _, vent in course.vents if _is_alight(world, vent)]
    brush.sprite("glow", cones, 7, tint=BANK, opacity=0.55)
    course.stroke("disc", bed, 0.92, BANK)
    course.stroke("disc", bed, 0.72, BASALT)
    brush.sprite("crust", dry, 0.52, tint=CINDER)
    if wet:
        brush.sprite("disc", wet, 0.8, tint=BANK, opacity=0.4)
        brush.sprite("ring", wet, 0.84, tint=GOLD)
        brush.sprite("crust", wet, 0.5, tint=EMBER, opacity=0.8)
    for _, vent in course.vents:
        if len(vent.channel) > vent.on_land and vent.channel[-1] in wet:
            tongue = [cell for cell in vent.channel if flooded[cell]]
            words = f"land in {_seconds(_frames_to_finish(world, vent))}"
            brush.text(words, _clear_of(world, vent, tongue[len(tongue) // 2]))


def _frames_to_finish(world: World, vent: Vent) -> int:
    """Until the far end of its channel next cools."""
    needed = math.ceil((len(vent.channel) - vent.on_land) / world.setting("growth"))
    running = [first for first, reach in vent.flows if reach == len(vent.channel)]
    later = max(needed - vent.eruptions - 1, 0) * _period(world)
    erupts = running[0] - world.frame if running else _frames_left(world) + later
    return erupts + (len(vent.channel) - 1 + int(world.setting("length"))) * FLOW_FRAMES


def _clear_of(world: World, vent: Vent, cell: int) -> int:
    """A cell for words: below a tongue that runs across the map, or else well to its right."""
    geometry, (x, y) = world.geometry, world.geometry.xy(cell)
    if geometry.xy(vent.channel[-2]).y == geometry.xy(vent.channel[-1]).y:
        return geometry.cell(x, min(y + 1, geometry.height - 1))
    return geometry.cell(min(x + 2, geometry.width - 1), y)


def _show_lava(world: World, brush: Brush) -> None:
    """Each flow, and embers on the stretch that it is about to take."""
    course, embers, molten = _Course(world, brush), list[int](), list[tuple[float, float, float]]()
    for start, vent in course.vents:
        coming = world.frame + _frames_left(world), _reach(world, vent, vent.eruptions + 1)
        for first, reach in [*vent.flows, coming] if _is_alight(world, vent) else vent.flows:
            head = (world.frame - first) / FLOW_FRAMES
            soon = min(head + WARNING_FRAMES / FLOW_FRAMES, reach - 1)
            embers += vent.channel[max(math.ceil(head), 0) : max(math.floor(soon) + 1, 0)]
            # Its front is on a cell's middle as the cell begins to kill, and its tail as the cell is safe.
            tail = max(head - world.setting("length"), 0)
            if head >= 0:
                molten.append((start + min(tail, reach - 1), start + min(head, reach - 1), start + head))
    brush.sprite("glow", embers, 1.5, tint=EMBER, opacity=0.55)
    brush.sprite("crust", embers, 0.6, tint=GOLD)
    course.stroke(
        "glow", [it for tail, front, _ in molten for it in _stretch(tail, front, 1)], 3, EMBER, 0.35
    )
    for inward, (width, paint) in enumerate(LAVA):  # the core is shorter, so that the tail looks cooler
        spans = ((tail + (front - tail) * inward / 8, front) for tail, front, _ in molten)
        along = [it for span in spans for it in _stretch(*span, DISCS_A_CELL + inward)]
        course.stroke("disc", along, width, paint)
    drifting = [it for tail, front, head in molten for it in _stretch(tail, head - 1, 0.8) if it < front]
    course.stroke("crust", drifting, 0.66, LAVA[0][1], 0.85)


def _show_smoke(world: World, brush: Brush) -> None:
    """It glows from below as an eruption nears."""
    cones = [vent.channel[0] for _, vent in world.query(Vent) if _is_alight(world, vent)]
    xs, ys = brush.places(cones * PUFFS)
    ages = (np.arange(PUFFS).repeat(len(cones)) / PUFFS + (0 if brush.still else brush.time / 4)) % 1
    xs, ys = xs + ages**2 * 1.4 * brush.cell_width, ys - (1.5 + ages * 2) * brush.cell_width
    paint, opacity = EMBER if _frames_left(world) <= WARNING_FRAMES else SMOKE, np.sin(ages * np.pi) * 0.55
    brush.scatter("puff", xs, ys, (0.7 + ages) * brush.cell_width, tint=paint, opacity=opacity)


def _scorch(world: World, brush: DecorBrush) -> None:
    """Only stones stand by a channel, so that no tree hides it."""
    banks = world.geometry.within((cell for _, it in world.query(Vent) for cell in it.channel), 1)
    brush.plant("plant_stones", banks[~brush.flooded[banks]], 0.3)


def setup(mod: Mod) -> None:
    mod.add_component(Vent)
    mod.add_thing("vent", lambda world, cell: world.spawn(Vent(), Position(cell), Look("volcano", 1.5)))
    mod.on_start(_cut_channels)
    mod.add_system(LavaFlow, name="peril:lava_flow", before="water_rise")
    mod.add_setting("seconds", 8, label="Seconds between eruptions", low=3, high=120)
    mod.add_setting("growth", 2, label="Lava's new cells each time", low=0, high=FURTHEST_OUT)
    mod.add_setting("length", 12, label="Cells in a flow of lava", low=2, high=60)
    mod.add_card(_card)
    mod.add_layer("lava_banks", _scorch, kind="decoration")
    mod.add_layer("lava_channels", _show_channels, kind="overlay")
    mod.add_layer("lava", _show_lava, kind="overlay")
    mod.add_layer("smoke", _show_smoke, kind="weather")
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
