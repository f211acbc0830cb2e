"""What is worked out once a run has ended: the way that it went, par's way, and when it was lost."""

from functools import partial

from game.engine.match import Match
from game.engine.run import MAX_CHECKPOINTS
from game.engine.worker import Job, Worker
from game.island.jobs import Ghost, ghost_of, last_winnable_frame, par_paths
from game.island.planner.forecast import Forecast
from game.storage.log import log_failure


class Debrief:
    def __init__(self, match: Match, worker: Worker, forecast: Forecast | None) -> None:
        self.track: Ghost | None = None
        self.par: list[list[int]] = []
        self.last_chance: int | None = None
        """For a loss, the last frame from which the island could be won."""
        run, saved = match.run, match.saved(MAX_CHECKPOINTS if match.run.status == "lost" else 1)
        is_thrown_away = run.status == "lost" and run.par is not None  # else it may have had no chance
        self._jobs: list[Job[object]] = []
        tasks = {
            "track": partial(ghost_of, saved) if match.faithful else None,
            "par": partial(par_paths, saved) if run.par is not None else None,
            "last_chance": partial(last_winnable_frame, saved, forecast) if is_thrown_away else None,
        }
        for name, task in tasks.items():
            if task:
                keep = partial(setattr, self, name)
                self._jobs.append(worker.submit(task, keep, log_failure, awaited=name == "track"))

    @property
    def is_working(self) -> bool:
        return any(job.active for job in self._jobs)

    def stop(self) -> None:
        for job in self._jobs:
            job.cancel()
