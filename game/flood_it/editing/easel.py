"""A world for the picture of a board that is being edited. It is only looked at, never played."""

import copy
from dataclasses import replace
from operator import attrgetter

import numpy as np

from components.core.start import PLAYER, Thing
from components.flood_it.painting import Tiles
from components.flood_it.terrain import GAP, METALS, ROCK, WILD, Gap, Key, Lock, Rock, Spring, Wild
from game.engine.run import Run
from game.flood_it.levels.blueprint import Blueprint
from game.flood_it.levels.playing import run_of

MARKS: dict[str, object] = {
    PLAYER: Spring(),
    ROCK: Rock(),
    GAP: Gap(),
    WILD: Wild(),
    **{f"{metal}_key": Key(metal) for metal in METALS},
    **{f"{metal}_lock": Lock(metal) for metal in METALS},
}
_frame_of = attrgetter("grid", "width", "height", "mods", "mod_things")
"""A change to any of these needs a new world."""


class Easel:
    """It changes only what differs: on a large board, making a world takes many frames."""

    _run: Run
    _shown: Blueprint

    def __init__(self, level: Blueprint) -> None:
        self._clear(level)

    def run_for(self, level: Blueprint) -> Run:
        """Another object after each change, which the picture then shows with no animation."""
        if _frame_of(level) != _frame_of(self._shown):
            self._clear(level)
        shown, world = self._shown, self._run.world
        if level.things is not shown.things:
            was, now = set(shown.things), set(level.things)
            for thing in was - now:
                world.remove(world.cell_entity(thing.cell), type(MARKS[thing.kind]))
            for thing in now - was:
                world.add(world.cell_entity(thing.cell), MARKS[thing.kind])
        if level.things is not shown.things or level.tiles is not shown.tiles:
            world.single(Tiles).colours[:] = np.frombuffer(level.tiles, np.uint8)
            self._run, self._shown = copy.copy(self._run), level
        return self._run

    def _clear(self, level: Blueprint) -> None:
        self._run = run_of(replace(level, things=(Thing(PLAYER, 0),)))
        self._shown = replace(level, things=())
