"""Light and weather: each kind of island has its own day, and dusk and rain close in with the clock."""

import math
from typing import NamedTuple

import numpy as np

from components.island.ground import FOOT, Ground
from components.island.tide_table import TideTable
from components.island.water_rise import Tide
from systems.core.brushes import Brush, LightBrush
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.rescue import helicopter_cell
from systems.island.tide_table import next_rise_to
from systems.island.water_rise import TICKS_PER_FOOT


class Day(NamedTuple):
    tint: tuple[float, float, float]
    sun_bearing: float
    sun_height: float


DAYS = {
    "causeways": Day((1.0, 1.0, 0.98), 305, 46),  # clear noon
    "polder": Day((0.92, 0.98, 1.05), 325, 34),  # a cool morning
    "mesa": Day((1.1, 0.97, 0.86), 285, 28),  # a low, warm sun
    "sandbars": Day((1.05, 1.06, 1.02), 315, 56),  # the tropics
}
GOLDEN, DUSK = (1.04, 0.9, 0.8), (0.7, 0.63, 0.74)
CLOSES_IN, CLOSED_IN = 0.7, 0.97  # of the clock
CLEARS_IN = 4 * FRAMES_PER_SECOND

FLOCK = ((30, 0), (74, 24), (112, -16))  # how far each gull is behind, and aside
STREAKS, SPARING_STREAKS, SPLASHES = 220, 56, 24
RAIN, SLANT = (214, 228, 250), 14  # degrees
SPREAD = np.arange(1, STREAKS + 1) * np.array([[0.8191725], [0.6710436], [0.5497005]]) % 1
"""Three fractions for each drop. Any number of the first are spread evenly, so a drizzle has no gaps."""


def gloom(world: World) -> float:
    """From 0 in fair weather to 1 as the helicopter goes under."""
    frame, clearing = world.frame, 0.0
    if world.status == "won":
        frame = world.ended_at or 0
        clearing = _eased((world.frame - frame) / CLEARS_IN)
    return _eased((_share_of_clock(world, frame) - CLOSES_IN) / (CLOSED_IN - CLOSES_IN)) * (1 - clearing)


def _share_of_clock(world: World, frame: int) -> float:
    tide = world.single(Tide)
    feet = world.single(Ground).heights.item(helicopter_cell(world)) // FOOT + 1 - tide.level
    for _, table in world.query(TideTable):
        return frame / (next_rise_to(table.turns, table.reached + feet) or 1)
    frames_a_foot = TICKS_PER_FOOT * tide.frames_per_tick
    by_time = frame / max((world.frame // frames_a_foot + feet) * frames_a_foot, 1)
    return min(by_time, (tide.level + 1) / max(tide.level + feet, 1))  # a mod may hold the tide back


def _eased(share: float) -> float:
    share = min(max(share, 0), 1)
    return share * share * (3 - 2 * share)


def daylight(world: World, brush: LightBrush) -> None:
    if day := DAYS.get(str(world.option("kind"))):
        brush.tint(*day.tint)
        brush.sun(day.sun_bearing, day.sun_height)


def dusk(world: World, brush: LightBrush) -> None:
    """The light turns golden on its way to blue."""
    if late := gloom(world):
        day, between, night = (1 - late) ** 2, 2 * late * (1 - late), late**2
        brush.tint(*(day + between * gold + night * blue for gold, blue in zip(GOLDEN, DUSK, strict=True)))


def rain(world: World, brush: Brush) -> None:
    heaviness = gloom(world)
    count = int(heaviness * (SPARING_STREAKS if brush.sparing else STREAKS))
    if brush.still or not count:
        return
    across, down, nearness = SPREAD[:, :count]
    falls, fallen = np.divmod(down + brush.time * (1.1 + 0.7 * nearness), 1)
    ys = fallen * (brush.height + 40) - 20
    xs = ((across + falls * 0.382) * brush.width - ys * math.tan(math.radians(SLANT))) % brush.width
    opacity = 0.5 + 0.25 * heaviness
    brush.scatter("weather_streak", xs, ys, 2.2 + 1.4 * nearness, tint=RAIN, opacity=opacity, angle=SLANT)
    if not brush.sparing:
        across, down, phase = SPREAD[:, : int(heaviness * SPLASHES)]
        turns, age = np.divmod(phase + brush.time * 2.5, 1)
        xs, ys = (across + turns * 0.618) % 1 * brush.width, (down + turns * 0.271) % 1 * brush.height
        brush.scatter("weather_splash", xs, ys, 4 + 14 * age, tint=RAIN, opacity=0.6 * (1 - age))


def gulls(world: World, brush: Brush) -> None:
    """They glide across now and then, and leave before the rain."""
    opacity = 0.9 - 4 * gloom(world)
    if brush.still or brush.sparing or opacity <= 0:
        return
    passes, x = divmod(brush.time * 46 + 300, 1.6 * brush.width + 200)
    if x < brush.width + 200:
        lane, time = (0.2 + passes * 0.382 % 0.7) * brush.height - x * 0.12, brush.time
        xs = [x - behind + 8 * math.sin(time * 0.7 + behind) for behind, _ in FLOCK]
        ys = [lane + aside + 7 * math.sin(time * 0.9 + behind) for behind, aside in FLOCK]
        beat = time * 5 % 15
        wings = "gull1" if beat < 6 and beat % 2 < 1 else "gull0"
        brush.scatter(wings, xs, ys, 22, opacity=opacity, angle=-7)


def setup(mod: Mod) -> None:
    mod.add_layer("daylight", daylight, kind="light")
    mod.add_layer("dusk", dusk, kind="light")
    mod.add_layer("gulls", gulls, kind="weather")
    mod.add_layer("rain", rain, kind="weather")


FEATURE = Feature("look:sky", setup)
