"""What the planner makes of a level."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from components.core.start import Par, Thing
from components.island.pickup import PIECE
from game.engine.progress import Progress, stage, unwatched
from game.engine.run import Run, Stamped
from game.island.levels.blueprint import Blueprint
from game.island.levels.playing import Attempt, attempt, run_of
from game.island.planner.directions import Route
from game.island.planner.forecast import Forecast, forecast_of
from game.island.planner.gear import has_gear
from game.island.planner.routes import advise, paces
from game.island.planner.with_gear import quickest, thriftiest
from systems.island.castaways import CASTAWAY


def solution_of(level: Blueprint, progress: Progress = unwatched) -> Attempt | None:
    return planned_win(run_of(level), progress)


def planned_win(run: Run, progress: Progress = unwatched) -> Attempt | None:
    """The fewest steps at the pace that its difficulty promises; or, failing that, at top speed."""
    wins = (it for it in (attempt(run, actions) for actions in _plans(run, progress)) if it.wins)
    return next(wins, None)


def par_from(run: Run, solution: Sequence[Stamped], progress: Progress) -> Par | None:
    """That of the solution. If it does not win, the planner is asked."""
    stored = attempt(run, solution)
    win = stored if stored.wins else planned_win(run, progress)
    return win.par if win else None


def rescue_of(level: Blueprint, progress: Progress = unwatched) -> Attempt | None:
    """A win with every castaway, who are planned for as if they were pieces."""
    things = (Thing(PIECE, it.cell) if it.kind == CASTAWAY else it for it in level.things)
    # Unlike a piece, a castaway cannot be dived for, so the plan is tried on the level as it is.
    run, plans = run_of(level), _plans(run_of(replace(level, things=tuple(things))), progress)
    return next((it for it in (attempt(run, plan) for plan in plans) if it.rescues_all), None)


def can_be_won(level: Blueprint, progress: Progress = unwatched) -> bool:
    run = run_of(level)
    return advise(run, None, progress, paces(run.start)[:1], any_will_do=True).route is not None


def _plans(run: Run, progress: Progress) -> Iterator[list[Stamped]]:
    forecast = forecast_of(run, stage(progress, 0, 0.2))
    for turn, pace in enumerate(reversed(paces(run.start))):
        if route := _fewest_steps(run, forecast, pace, stage(progress, 0.2 + 0.4 * turn, 0.4)):
            yield route.actions


def _fewest_steps(run: Run, forecast: Forecast, pace: int, progress: Progress) -> Route | None:
    """The search for gear can also trade time for steps, which the search on foot cannot."""
    on_foot = (
        None if has_gear(run.world) and run.start.players == 1 else advise(run, forecast, progress, [pace])
    )
    if run.start.players > 1 or not forecast.shapes:
        return on_foot.route if on_foot else None
    thrifty = thriftiest(quickest(run.world, forecast, pace, [], progress), may_be_slower=True)
    routes = [route for route in (on_foot and on_foot.route, thrifty) if route]
    return min(routes, key=lambda route: route.steps, default=None)
