"""Sends a route through the real systems, mods included, on a copy of the run."""

from dataclasses import dataclass

from game.engine.run import Run
from game.island.planner.directions import Route


def rehearsed(run: Run, route: Route) -> Run:
    trial = Run(run.rules, run.start, sorted([*run.pending, *route.actions]), [run.snapshot()])
    trial.keeps_checkpoints = False
    trial.play_out(route.end + 1)
    return trial


def wins(run: Run, route: Route) -> bool:
    return rehearsed(run, route).status == "won"


@dataclass
class Rehearsal:
    """For a search that may ask about its best route more than once."""

    run: Run
    _winner: Route | None = None

    def wins(self, route: Route) -> bool:
        if route != self._winner and wins(self.run, route):
            self._winner = route
        return route == self._winner
