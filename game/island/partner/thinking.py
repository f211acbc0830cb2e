"""The computer partner's slow work: a route for both, from wherever the person has got to."""

from dataclasses import dataclass

from game.engine.progress import Progress
from game.engine.saved_run import SavedRun
from game.island.planner.crew import order_of, rescue_for_two, route_for_two
from game.island.planner.directions import Route
from game.island.planner.forecast import Forecast, forecast_of
from game.island.planner.routes import paces, settle

EFFORT_A_THOUGHT = 30_000
"""Far less than a hint's. The sea does not wait, and there will be another thought soon."""


@dataclass(frozen=True)
class Question:
    forecast: Forecast | None
    order: list[int]  # who was last meant to take what
    pace: int  # the person's, lately
    delays: tuple[int, int]  # frames for which each is expected to stay put
    may_swap_errands: bool


@dataclass(frozen=True)
class Answer:
    forecast: Forecast
    order: list[int]
    route: Route | None


def answer_to(question: Question, saved: SavedRun, progress: Progress) -> Answer:
    """At the person's pace if that will do, or else at a brisker one. Failing any win, at least a rescue."""
    run, forecast = saved.revive(), question.forecast
    settle(run)
    if forecast is None or not forecast.holds_for(run.world):
        forecast = forecast_of(run, progress)
    hopes = [(question.pace, question.delays), (question.pace, (0, 0)), (paces(run.start)[0], (0, 0))]
    if run.status == "playing":
        for pace, delays in dict.fromkeys(hopes):
            route = route_for_two(
                run.world,
                forecast,
                pace,
                question.order,
                progress,
                any_will_do=not question.may_swap_errands,
                delays=[frames // pace for frames in delays],
                effort=EFFORT_A_THOUGHT,
            )
            if route:
                return Answer(forecast, order_of(run.world, route), route)
    return Answer(forecast, question.order, rescue_for_two(run.world, forecast, paces(run.start)[0]))
