"""Makes a Flood It board, and finds its par and move limit."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from components.core.start import Par, Start
from components.flood_it.painting import Tiles
from game.engine.mode import Recipe
from game.engine.progress import Progress, stage, unwatched
from game.engine.run import Run
from game.engine.seeds import seed_number
from game.flood_it.curve import CURVED_GENERATOR, move_limit
from game.flood_it.game import FLOOD_IT, colours_played
from game.flood_it.hints import board_of
from game.flood_it.ideas import scattered
from game.flood_it.modded.rules import rule_changers
from game.flood_it.modded.search import PAR_WORK, search
from game.flood_it.solver import UnfloodableError, solve
from systems.core.geometry import GRIDS, shared_geometry
from systems.core.random import Random
from systems.core.rulebook import Rulebook
from systems.flood_it.painting import colour_count

SEARCHING_GENERATOR = 3
"""The first that searches for par through a mod's rules. The tiles and the curve are those of version 2."""
SOLVERS_SHARE = 0.15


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


def generator_under(rules: Rulebook) -> int:
    """The oldest that will do, so that a board which no mod disturbs keeps its code."""
    return SEARCHING_GENERATOR if rule_changers(rules) else CURVED_GENERATOR


def searches_for_par(run: Run) -> bool:
    """Not for an older board, whose code or save must keep its limit. A drawn level has no code."""
    is_recent = run.start.origin.generator >= SEARCHING_GENERATOR or run.world.is_drawn
    return is_recent and bool(rule_changers(run.rules))


def find_par(played: Run, progress: Progress = unwatched, known: Sequence[int] = ()) -> Par | None:
    """There is no par, and so no limit, if no line is found that wins under the real rules."""
    run = Run(played.rules, replace(played.start, par=None))
    if not searches_for_par(run):
        return _solvers_par(run, known, progress)
    plain = _solvers_par(run, known, stage(progress, 0, SOLVERS_SHARE))
    watch = stage(progress, SOLVERS_SHARE, 1 - SOLVERS_SHARE)
    found = search(run, [plain.solution if plain else (), known], PAR_WORK, watch)
    # A mod that keeps state outside its components may have misled the search.
    if found and (par := par_by(run, found.moves)) and not (plain and plain.score < par.score):
        return replace(par, proven=found.proven and tuple(par.solution) == found.moves)
    return plain


def par_by(played: Run, line: Iterable[int], proven: bool = False) -> Par | None:
    """What a line comes to under the real rules, from the run's start. None if it does not win."""
    run = _played(played, line)
    if run.status != "won":
        return None
    origin, moves = run.start.origin, run.world.single(Tiles).moves
    limit = move_limit(moves, origin.options["difficulty"], origin.generator)
    par = Par(run.score, colours_played(run), proven and not rule_changers(run.rules), limit)
    return _with_room_to_win(run, par) if limit is not None and searches_for_par(run) else par


def _solvers_par(run: Run, known: Sequence[int], progress: Progress) -> Par | None:
    try:
        solution = solve(*board_of(run), "par", known=known or None, progress=progress)
    except UnfloodableError:
        return None
    return par_by(run, solution.moves, solution.proven)


def _with_room_to_win(run: Run, par: Par) -> Par:
    """A mod that gives moves back, or acts after judging, may need more of them than par's line ends with."""
    assert par.limit is not None
    for extra in range(len(par.solution) + 1):
        if _played(run, par.solution, roomier := replace(par, limit=par.limit + extra)).status == "won":
            return roomier
    return replace(par, limit=None)


def _played(played: Run, line: Iterable[int], par: Par | None = None) -> Run:
    run = Run(played.rules, replace(played.start, par=par))
    for colour in line:
        if colour < colour_count(run.start) and FLOOD_IT.takes(run.world, str(colour)):
            run.send(0, str(colour))
            run.step()
    return run
