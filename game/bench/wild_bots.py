"""Players of wild islands who know the way to one piece at a time, and never think further ahead."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from game.engine.inputs import Script
from game.engine.run import Run
from game.island.planner.directions import route_to
from game.island.planner.forecast import Forecast, forecast_of
from game.island.planner.with_gear import EFFORT_IN_ORDER, venture_from
from systems.island.movement import player_cells
from systems.island.pickup import pieces_left

Rank: TypeAlias = Callable[[Run, Forecast, int], tuple[int, ...]]
"""The piece that ranks lowest is fetched next."""


def nearest(run: Run, forecast: Forecast, piece: int) -> tuple[int, ...]:
    return (run.world.geometry.distance(player_cells(run.world)[0], piece),)


def sinks_soonest(run: Run, forecast: Forecast, piece: int) -> tuple[int, ...]:
    """Of equals, the nearest. One that has sunk already can wait."""
    sinks = int(forecast.sinks[piece])
    return sinks <= run.frame, sinks, *nearest(run, forecast, piece)


class OnePieceAtATime:
    """It foresees the tide on its way, and waits for it. With `uses_gear`, it fetches gear when blocked."""

    def __init__(self, forecast: Forecast, rank: Rank, pace: int, *, uses_gear: bool) -> None:
        self._forecast, self._rank, self._pace, self._uses_gear = forecast, rank, pace, uses_gear
        self._script, self._next_plan = Script(), 0
        self.has_given_up = False

    def actions(self, run: Run) -> Iterator[tuple[int, str]]:
        if run.frame >= self._next_plan:
            self._plan(run)
        return self._script.actions(run)

    def _plan(self, run: Run) -> None:
        if not self._forecast.holds_for(run.world):
            self._forecast = forecast_of(run)
        goal = sorted(pieces_left(run.world), key=lambda piece: self._rank(run, self._forecast, piece))[:1]
        for with_gear in (False, True)[: 1 + self._uses_gear]:
            venture = venture_from(
                run.world, self._forecast, self._pace, goal, boards=not goal, with_gear=with_gear
            )
            if best := venture.run(EFFORT_IN_ORDER):
                route = route_to(best)
                self._script, self._next_plan = Script(route.actions), route.end + self._pace - 1
                return
        self.has_given_up = True
