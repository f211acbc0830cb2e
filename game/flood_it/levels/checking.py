"""All that `floodline level check` finds out about a board."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.progress import Progress, stage, unwatched
from game.flood_it.generation import par_by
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
    run, best = run_of(level), _best(level, stage(progress, 0, 0.8))
    fewest, stored = len(best.moves), par_by(run, level.solution)
    if stored:
        yield Finding(f"Its solution wins. Par is {stored.score}.")
    elif level.solution:
        line = sheet.blocks["solution"].lines[-1]
        yield Finding(f"line {line.number}: the solution ends before the board is flooded", True)
    else:
        hint = "--solve stores the solver's"
        yield Finding(f"line {sheet.first.number}: this board has no [solution]; {hint}", True)
    par = stored.score if stored else fewest
    if fewest < par:
        yield Finding(f"The solver wins in {fewest}; --solve stores that.")
    else:
        proof = "proves that no line is shorter" if best.proven else "cannot prove that no line is shorter"
        yield Finding(f"The solver wins in {fewest}, and {proof}.")
    greedy, is_exact = greedy_moves(run, stage(progress, 0.8, 0.2))
    if greedy <= par:
        yield Finding("Taking the biggest capture each time can make par.")
    else:
        ties = "however its ties are broken" if is_exact else "in the ways that were tried"
        yield Finding(f"Taking the biggest capture each time misses par by {greedy - par} or more, {ties}.")


def solved(level: Blueprint, progress: Progress = unwatched) -> Blueprint:
    """With the solver's line, unless its own is as short, or it cannot be played."""
    if any(flaw.bars_play for flaw in flaws_in(level)):
        return level
    return replace(level, solution=_best(level, progress).moves)


def _best(level: Blueprint, progress: Progress) -> Solution:
    return solve(*board_of(run_of(level)), "prove", known=level.solution or None, progress=progress)
