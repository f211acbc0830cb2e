"""Hints for Flood It that never lead past par."""

from collections.abc import Sequence

from game.progress import Progress, unwatched
from game.runs.board_run import BoardRun
from game.solvers.flood_it import solve


def line_in_hand(run: BoardRun, earlier: Sequence[int] = ()) -> list[int] | None:
    """The rest of par's line, or of an earlier hint's, if the player has kept to it."""
    played = run.colours_played
    for line in (run.start.solution, earlier):
        if len(line) > len(played) and list(line[: len(played)]) == played and run.frame == len(played):
            return list(line[len(played) :])
    return None


def best_line(run: BoardRun, earlier: Sequence[int] = (), progress: Progress = unwatched) -> list[int]:
    """The moves to play from here. `earlier` is a whole line, from the start, that a hint gave before."""
    line = line_in_hand(run, earlier)
    if line is not None:
        return line
    # After a slip, par's line often still floods the board, and is then the one to beat.
    known = run.start.solution or None
    solution = solve(run.tiles.colours, run.world.geometry.neighbours, "hint", known=known, progress=progress)
    return list(solution.moves)
