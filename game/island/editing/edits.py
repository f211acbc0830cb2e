"""Changes to a level. Each gives a new blueprint, or raises InputError with the reason why not."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from components.core.arrays import Ints
from components.core.start import PLAYER, Thing, Value
from components.island.rescue import HELICOPTER
from game.island.editing.pilots import PARTNER, pilot_names, pilot_places, with_roles, without_partner
from game.island.levels.blueprint import MOST_OF, Blueprint, usual_setting
from game.storage.level_things import MOST_THINGS
from systems.core.declarations import MAX_SETTING_TEXT
from systems.core.errors import InputError
from systems.core.world import FRAMES_PER_SECOND
from systems.island.tide_table import read_turns

ONLY_MOVED = (PLAYER, PARTNER, HELICOPTER)
OFF = -1  # the board
MARKS = ("fault", "span", "road", "bar", "gap")
"""These lie flat, so that another thing may stand on them."""
Turn = tuple[int, int]
"""A second, and the water's level in feet."""


def placed(level: Blueprint, kind: str, cell: int) -> Blueprint:
    """In place of whatever stood there. A pilot or the helicopter moves, as there is one of each."""
    thing, moved = Thing(PLAYER if kind == PARTNER else kind, cell), _place_of_moved(level, kind)
    if thing in (level.things if kind not in ONLY_MOVED else [level.things[it] for it in moved]):
        return level
    rivals = [it for it in level.things if it.cell == cell and (it.kind in MARKS) == (kind in MARKS)]
    _refuse_to_lose(level, rivals)
    things = [thing if place in moved else it for place, it in enumerate(level.things) if it not in rivals]
    things += [] if moved else [thing]
    if len(things) > MOST_THINGS:
        raise InputError(f"A level has at most {MOST_THINGS} things")
    if sum(it.kind == kind for it in things) > MOST_OF.get(kind, MOST_THINGS):
        raise InputError(f"A level has at most {MOST_OF[kind]} {kind}s")
    level = _with_things(level, things)
    return with_roles(level, True) if kind == PARTNER and not moved else level


def erased(level: Blueprint, cell: int) -> Blueprint:
    if level.cells_of(PLAYER)[1:] == [cell]:
        return without_partner(level)
    there = [it for it in level.things if it.cell == cell]
    gone = [it for it in there if it.kind not in ONLY_MOVED]
    _refuse_to_lose(level, [] if gone else there)
    return _with_things(level, [it for it in level.things if it not in gone]) if gone else level


def completed(level: Blueprint) -> Blueprint:
    """With a helicopter and a pilot, on the highest ground that is free, if it lacks them."""
    for kind in (kind for kind in (HELICOPTER, PLAYER) if not level.cells_of(kind)):
        level = replace(level, things=(*level.things, Thing(kind, _highest_free(level.ground, level.things))))
    return level


def resized(level: Blueprint, width: int, height: int) -> Blueprint:
    """At the east and the south. What falls off the board is lost, but for the pilots and the helicopter."""
    ground = np.zeros((height, width), np.int32)
    kept = level.ground.reshape(level.height, level.width)[:height, :width]
    ground[: kept.shape[0], : kept.shape[1]] = kept
    places = ((thing.kind, *level.geometry.xy(thing.cell)) for thing in level.things)
    things = [Thing(kind, y * width + x if x < width and y < height else OFF) for kind, x, y in places]
    for kind in (HELICOPTER, PLAYER):
        while (lost := Thing(kind, OFF)) in things:
            things[things.index(lost)] = Thing(kind, _highest_free(ground.ravel(), things))
    sized = replace(level, width=width, height=height, ground=ground.ravel())
    return _with_things(sized, [thing for thing in things if thing.cell != OFF])


def regridded(level: Blueprint, grid: str) -> Blueprint:
    """The runs go, since their steps have other names there."""
    return level if grid == level.grid else replace(level, grid=grid, solution=(), rescue=())


def switched(level: Blueprint, feature: str, is_on: Value) -> Blueprint:
    others = tuple(it for it in level.features if it != feature)
    return replace(level, features=(*others, feature) if is_on else others)


def tuned(level: Blueprint, feature: str, name: str, value: Value) -> Blueprint:
    own = {key: it for key, it in level.settings.get(feature, {}).items() if key != name}
    own |= {} if value == usual_setting(feature, name, level.mods) else {name: value}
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


def _place_of_moved(level: Blueprint, kind: str) -> list[int]:
    """Among the things, of the one that a tool would move; or none."""
    if kind == HELICOPTER:
        return [place for place, thing in enumerate(level.things) if thing.kind == kind]
    return {PLAYER: pilot_places(level)[:1], PARTNER: pilot_places(level)[1:]}.get(kind, [])


def _highest_free(ground: Ints, things: Sequence[Thing]) -> int:
    taken = {thing.cell for thing in things}
    return next((it for it in np.argsort(-ground, kind="stable").tolist() if it not in taken), 0)


def _with_things(level: Blueprint, things: Sequence[Thing]) -> Blueprint:
    """It no longer needs a kind of thing that is gone."""
    needs = tuple(kind for kind in level.needs if any(it.kind == kind for it in things))
    return replace(level, things=tuple(things), needs=needs)


def _refuse_to_lose(level: Blueprint, things: Sequence[Thing]) -> None:
    for kind, cell in ((it.kind, it.cell) for it in things if it.kind in ONLY_MOVED):
        name = pilot_names(level)[level.cells_of(PLAYER).index(cell)] if kind == PLAYER else kind
        is_spare = kind == PLAYER and cell != level.cells_of(PLAYER)[0]
        raise InputError(f"The {name} is there{'' if is_spare else ', and can only be moved'}")
