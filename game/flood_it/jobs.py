"""Flood It's slow work, as tasks for the worker."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from components.core.start import Par
from game.engine.progress import Progress, stage
from game.engine.saved_run import SavedRun
from game.flood_it.board_files import Board
from game.flood_it.game import colours_played
from game.flood_it.generation import find_par
from game.flood_it.hints import best_line, board_of, pars_line
from game.flood_it.solver import Effort, Solution, Verdict, proves_best, solve
from game.flood_it.solver.verdicts import review
from game.flood_it.time_trials import run_trials


def par_of(saved: SavedRun, progress: Progress) -> Par | None:
    return find_par(saved.revive(), progress)


def with_proof(saved: SavedRun, par: Par, progress: Progress) -> Par:
    is_best = proves_best(*board_of(saved.revive().again()), par.solution, progress)
    return replace(par, proven=is_best and len(par.solution) == par.score)


def whole_line(saved: SavedRun, earlier: Sequence[int], progress: Progress) -> list[int]:
    """From the start: the moves played, and then the best found."""
    run = saved.revive()
    return [*colours_played(run), *best_line(run, earlier, progress)]


def verdicts_on(saved: SavedRun, progress: Progress) -> list[Verdict]:
    run = saved.revive()
    return review(
        *board_of(run.again()), colours_played(run), known=pars_line(run) or None, progress=progress
    )


def solution_of(board: Board, effort: Effort, progress: Progress) -> Solution:
    return solve(*board.arrays(), effort, progress=progress)


def graph_time_trials(path: Path, progress: Progress) -> Path:
    from game.flood_it.trials_graph import save_graph  # matplotlib is slow to import

    save_graph(run_trials(progress=stage(progress, 0, 0.7)), path)
    return path
