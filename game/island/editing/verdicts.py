"""Whether a level that is being edited can be won, and by which run."""

from dataclasses import dataclass, replace
from typing import Literal

from components.core.start import PLAYER, Thing
from components.island.ground import Ground
from game.engine.progress import Progress, stage
from game.engine.run import Run
from game.island.editing.pilots import pilot_names
from game.island.levels.blueprint import Blueprint
from game.island.levels.flaws import Flaw, flaws_in
from game.island.levels.playing import Attempt, attempt, run_of
from game.island.levels.solving import rescue_of, solution_of
from game.island.planner.forecast import Forecast, forecast_of
from game.island.survey import Survey, survey_of
from systems.core.errors import InputError
from systems.island.castaways import CASTAWAY
from systems.island.movement import player_cells


@dataclass(frozen=True)
class Verdict:
    proof: Attempt | None = None
    by: Literal["planner", "author", ""] = ""  # the author only if the planner finds no win at all
    rescue: Attempt | None = None
    trouble: str = ""
    flaw: Flaw | None = None  # it may be won in spite of one

    def applied_to(self, level: Blueprint) -> Blueprint:
        solution, rescue = (it.actions if it else () for it in (self.proof, self.rescue))
        if (solution, rescue) == (level.solution, level.rescue):
            return level
        return replace(level, solution=solution, rescue=rescue)


def outlook_for(level: Blueprint, progress: Progress) -> tuple[Forecast, Survey]:
    forecast = forecast_of(run := run_of(level), progress)
    return forecast, survey_of(run, forecast)


def verdict_on(level: Blueprint, progress: Progress) -> Verdict:
    return replace(_proof_of(level, progress), flaw=next(flaws_in(level), None))


def _proof_of(level: Blueprint, progress: Progress) -> Verdict:
    """The run that it carries stays, as long as it still wins and the planner has none shorter."""
    run, names = run_of(level), pilot_names(level)
    if not level.pieces:
        return Verdict(trouble=f"Place a piece for {'them' if len(names) > 1 else 'the pilot'} to fetch.")
    stored, planned = attempt(run, level.solution), solution_of(level, stage(progress, 0, 0.6))
    wins = [it for it in (stored, planned) if it and it.wins]
    if not wins:
        wet = [name for name, is_wet in zip(names, _are_wet(run), strict=True) if is_wet]
        return Verdict(trouble=f"The {wet[0]} starts in the water." if wet else "")
    rescue: Attempt | None = attempt(run, level.rescue)
    if not (rescue and rescue.rescues_all):
        rescue = rescue_of(level, stage(progress, 0.6, 0.4)) if level.cells_of(CASTAWAY) else None
    proof = min(wins, key=lambda it: it.score)
    return Verdict(
        proof,
        "planner" if planned else "author",
        rescue if level.cells_of(CASTAWAY) else None,
    )


def with_win(level: Blueprint, win: Attempt) -> Blueprint:
    """The author's run is kept wherever the level has none that wins, or only a longer one."""
    run = run_of(level)
    solution, rescue = attempt(run, level.solution), attempt(run, level.rescue)
    if not solution.wins or win.score < solution.score:
        level = replace(level, solution=win.actions)
    if level.cells_of(CASTAWAY) and win.has_everyone and not rescue.rescues_all:
        level = replace(level, rescue=win.actions)
    return level


def trial_of(level: Blueprint, cell: int | None = None, frame: int = 0) -> Run:
    """A run to try the level by: from its start, or with every pilot on another cell at a later time."""
    run = run_of(level if cell is None else replace(level, things=_with_pilots_at(level, cell)))
    if cell is None and not frame:
        stored = attempt(run, level.solution)
        run.set_par(stored.par if stored.wins else None)
    run.play_out(frame)
    # At the start, one of a crew may be in the water for the other to pull out.
    is_doomed = all if level.has_roles and not frame else any
    if run.status != "playing" or is_doomed(_are_wet(run)):
        who = "They" if run.start.players > 1 else "The pilot"
        raise InputError(f"{who} would not last there until then. Point at safer ground.")
    return run


def _are_wet(run: Run) -> list[bool]:
    return [run.world.single(Ground).flooded.item(cell) for cell in player_cells(run.world)]


def _with_pilots_at(level: Blueprint, cell: int) -> tuple[Thing, ...]:
    return tuple(Thing(PLAYER, cell) if thing.kind == PLAYER else thing for thing in level.things)
