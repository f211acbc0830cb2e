"""Makes a Flood It board, and finds its par and move limit."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from components.core.start import PLAYER, Par, Start, Thing
from game.engine.mode import Recipe
from game.engine.progress import Progress, unwatched
from game.engine.run import Run
from game.engine.seeds import seed_number
from game.flood_it.game import FLOOD_IT, colours_played
from game.flood_it.hints import board_of
from game.flood_it.ideas import scattered
from game.flood_it.solver import solve, unreachable_cells
from systems.core.geometry import GRIDS, shared_geometry
from systems.core.random import Random
from systems.core.rulebook import Rulebook

SPARE_MOVES: dict[str, int | None] = {"zen": None, "relaxed": 5, "normal": 2, "hard": 0}
"""The move limit is par plus this."""


def deal(recipe: Recipe, rules: Rulebook) -> Start:
    """A board that can be played at once; `find_par` is the slow part. One from elsewhere has no seed."""
    size = (recipe.options["width"], recipe.options["height"])
    if recipe.imported is None:
        seed, grid = seed_number(recipe.seed), recipe.options["grid"]
        tiles = Random(seed, "tiles").integers(0, recipe.options["colours"] - 1, size[0] * size[1])
        things = scattered(
            shared_geometry(rules.grid[1] if rules.grid else GRIDS[grid], *size), recipe.options, seed
        )
        return recipe.start(rules, grid, size, tiles.astype(np.uint8), things)
    start = recipe.start(rules, "square", size, np.frombuffer(recipe.imported, np.uint8), [Thing(PLAYER, 0)])
    return replace(start, seed=seed_number(""), origin=replace(start.origin, seed=""))


def find_par(played: Run, progress: Progress = unwatched) -> Par | None:
    """There is no par, and so no limit, if a tile is out of reach or a mod foils the solver's line."""
    run = Run(played.rules, replace(played.start, par=None))
    tiles, terrain = board_of(run)
    if unreachable_cells(terrain):
        return None
    solution = solve(tiles, terrain, "par", progress=progress)
    return par_by(run, solution.moves, solution.proven)


def par_by(played: Run, line: Iterable[int], proven: bool = False) -> Par | None:
    """What a line comes to under the real rules, from the run's start. None if it does not win."""
    run = Run(played.rules, replace(played.start, par=None))
    for colour in map(str, line):
        if FLOOD_IT.takes(run.world, colour):
            run.send(0, colour)
            run.step()
    if run.status != "won":
        return None
    spare = SPARE_MOVES[run.start.origin.options["difficulty"]]
    limit = None if spare is None else run.score + spare
    return Par(run.score, colours_played(run), proven and provable(run.rules), limit)


def provable(rules: Rulebook) -> bool:
    """The solver follows a mod's grid, but knows nothing of what other rules do to the board."""
    owners = {slot.mod for slot in rules.schedule} | {
        mod for its in rules.handlers.values() for mod, _ in its
    }
    return owners <= {"", "painting", "judging"} and all(slot.system for slot in rules.schedule)
