"""All that `floodline level check` finds out about a board."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.progress import Progress, stage, unwatched
from game.engine.run import Run
from game.flood_it.generation import find_par, par_by, searches_for_par
from game.flood_it.hints import board_of
from game.flood_it.levels.blueprint import Blueprint
from game.flood_it.levels.flaws import flaws_in
from game.flood_it.levels.greed import greedy_moves
from game.flood_it.levels.playing import run_of
from game.flood_it.solver import Solution, solve
from game.storage.level_formats import Finding
from game.storage.level_text import Sheet


def summary(level: Blueprint) -> str:
    return f"{level.width} × {level.height}, {level.colours} colours, {level.grid}, {level.difficulty}"


def findings(sheet: Sheet, level: Blueprint, progress: Progress = unwatched) -> Iterator[Finding]:
    flaws = list(flaws_in(level))
    for flaw in flaws:
        line = sheet.blocks["tiles"].lines[flaw.cells[0] // level.width]
        yield Finding(f"line {line.number}: {flaw.text}", True)
    if any(flaw.bars_play for flaw in flaws):
        return
    run = run_of(level)
    best, stored = _best(run, level, stage(progress, 0, 0.8)), par_by(run, level.solution)
    if stored:
        yield Finding(f"Its solution wins. Par is {stored.score}.")
    elif level.solution:
        line = sheet.blocks["solution"].lines[-1]
        yield Finding(f"line {line.number}: the solution ends before the board is flooded", True)
    else:
        hint = "--solve stores the solver's"
        yield Finding(f"line {sheet.first.number}: this board has no [solution]; {hint}", True)
    if not best:
        yield Finding("The solver finds no win under its mods.")
        return
    fewest = len(best.moves)
    par = len(stored.solution) if stored else fewest
    if fewest < par:
        yield Finding(f"The solver wins in {fewest}; --solve stores that.")
    else:
        proof = "proves that no line is shorter" if best.proven else "cannot prove that no line is shorter"
        yield Finding(f"The solver wins in {fewest}, and {proof}.")
    if not searches_for_par(run):
        yield _greed_in(run, par, stage(progress, 0.8, 0.2))


def _greed_in(run: Run, par: int, progress: Progress) -> Finding:
    greedy, is_exact = greedy_moves(run, progress)
    if greedy <= par:
        return Finding("Taking the biggest capture each time can make par.")
    ties = "however its ties are broken" if is_exact else "in the ways that were tried"
    return Finding(f"Taking the biggest capture each time misses par by {greedy - par} or more, {ties}.")


def solved(level: Blueprint, progress: Progress = unwatched) -> Blueprint:
    """With the solver's line, unless its own is as short, or it cannot be played."""
    if any(flaw.bars_play for flaw in flaws_in(level)):
        return level
    best = _best(run_of(level), level, progress)
    return replace(level, solution=best.moves) if best else level


def _best(run: Run, level: Blueprint, progress: Progress) -> Solution | None:
    if searches_for_par(run):
        par = find_par(run, progress, level.solution)
        return Solution(tuple(par.solution), par.proven) if par else None
    return solve(*board_of(run), "prove", known=level.solution or None, progress=progress)
