"""Flood It's slow work, as tasks for the worker."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from components.start import BoardStart, Settings
from game.generation.boards import with_par
from game.mods.loadout import Loadout
from game.play.moment import Moment
from game.progress import Progress, stage
from game.runs.board_run import BoardRun
from game.solvers import flood_it
from game.solvers.board_hints import best_line


def par(loadout: Loadout, start: BoardStart, progress: Progress) -> BoardStart:
    return with_par(loadout.rulebook(), start, progress)


def par_is_best(loadout: Loadout, start: BoardStart, progress: Progress) -> bool:
    run = BoardRun(loadout.rulebook(), start)
    board = run.tiles.colours, run.world.geometry.neighbours
    proof = flood_it.solve(*board, "prove", known=start.solution, progress=progress)
    return proof.proven and len(proof.moves) == start.par


def line(moment: Moment, earlier: Sequence[int], progress: Progress) -> list[int]:
    """A whole line from the start: the moves played, and then the best found."""
    run = moment.board()
    return [*run.colours_played, *best_line(run, earlier, progress)]


def review(moment: Moment, progress: Progress) -> list[flood_it.Verdict]:
    run = moment.board()
    first = run.again()
    board = first.tiles.colours, first.world.geometry.neighbours
    return flood_it.review(*board, run.colours_played, known=run.start.solution or None, progress=progress)


def reloaded(moment: Moment, loadout: Loadout, settings: Settings, progress: Progress) -> Moment:
    """The same moves under the mods as they now are, stopping one short if the game now ends."""
    rules, start = loadout.rulebook(), moment.start
    assert isinstance(start, BoardStart)
    start = replace(start, settings=rules.with_defaults(settings), mods=dict(rules.versions))
    start = with_par(rules, replace(start, par=None, solution=[], proven=False, limit=None), progress)
    run = BoardRun(rules, start, moment.actions)
    run.play_out(moment.frame)
    if run.status != "playing":
        run.undo()
    run.forget_future()
    return Moment.of(run, loadout, history=True)


def time_trials(path: Path, progress: Progress) -> Path:
    from game.bench.floods import run_trials
    from game.bench.floods_graph import save_graph

    trials = run_trials(progress=stage(progress, 0, 0.7))
    with contextlib.suppress(OSError):  # saving says what is wrong with the folder
        path.parent.mkdir(parents=True, exist_ok=True)
    save_graph(trials, path)
    return path
