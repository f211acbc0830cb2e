"""All that `floodline level check` finds out about a level."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.progress import Progress, stage, unwatched
from game.island.levels.blueprint import Blueprint
from game.island.levels.flaws import flaws_in
from game.island.levels.playing import Attempt, attempt, run_of
from game.island.levels.reading import run_in
from game.island.levels.solving import can_be_won, rescue_of, solution_of
from game.storage.level_formats import Finding
from game.storage.level_text import Sheet
from systems.core.world import FRAMES_PER_SECOND
from systems.island.castaways import CASTAWAY


def summary(level: Blueprint) -> str:
    return f"{level.width} × {level.height}, {level.grid}, {level.difficulty}"


def findings(sheet: Sheet, level: Blueprint, progress: Progress = unwatched) -> Iterator[Finding]:
    for flaw in flaws_in(level):
        line = sheet.blocks["things"].lines[level.things.index(flaw.thing)]
        yield Finding(f"line {line.number}: {flaw.text}", True)
    planned = solution_of(level, stage(progress, 0, 0.6))
    if level.solution:
        stored = attempt(run_of(level), level.solution)
        yield (
            Finding(f"Its solution wins {_summed_up(stored)}. Par is {stored.score_text}.")
            if stored.wins
            else (_failure(sheet, "solution", level, stored))
        )
    else:
        hint = "--solve stores the planner's" if planned else "win it in the editor to store yours"
        yield Finding(f"line {sheet.first.number}: this level has no [solution]; {hint}", True)
    yield Finding(f"The planner wins {_summed_up(planned)}." if planned else "The planner finds no win.")
    if level.rescue:
        rescue = attempt(run_of(level), level.rescue)
        is_sound = rescue.rescues_all
        yield (
            Finding(f"Its rescue wins {_summed_up(rescue)}.")
            if is_sound
            else (_failure(sheet, "rescue", level, rescue))
        )
    elif level.cells_of(CASTAWAY):
        yield Finding("It has no [rescue] to show that its castaway can be saved.")
    for kind in level.needs:
        if can_be_won(level.without(kind), stage(progress, 0.6, 0.4)):
            yield Finding(f"line {sheet.fields['needs'].number}: it can be won with no {kind}", True)
        else:
            yield Finding(f"The planner finds no win with no {kind}.")


def solved(level: Blueprint, progress: Progress = unwatched) -> Blueprint:
    """With the planner's runs, wherever it has none that win, or only longer ones."""
    run = run_of(level)
    stored = attempt(run, level.solution)
    wins = [it for it in (stored, solution_of(level, stage(progress, 0, 0.5))) if it and it.wins]
    level = replace(level, solution=min(wins, key=lambda it: it.score).actions) if wins else level
    kept = attempt(run, level.rescue)
    if level.cells_of(CASTAWAY) and not kept.rescues_all:
        rescue = rescue_of(level, stage(progress, 0.5, 0.5))
        level = replace(level, rescue=rescue.actions) if rescue else level
    return level


def _summed_up(win: Attempt) -> str:
    seconds = win.score / 10 if win.is_timed else win.frame / FRAMES_PER_SECOND
    return f"in {win.steps} steps and {seconds:.1f} seconds"


def _failure(sheet: Sheet, block: str, level: Blueprint, failed: Attempt) -> Finding:
    """It names the line of the last action that was played."""
    line = run_in(sheet, block, level)[max(len(failed.actions) - 1, 0)][1]
    what = {
        "lost": f"is lost at frame {failed.frame}. {failed.reason}",
        "playing": "ends before the helicopter has left",
        "won": "leaves a castaway behind",
    }
    return Finding(f"line {line.number}: the {block} {what[failed.status]}", True)
