"""Whether a level that is being edited can be won, and by which run."""

from dataclasses import dataclass, replace
from typing import Literal

from components.core.start import PLAYER, Thing
from components.island.ground import Ground
from components.island.pickup import PIECE
from game.engine.progress import Progress, stage
from game.engine.run import Run
from game.island.levels.blueprint import Blueprint
from game.island.levels.playing import Attempt, attempt, run_of
from game.island.levels.solving import rescue_of, solution_of
from game.island.planner.forecast import Forecast
from game.island.planner.routes import forecast_of
from game.island.survey import Survey, survey_of
from systems.core.errors import InputError
from systems.island.castaways import CASTAWAY
from systems.island.movement import player_cells


@dataclass(frozen=True)
class Verdict:
    proof: Attempt | None = None
    by: Literal["planner", "author", ""] = ""
    rescue: Attempt | None = None
    trouble: str = ""

    def applied_to(self, level: Blueprint) -> Blueprint:
        solution, rescue = (it.actions if it else () for it in (self.proof, self.rescue))
        if (solution, rescue) == (level.solution, level.rescue):
            return level
        return replace(level, solution=solution, rescue=rescue)


def outlook_for(level: Blueprint, progress: Progress) -> tuple[Forecast, Survey]:
    forecast = forecast_of(run := run_of(level), progress)
    return forecast, survey_of(run, forecast)


def verdict_on(level: Blueprint, progress: Progress) -> Verdict:
    """The run that it carries stays, as long as it still wins and the planner has none shorter."""
    run = run_of(level)
    if not level.cells_of(PIECE):
        return Verdict(trouble="Place a piece for the pilot to fetch.")
    stored, planned = attempt(run, level.solution), solution_of(level, stage(progress, 0, 0.6))
    wins = [it for it in (stored, planned) if it and it.wins]
    if not wins:
        is_wet = run.world.single(Ground).flooded[player_cells(run.world)].any()
        return Verdict(trouble="The pilot starts in the water." if is_wet else "")
    rescue: Attempt | None = attempt(run, level.rescue)
    if not (rescue and rescue.wins and rescue.has_everyone):
        rescue = rescue_of(level, stage(progress, 0.6, 0.4)) if level.cells_of(CASTAWAY) else None
    proof = min(wins, key=lambda it: it.score)
    return Verdict(proof, "planner" if planned else "author", rescue if level.cells_of(CASTAWAY) else None)


def with_win(level: Blueprint, win: Attempt) -> Blueprint:
    """The author's run is kept wherever the level has none that wins, or only a longer one."""
    run = run_of(level)
    solution, rescue = attempt(run, level.solution), attempt(run, level.rescue)
    if not solution.wins or win.score < solution.score:
        level = replace(level, solution=win.actions)
    if level.cells_of(CASTAWAY) and win.has_everyone and not (rescue.wins and rescue.has_everyone):
        level = replace(level, rescue=win.actions)
    return level


def trial_of(level: Blueprint, cell: int | None = None, frame: int = 0) -> Run:
    """A run to try the level by: from its start, or with the pilot on another cell at a later time."""
    run = run_of(level if cell is None else replace(level, things=_with_pilot_at(level, cell)))
    if cell is None and not frame:
        stored = attempt(run, level.solution)
        run.set_par(stored.par if stored.wins else None)
    run.play_out(frame)
    if run.status != "playing" or run.world.single(Ground).flooded[player_cells(run.world)].any():
        raise InputError("The pilot would not last there until then. Point at safer ground.")
    return run


def _with_pilot_at(level: Blueprint, cell: int) -> tuple[Thing, ...]:
    pilot = Thing(PLAYER, level.cells_of(PLAYER)[0])
    return tuple(Thing(PLAYER, cell) if thing == pilot else thing for thing in level.things)
