"""The tide as a table of levels over time, in place of a steady rise."""

import math
from bisect import bisect_right
from itertools import pairwise

from components.island.tide_table import TideTable, WaterFell
from components.island.water_rise import Tide, WaterRose
from systems.core.declarations import Tip
from systems.core.errors import InputError
from systems.core.feature import Feature
from systems.core.mod import Mod
from systems.core.system import System
from systems.core.world import FRAMES_PER_SECOND, World
from systems.island.water_rise import TICKS_PER_FOOT

FRAMES_A_FOOT_AFTERWARDS = 2 * FRAMES_PER_SECOND
"""Past its table the tide goes on rising, so that it ends above any peak."""
MOST_SECONDS, MOST_FEET = 3600, 2000


class TabledTide(System):
    def process(self, world: World) -> None:
        table = world.single(TideTable)
        level = level_at(table.turns, world.frame)
        if rise := level - table.reached:
            tide = world.single(Tide)
            table.reached, tide.level = level, max(tide.level + rise, 0)
            world.emit(WaterRose(tide.level) if rise > 0 else WaterFell(tide.level))


def level_at(turns: list[tuple[int, int]], frame: int) -> int:
    passed = bisect_right(turns, (frame, MOST_FEET))
    if not passed:
        return turns[0][1]
    since, level = turns[passed - 1]
    if passed == len(turns):
        return level + (frame - since) // FRAMES_A_FOOT_AFTERWARDS
    until, target = turns[passed]
    if target >= level:
        return level + (target - level) * (frame - since) // (until - since)
    return level - (level - target) * (frame - since) // (until - since)


def next_rise_to(turns: list[tuple[int, int]], level: int, now: int = 0) -> int | None:
    """The frame in which the table next rises to a level; None if it is past that for good."""
    (end, last), rises = turns[-1], []
    for (since, low), (until, high) in pairwise(turns):
        if low < level <= high:
            rises.append(since + math.ceil((level - low) * (until - since) / (high - low)))
    if last < level:
        rises.append(end + (level - last) * FRAMES_A_FOOT_AFTERWARDS)
    return next((frame for frame in rises if frame >= now), None)


def read_turns(text: str) -> list[tuple[int, int]]:
    """From pairs of seconds and feet, such as "0:4 12:9 15:9 20:6"."""
    pairs = [word.partition(":") for word in text.split()]
    if not pairs or not all(seconds.isdecimal() and feet.isdecimal() for seconds, _, feet in pairs):
        raise InputError(f"a tide table is pairs of whole seconds and feet, as in '0:4 30:12'; not {text!r}")
    turns = [(int(seconds), int(feet)) for seconds, _, feet in pairs]
    if turns[0][0] or any(earlier >= later for (earlier, _), (later, _) in pairwise(turns)):
        raise InputError(f"a tide table starts at second 0, and its seconds must rise; not {text!r}")
    if turns[-1][0] > MOST_SECONDS or max(feet for _, feet in turns) > MOST_FEET:
        raise InputError(f"a tide table goes up to {MOST_SECONDS} seconds and {MOST_FEET} feet")
    return [(seconds * FRAMES_PER_SECOND, feet) for seconds, feet in turns]


def _set_tide(world: World) -> None:
    turns, tide = read_turns(world.setting("turns")), world.single(Tide)
    (_, first), (end, last) = turns[0], turns[-1]
    tide.level = first
    tide.frames_per_tick = max(end // max(last - first, 1), FRAMES_A_FOOT_AFTERWARDS) // TICKS_PER_FOOT
    world.spawn(TideTable(turns, first))


def setup(mod: Mod) -> None:
    mod.add_component(TideTable)
    mod.replace_system("water_rise", TabledTide)
    mod.on_start(_set_tide)
    mod.add_setting("turns", "0:0 20:8 26:8 34:4 60:16")
    mod.add_sound(WaterFell, "ebb")


FEATURE = Feature(
    "wild:tide_table",
    setup,
    order=25,
    on_request=True,
    tip=Tip("tide", "The tide turns", "It may pause, surge and ebb. An ebb opens a sandbar for a moment."),
)
