"""Keeps an island's forecast, hint and verdict up to date while it is played."""

from dataclasses import replace
from functools import partial
from itertools import groupby

from components.island.movement import Swimming
from game.engine.match import Match
from game.engine.saved_run import SavedRun
from game.engine.worker import Job, Worker
from game.island.almanac import Almanac
from game.island.jobs import Ghost, advice_on, forecast_for, ghost_of, survey_for
from game.island.planner.directions import Cue
from game.island.planner.forecast import Forecast
from game.island.planner.moves import plain_moves
from game.island.planner.routes import Advice
from game.island.survey import Survey
from game.storage.log import log_failure
from systems.core.world import FRAMES_PER_SECOND
from systems.island.movement import cells_by_player

QUICK_TO_FORESEE = 100 * 100  # cells


class IslandAdviser:
    def __init__(self, match: Match, worker: Worker, rival: SavedRun | None = None) -> None:
        self.almanac = Almanac(match.foresight) if match.foresight else None
        self.advice: Advice | None = None
        self.paths: list[list[int]] = []
        """While hinting, what is left of each player's route, without its waits."""
        self.ghost: Ghost | None = None
        self.hinting = False
        self._match, self._worker = match, worker
        self._forecasting: Job[Forecast] | None = None
        self._advising: Job[Advice] | None = None
        self._surveying: Job[Survey] | None = None
        self._next_advice = self._next_forecast = 0
        self._on_route = False
        self._actions_seen, self._swimmers = len(match.run.actions), 0
        plain_moves(match.run.world.geometry)  # now, or making its tables would stall the first click or rise
        if rival:
            worker.submit(partial(ghost_of, rival), partial(setattr, self, "ghost"), log_failure)

    @property
    def forecast(self) -> Forecast | None:
        return self.almanac.forecast if self.almanac else None

    @property
    def stuck(self) -> bool:
        return self.advice is not None and self.advice.route is None

    @property
    def thinking(self) -> bool:
        return self.hinting and not self.paths and not self.stuck

    @property
    def cues(self) -> list[Cue]:
        """While hinting, where there is still gear to use, or a wait."""
        if not (self.paths and self.advice and self.advice.route):
            return []
        now, ahead = self._match.run.frame, self.advice.route.cues
        return [it for it in ahead if (it.action or it.frame > now) and it.cell in self.paths[it.player]]

    def toggle_hint(self) -> None:
        self.hinting = not self.hinting
        if self.hinting:
            self._match.note_help()
        self._ask_again()
        self.paths = []

    def start_over(self) -> None:
        """The run has jumped to another frame, so every answer on its way is stale."""
        self.stop()
        self.advice, self.paths, self._surveying = None, [], None
        self._actions_seen = len(self._match.run.actions)

    def stop(self) -> None:
        for job in (self._forecasting, self._advising, self._surveying):
            if job:
                job.cancel()
        self._next_advice = self._next_forecast = 0

    def watch_ground(self) -> None:
        run = self._match.run
        is_small = run.world.geometry.cells <= QUICK_TO_FORESEE
        if self.almanac and self.almanac.forecast.holds_for(run.world):
            if not self._surveying and run.status == "playing":
                survey = partial(survey_for, self._match.position(), self.almanac.forecast)
                keep = partial(setattr, self.almanac, "survey")
                self._surveying = self._worker.submit(survey, keep, log_failure, awaited=is_small)
        elif not (self._forecasting and self._forecasting.active) and run.frame >= self._next_forecast:
            self._next_forecast = run.frame + FRAMES_PER_SECOND // 2
            task = partial(forecast_for, self._match.position())
            # Until it comes the warnings are wrong, but on a large board it would slow the window.
            awaited = self.almanac is None or is_small or (self.hinting and not self._on_route)
            self._forecasting = self._worker.submit(task, self._take_forecast, log_failure, awaited=awaited)

    def watch_players(self) -> None:
        run = self._match.run
        self._follow_paths()
        if self._has_used_gear():
            self._ask_again()
        due = run.frame >= self._next_advice and not (self._advising and self._advising.active)
        if due and run.status == "playing" and self.forecast and self.forecast.holds_for(run.world):
            # A larger island takes longer to plan, and also longer to lose.
            self._next_advice = run.frame + max(run.start.width - 1, FRAMES_PER_SECOND)
            task = partial(advice_on, self._match.position(), self.forecast, self.hinting)
            awaited = self.hinting and not self._on_route
            self._advising = self._worker.submit(task, self._take_advice, log_failure, awaited=awaited)

    def _ask_again(self) -> None:
        if self._advising:
            self._advising.cancel()
        self._next_advice = 0

    def _has_used_gear(self) -> bool:
        """Since it was last asked. A suit may open by itself, and a raft needs no key."""
        run, before = self._match.run, self._swimmers
        fresh, self._actions_seen = run.actions[self._actions_seen :], len(run.actions)
        self._swimmers = len(run.world.query(Swimming))
        return self._swimmers != before or any(action in run.rules.actions for _, _, action in fresh)

    def _take_forecast(self, forecast: Forecast) -> None:
        old, self.almanac = self.almanac, Almanac(forecast, self.almanac.tide if self.almanac else ())
        if old:  # so that its labels do not blink while the new survey is made
            self.almanac.survey = replace(old.survey, grounds=())
        if self._surveying:
            self._surveying.cancel()
        self._surveying = None
        self._ask_again()

    def _take_advice(self, advice: Advice) -> None:
        self.advice = advice
        paths = advice.route.paths if advice.route and self.hinting else []
        self.paths = [[cell for cell, _ in groupby(path)] for path in paths]

    def _follow_paths(self) -> None:
        self._on_route = bool(self.paths)
        if not self.paths:
            return
        for index, cell in cells_by_player(self._match.run.world).items():
            path = self.paths[index]
            if cell in path[:12]:
                del path[: path.index(cell)]
            else:
                self._on_route = False
                self._next_advice = min(self._next_advice, self._match.run.frame + 10)
