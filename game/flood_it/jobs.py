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
from game.flood_it.hints import best_line, board_of, game_with, pars_line
from game.flood_it.modded.review import review_under_mods
from game.flood_it.modded.rules import rule_changers
from game.flood_it.modded.search import is_shortest
from game.flood_it.solver import Effort, Solution, Verdict, proves_best, solve
from game.flood_it.solver.verdicts import review
from game.flood_it.time_trials import run_trials
from systems.core.errors import InputError


def par_of(saved: SavedRun, progress: Progress) -> Par | None:
    return find_par(saved.revive(), progress)


def with_proof(saved: SavedRun, par: Par, progress: Progress) -> Par:
    run = saved.revive().again()
    if rule_changers(run.rules):
        is_best = is_shortest(run, par.solution, progress)
    else:
        is_best = proves_best(*board_of(run), par.solution, progress)
    return replace(par, proven=is_best and len(par.solution) == par.score)


def whole_line(saved: SavedRun, earlier: Sequence[str], progress: Progress) -> list[str]:
    """From the start: the actions played, and then the best moves found."""
    run = saved.revive()
    if not (line := best_line(run, earlier, progress)):
        raise InputError("no line that was tried wins from here")
    return game_with(run, line)


def verdicts_on(saved: SavedRun, progress: Progress) -> list[Verdict]:
    run = saved.revive()
    if rule_changers(run.rules):
        return review_under_mods(run, progress)
    return review(
        *board_of(run.again()), colours_played(run), known=pars_line(run) or None, progress=progress
    )


def solution_of(board: Board, effort: Effort, progress: Progress) -> Solution:
    return solve(*board.arrays(), effort, progress=progress)


def graph_time_trials(path: Path, progress: Progress) -> Path:
    from game.flood_it.trials_graph import save_graph  # matplotlib is slow to import

    save_graph(run_trials(progress=stage(progress, 0, 0.7)), path)
    return path
