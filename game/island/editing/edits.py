"""Changes to a level. Each gives a new blueprint, or raises InputError with the reason why not."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from components.core.start import PLAYER, Thing, Value
from components.island.rescue import HELICOPTER
from game.island.levels.blueprint import MOST_OF, MOST_THINGS, Blueprint, usual_setting
from systems.core.declarations import MAX_SETTING_TEXT
from systems.core.errors import InputError
from systems.core.world import FRAMES_PER_SECOND
from systems.island.tide_table import read_turns

ONLY_MOVED = (PLAYER, HELICOPTER)
MARKS = ("fault", "road", "bar", "gap")
"""These lie flat, so that another thing may stand on them."""
Turn = tuple[int, int]
"""A second, and the water's level in feet."""


def placed(level: Blueprint, kind: str, cell: int) -> Blueprint:
    """In place of whatever stood there. The pilot and the helicopter move, as there is one of each."""
    if Thing(kind, cell) in level.things:
        return level
    rivals = [it for it in level.things if it.cell == cell and (it.kind in MARKS) == (kind in MARKS)]
    _refuse_to_lose(rivals)
    things = [it for it in level.things if it not in rivals]
    moved = next((place for place, it in enumerate(things) if it.kind == kind in ONLY_MOVED), None)
    if moved is None:
        things.append(Thing(kind, cell))
    else:
        things[moved] = Thing(kind, cell)
    if len(things) > MOST_THINGS:
        raise InputError(f"A level has at most {MOST_THINGS} things")
    if sum(it.kind == kind for it in things) > MOST_OF.get(kind, MOST_THINGS):
        raise InputError(f"A level has at most {MOST_OF[kind]} {kind}s")
    return replace(level, things=tuple(things))


def erased(level: Blueprint, cell: int) -> Blueprint:
    there = [it for it in level.things if it.cell == cell]
    gone = [it for it in there if it.kind not in ONLY_MOVED]
    _refuse_to_lose([] if gone else there)
    things = tuple(it for it in level.things if it not in gone)
    needs = tuple(kind for kind in level.needs if any(it.kind == kind for it in things))
    return replace(level, things=things, needs=needs) if gone else level


def completed(level: Blueprint) -> Blueprint:
    """With a helicopter and a pilot, on the highest ground that is free, if it lacks them."""
    for kind in (kind for kind in reversed(ONLY_MOVED) if not level.cells_of(kind)):
        taken = {thing.cell for thing in level.things}
        cell = next((it for it in np.argsort(-level.ground, kind="stable").tolist() if it not in taken), 0)
        level = replace(level, things=(*level.things, Thing(kind, cell)))
    return level


def resized(level: Blueprint, width: int, height: int) -> Blueprint:
    """At the east and the south. What falls off the board is lost, but for the pilot and the helicopter."""
    ground = np.zeros((height, width), np.int32)
    kept = level.ground.reshape(level.height, level.width)[:height, :width]
    ground[: kept.shape[0], : kept.shape[1]] = kept
    places = ((thing.kind, *level.geometry.xy(thing.cell)) for thing in level.things)
    things = tuple(Thing(kind, y * width + x) for kind, x, y in places if x < width and y < height)
    return completed(replace(level, width=width, height=height, ground=ground.ravel(), things=things))


def regridded(level: Blueprint, grid: str) -> Blueprint:
    """The runs go, since their steps have other names there."""
    return level if grid == level.grid else replace(level, grid=grid, solution=(), rescue=())


def switched(level: Blueprint, feature: str, is_on: Value) -> Blueprint:
    others = tuple(it for it in level.features if it != feature)
    return replace(level, features=(*others, feature) if is_on else others)


def tuned(level: Blueprint, feature: str, name: str, value: Value) -> Blueprint:
    own = {key: it for key, it in level.settings.get(feature, {}).items() if key != name}
    own |= {} if value == usual_setting(feature, name) else {name: value}
    settings = {key: its for key, its in (level.settings | {feature: own}).items() if its}
    return replace(level, settings=settings)


def turns_of(level: Blueprint) -> list[Turn]:
    return [(frame // FRAMES_PER_SECOND, feet) for frame, feet in read_turns(level.tide)]


def with_turns(level: Blueprint, turns: Sequence[Turn]) -> Blueprint:
    tide = " ".join(f"{second}:{feet}" for second, feet in turns)
    if len(tide) > MAX_SETTING_TEXT:
        raise InputError("The tide has as many turns as it can take")
    read_turns(tide)
    return level if tide == level.tide else replace(level, tide=tide)


def _refuse_to_lose(things: Sequence[Thing]) -> None:
    if vital := next((it.kind for it in things if it.kind in ONLY_MOVED), ""):
        raise InputError(f"The {'pilot' if vital == PLAYER else vital} is there, and can only be moved")
