"""Makes a Flood It board, and finds its par and move limit."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from components.core.start import Par, Start
from game.engine.mode import Recipe
from game.engine.progress import Progress, unwatched
from game.engine.run import Run
from game.engine.seeds import seed_number
from game.flood_it.curve import move_limit
from game.flood_it.game import FLOOD_IT, colours_played
from game.flood_it.hints import board_of
from game.flood_it.ideas import scattered
from game.flood_it.solver import solve, unreachable_cells
from systems.core.geometry import GRIDS, shared_geometry
from systems.core.random import Random
from systems.core.rulebook import Rulebook


def deal(recipe: Recipe, rules: Rulebook) -> Start:
    """A board that can be played at once; `find_par` is the slow part. One from elsewhere has no seed."""
    options, is_imported = recipe.options, recipe.imported is not None
    size, grid = (options["width"], options["height"]), options["grid"]
    seed = seed_number("" if is_imported else recipe.seed)
    geometry = shared_geometry(rules.grid[1] if rules.grid else GRIDS[grid], *size)
    if is_imported:
        tiles = np.frombuffer(recipe.imported, np.uint8)
    else:
        tiles = Random(seed, "tiles").integers(0, options["colours"] - 1, geometry.cells).astype(np.uint8)
    start = recipe.start(rules, grid, size, tiles, scattered(geometry, options, seed))
    return replace(start, seed=seed, origin=replace(start.origin, seed="")) if is_imported else start


def find_par(played: Run, progress: Progress = unwatched, known: Sequence[int] = ()) -> Par | None:
    """There is no par, and so no limit, if a tile is out of reach or a mod foils the solver's line."""
    run = Run(played.rules, replace(played.start, par=None))
    tiles, terrain = board_of(run)
    if unreachable_cells(terrain):
        return None
    solution = solve(tiles, terrain, "par", known=known or None, progress=progress)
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
    limit = move_limit(run.score, run.start.origin.options["difficulty"], run.start.origin.generator)
    return Par(run.score, colours_played(run), proven and provable(run.rules), limit)


def provable(rules: Rulebook) -> bool:
    """The solver follows a mod's grid, but knows nothing of what other rules do to the board."""
    owners = {slot.mod for slot in rules.schedule} | {
        mod for its in rules.handlers.values() for mod, _ in its
    }
    return owners <= {"", "painting", "judging"} and all(slot.system for slot in rules.schedule)
