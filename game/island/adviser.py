"""Keeps an island's forecast, hint and verdict up to date while it is played."""

from functools import partial

from game.engine.match import Match
from game.engine.saved_run import SavedRun
from game.engine.worker import Job, Worker
from game.island.jobs import Ghost, advice_on, forecast_for, ghost_of
from game.island.planner.forecast import Forecast
from game.island.planner.routes import Advice
from game.storage.log import log_failure
from systems.core.world import FRAMES_PER_SECOND
from systems.island.movement import player_cells


class IslandAdviser:
    def __init__(self, match: Match, worker: Worker, rival: SavedRun | None = None) -> None:
        self.forecast: Forecast | None = match.foresight
        self.advice: Advice | None = None
        self.paths: list[list[int]] = []
        """While hinting, what is left of each player's route."""
        self.ghost: Ghost | None = None
        self.hinting = False
        self._match, self._worker = match, worker
        self._forecasting: Job[Forecast] | None = None
        self._advising: Job[Advice] | None = None
        self._next_advice = self._next_forecast = 0
        self._on_route = False
        if rival:
            worker.submit(partial(ghost_of, rival), partial(setattr, self, "ghost"), log_failure)

    @property
    def stuck(self) -> bool:
        return self.advice is not None and self.advice.route is None

    @property
    def thinking(self) -> bool:
        return self.hinting and not self.paths and not self.stuck

    def toggle_hint(self) -> None:
        self.hinting = not self.hinting
        if self.hinting:
            self._match.note_help()
        self.stop()
        self.paths = []

    def start_over(self) -> None:
        """The run has jumped to another frame, so every answer on its way is stale."""
        self.stop()
        self.advice, self.paths = None, []

    def stop(self) -> None:
        for job in (self._forecasting, self._advising):
            if job:
                job.cancel()
        self._next_advice = self._next_forecast = 0

    def watch_ground(self) -> None:
        run = self._match.run
        idle = not (self._forecasting and self._forecasting.active) and run.frame >= self._next_forecast
        if idle and not (self.forecast and self.forecast.holds_for(run.world)):
            self._next_forecast = run.frame + FRAMES_PER_SECOND // 2
            task = partial(forecast_for, self._match.saved(1))
            awaited = self.forecast is None or self.hinting
            self._forecasting = self._worker.submit(task, self._take_forecast, log_failure, awaited=awaited)

    def watch_players(self) -> None:
        run = self._match.run
        self._follow_paths()
        due = run.frame >= self._next_advice and not (self._advising and self._advising.active)
        if due and run.status == "playing" and self.forecast and self.forecast.holds_for(run.world):
            # A larger island takes longer to plan, and also longer to lose.
            self._next_advice = run.frame + max(run.start.width - 1, FRAMES_PER_SECOND)
            task = partial(advice_on, self._match.saved(1), self.forecast, self.hinting)
            awaited = self.hinting and not self._on_route
            self._advising = self._worker.submit(task, self._take_advice, log_failure, awaited=awaited)

    def _take_forecast(self, forecast: Forecast) -> None:
        self.forecast, self._next_advice = forecast, 0

    def _take_advice(self, advice: Advice) -> None:
        self.advice = advice
        self.paths = advice.route.paths if advice.route and self.hinting else []

    def _follow_paths(self) -> None:
        self._on_route = bool(self.paths)
        for index, cell in enumerate(player_cells(self._match.run.world) if self.paths else []):
            path = self.paths[index]
            if cell in path[:12]:
                del path[: path.index(cell)]
            else:
                self._on_route = False
                self._next_advice = min(self._next_advice, self._match.run.frame + 10)
