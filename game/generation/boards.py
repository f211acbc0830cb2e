"""Makes a Flood It board, and gives it a par and a move limit."""

from dataclasses import replace

import numpy as np

from components.arrays import Bytes
from components.start import BoardOptions, BoardStart, Settings
from game.difficulty import SPARE_MOVES
from game.generation.seeds import GENERATOR_VERSION, seed_number
from game.progress import Progress, unwatched
from game.runs.board_run import BoardRun
from game.solvers.flood_it import solve
from systems.core.random import Random
from systems.core.rulebook import Rulebook


def deal(
    rules: Rulebook, options: BoardOptions, settings: Settings, tiles: Bytes | None = None
) -> BoardStart:
    """A board that can be played at once; `with_par` is the slow part."""
    seed = seed_number(options.seed)
    if tiles is None:
        count = options.width * options.height
        tiles = Random(seed, "tiles").integers(0, options.colours - 1, count).astype(np.uint8)
    return BoardStart(
        seed=seed,
        generator=GENERATOR_VERSION,
        settings=rules.with_defaults(settings),
        mods=dict(rules.versions),
        options=options,
        tiles=tiles,
    )


def with_par(rules: Rulebook, start: BoardStart, progress: Progress = unwatched) -> BoardStart:
    """There is no par, and so no limit, if a mod keeps the solver's line from winning."""
    run = BoardRun(rules, start)
    solution = solve(run.tiles.colours, run.world.geometry.neighbours, "par", progress=progress)
    for colour in solution.moves:
        run.flood(colour)
    if run.status != "won":
        return start
    spare = SPARE_MOVES[start.options.difficulty]
    return replace(
        start,
        par=run.score,
        solution=list(solution.moves),
        proven=solution.proven and provable(rules),
        limit=None if spare is None else run.score + spare,
    )


def provable(rules: Rulebook) -> bool:
    """The solver follows a mod's grid, but knows nothing of what its systems and handlers do to the board."""
    owners = [slot.mod for slot in rules.schedule] + [
        mod for kind in rules.handlers.values() for mod, _ in kind
    ]
    return not any(mod in rules.versions for mod in owners) and all(slot.system for slot in rules.schedule)
