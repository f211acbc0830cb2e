"""An island being edited, and what the planner has said of it so far."""

from collections.abc import Sequence
from functools import partial

from game.engine.worker import Job, Worker
from game.island.almanac import Almanac
from game.island.editing.verdicts import Verdict, outlook_for, verdict_on, with_win
from game.island.jobs import Ghost
from game.island.levels.blueprint import Blueprint
from game.island.levels.playing import Attempt, attempt, run_of
from game.island.levels.writing import text_of
from game.island.planner.directions import Cue
from game.island.planner.forecast import Forecast
from game.island.survey import Survey
from game.storage.log import log_failure
from game.storage.own_levels import LevelFile
from game.storage.workbench import Workbench


class Workshop(Workbench[Blueprint, Verdict]):
    """To the stage it is an adviser, whose hint is the proof."""

    ghost: Ghost | None = None
    cues: Sequence[Cue] = ()

    def __init__(self, level: Blueprint, file: LevelFile, worker: Worker) -> None:
        super().__init__(level, file, worker, text_of)
        self.run = run_of(level)
        self.almanac: Almanac | None = None

    @property
    def paths(self) -> list[list[int]]:
        proof = self.verdict.proof if self.verdict and self.shows_proof else None
        return [list(path) for path in proof.paths] if proof else []

    def take_win(self, win: Attempt) -> None:
        self._take_authors_proof(with_win(self.level, win))

    def _ask(self) -> Job[tuple[Forecast, Survey]]:
        return self._worker.submit(partial(outlook_for, self.level), self._take_outlook, self._fail)

    def _restage(self) -> None:
        self.run, self.almanac = run_of(self.level), None

    def _without_spoilt_proof(self) -> Blueprint:
        is_spoilt = self.level.solution and not attempt(self.run, self.level.solution).wins
        return Verdict().applied_to(self.level) if is_spoilt else self.level

    def _take_outlook(self, outlook: tuple[Forecast, Survey]) -> None:
        self.almanac = Almanac(outlook[0])
        self.almanac.survey = outlook[1]
        self._job = self._worker.submit(partial(verdict_on, self.level), self._take_verdict, self._fail)

    def _fail(self, error: Exception) -> None:
        log_failure(error)
        self.verdict = Verdict(trouble=f"The planner failed: {error}")
