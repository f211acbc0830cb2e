"""Hints for Flood It that never lead past par."""

from collections.abc import Sequence

from components.core.arrays import Bytes
from components.flood_it.painting import Tiles
from game.engine.progress import Progress, unwatched
from game.engine.run import Run
from game.flood_it.game import colours_played
from game.flood_it.solver import solve
from systems.flood_it.terrain import Terrain, terrain_of


def board_of(run: Run) -> tuple[Bytes, Terrain]:
    """As the solver takes it."""
    return run.world.single(Tiles).colours, terrain_of(run.world)


def pars_line(run: Run) -> list[int]:
    return run.start.par.solution if run.start.par else []


def line_in_hand(run: Run, earlier: Sequence[int] = ()) -> list[int] | None:
    """The rest of par's line, or of an earlier hint's, if the player has kept to it."""
    played = colours_played(run)
    for line in (pars_line(run), earlier):
        if len(line) > len(played) and list(line[: len(played)]) == played and run.frame == len(played):
            return list(line[len(played) :])
    return None


def best_line(run: Run, earlier: Sequence[int] = (), progress: Progress = unwatched) -> list[int]:
    """The moves to play from here. `earlier` is a whole line, from the start, that a hint gave before."""
    line = line_in_hand(run, earlier)
    if line is not None:
        return line
    # After a slip, par's line often still floods the board, and is then the one to beat.
    return list(solve(*board_of(run), "hint", known=pars_line(run) or None, progress=progress).moves)
