"""Small made islands, ways to play them, and waiting for what another process does."""

import time
from dataclasses import replace

import numpy as np

from components.core.start import Thing
from components.island.ground import FOOT
from game.api import Island
from game.engine.match import Match
from game.engine.mode import Recipe
from game.engine.run import Run
from game.flood_it.classic import ClassicBoard
from game.island.classic import ClassicIsland
from game.island.game import ISLAND
from game.island.planner import walking
from game.modding.checking.trials import Effort
from game.modding.discovery import resolve

SIZE = 16
GLANCE = Effort(most_trials=1, most_frames=1200, samples=3, uses_a_process=False)
"""For checking many mods at a time."""
PATIENCE_SECONDS = 30


def plateau(feet=8):
    """Level ground with a ring of sea, as [y, x]."""
    heights = np.zeros((SIZE + 1, SIZE + 1))
    heights[1:-1, 1:-1] = feet
    return heights


def island(seed="", mods=(), **options):
    return Recipe(ClassicIsland(), options, seed, tuple(resolve(mods)))


def board(width=14, height=14, colours=6, seed="", difficulty="normal"):
    return Recipe(
        ClassicBoard(), {"width": width, "height": height, "colours": colours, "difficulty": difficulty}, seed
    )


NO_EXTRAS = dict.fromkeys(ISLAND.optional_features, False)


def made_match(
    heights=None,
    players=((4, 4),),
    pieces=((12, 12),),
    helicopter=(8, 8),
    grid="square",
    extras=(),
    mods=(),
    **settings,
):
    heights = plateau() if heights is None else heights
    side, switches = len(heights), NO_EXTRAS | dict.fromkeys(extras, True)
    recipe = island(
        "test", mods, shape="heightmap", size=side - 1, players=len(players), grid=grid, **switches
    )
    recipe = replace(recipe, tuning=settings, imported=heights)
    places = {"helicopter": [helicopter], "player": players, "piece": pieces}
    things = [Thing(kind, y * side + x) for kind, cells in places.items() for x, y in cells]
    rules, ground = recipe.loadout.rulebook(), np.rint(heights * FOOT).astype(np.int32).ravel()
    start = replace(recipe.start(rules, grid, (side, side), ground, things), seed=1)
    return Match(recipe.mode, Run(rules, start), recipe.mods)


def made_run(*arguments, **options):
    return made_match(*arguments, **options).run


def made_island(*arguments, **options):
    return Island._around(made_match(*arguments, **options))


def walk(run, *moves, player=0):
    for move in moves:
        run.send(player, move)
        run.advance(7)


def follow(run, plan):
    for frame, player, action in plan:
        run.advance(frame - run.frame)
        run.send(player, action)
    run.advance(1)
    return run


def way_to(world, player, goal):
    search = walking.way_to(world, player, goal)
    try:
        while True:
            next(search)
    except StopIteration as found:
        return found.value


def wait_for(condition, every=0.002):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (answer := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(every)
        every = max(every, min(every * 1.1, 0.01))  # asking often would slow what is being waited for
    return answer
