"""A board being edited, and what the solver has said of it so far."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.engine.worker import Job, Worker
from game.flood_it.editing.verdicts import Verdict, glance_at, looked_closer, with_win
from game.flood_it.generation import par_by
from game.flood_it.levels.blueprint import Blueprint
from game.flood_it.levels.playing import run_of
from game.flood_it.levels.writing import text_of
from game.storage.log import log_failure
from game.storage.own_levels import LevelFile
from game.storage.workbench import Workbench


class BoardWorkshop(Workbench[Blueprint, Verdict]):
    def __init__(self, level: Blueprint, file: LevelFile, worker: Worker) -> None:
        super().__init__(level, file, worker, text_of)

    def take_win(self, line: Sequence[int]) -> None:
        self._take_authors_proof(with_win(self.level, line))

    def _ask(self) -> Job[Verdict]:
        return self._worker.submit(partial(glance_at, self.level), self._take_verdict, self._fail)

    def _without_spoilt_proof(self) -> Blueprint:
        is_spoilt = self.level.solution and not par_by(run_of(self.level), self.level.solution)
        return replace(self.level, solution=()) if is_spoilt else self.level

    def _take_verdict(self, verdict: Verdict) -> None:
        """A proof can take long, so it gives way to all else."""
        super()._take_verdict(verdict)
        if not verdict.is_final:
            task, is_quick = partial(looked_closer, self.level, verdict), verdict.greedy is None
            self._job = self._worker.submit(task, self._take_verdict, self._fail, awaited=is_quick)

    def _fail(self, error: Exception) -> None:
        log_failure(error)
        self.verdict = Verdict(trouble=f"The solver failed: {error}")
